import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { test } from "vitest";
import { geminiInstaller } from "./index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const call = (tool_name, tool_input, fields) =>
  recordings.get("BeforeTool-write_file", { tool_name, tool_input, ...fields });

const client = {
  recordings,
  env: (root) => ({ GEMINI_PROJECT_DIR: root }),
  payloads: {
    sessionStart: () => recordings.get("SessionStart"),
    shell: (command, dir_path) => call("run_shell_command", { command, dir_path }),
    afterShell: (command, dir_path) =>
      recordings.get("AfterTool-run_shell_command", { tool_input: { command, dir_path } }),
    write: (file_path, content) => call("write_file", { file_path, content }),
    read: (file_path) => call("read_file", { file_path }),
    search: (dir_path) => call("grep_search", { pattern: "sum", dir_path }),
    mcp: (server_name, tool_name, input) =>
      call(`mcp_${server_name}_${tool_name}`, input, { mcp_context: { server_name, tool_name } }),
    tool: (name) => call(name, {}),
    stop: () => recordings.get("AfterAgent"),
    afterHold: (prompt) => recordings.get("BeforeAgent", { prompt }),
  },
  react({ exitCode, stdout, stderr }) {
    if (exitCode > 1 && stderr.trim() !== "") return { action: "blocks", told: stderr.trim() };
    const { decision, reason, hookSpecificOutput } = JSON.parse(stdout || "{}");
    const action = { allow: "grants", ask: "asks", deny: "blocks" }[decision] ?? "proceeds";
    return { action, told: reason ?? hookSpecificOutput?.additionalContext ?? "" };
  },
};

for (const { name, run } of adapterContract(geminiInstaller, client)) test(name, run);
