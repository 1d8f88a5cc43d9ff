import { test } from "node:test";
import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { installer } from "../dist/index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const call = (tool_name, tool_input) =>
  recordings.get("PreToolUse-edit", { tool_name, tool_input });
const shell = (event) => (command, directory) =>
  recordings.get(`${event}-run_shell_command`, {
    tool_input: { command, directory },
    tool_use_id: `id of ${command}`,
  });

const client = {
  recordings,
  env: (root) => ({ QWEN_PROJECT_DIR: root }),
  payloads: {
    sessionStart: () => recordings.get("UserPromptSubmit"),
    shell: shell("PreToolUse"),
    afterShell: shell("PostToolUse"),
    write: (file_path, content) => call("write_file", { file_path, content }),
    read: (file_path) => call("read_file", { file_path }),
    search: (path) => call("grep_search", { pattern: "sum", path }),
    mcp: (server, tool, input) => call(`mcp__${server}__${tool}`, input),
    tool: (name) => call(name, {}),
    stop: () => recordings.get("Stop"),
    afterHold: (prompt) => recordings.get("UserPromptSubmit", { prompt }),
  },
  react({ exitCode, stdout, stderr }) {
    if (exitCode === 2 && stderr.trim() !== "") return { action: "blocks", told: stderr.trim() };
    const { decision, reason, hookSpecificOutput } = JSON.parse(stdout || "{}");
    const action = ["ask", "block", "deny"].includes(decision) ? "blocks" : "proceeds";
    return { action, told: reason ?? hookSpecificOutput?.additionalContext ?? "" };
  },
};

for (const { name, run } of adapterContract(installer, client)) test(name, run);
