import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { test } from "vitest";
import { claudeCodeInstaller } from "./index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const session = { session_id: "s", tool_use_id: "call", permission_mode: "bypassPermissions" };
const from = (name, fields) => recordings.get(name, { ...session, ...fields });
const running = (command, cwd) => ({ cwd, tool_use_id: command, tool_input: { command } });

const client = {
  recordings,
  env: (root) => ({ CLAUDE_PROJECT_DIR: root }),
  payloads: {
    sessionStart: () => from("SessionStart"),
    shell: (command, cwd) => from("PreToolUse-Bash", running(command, cwd)),
    afterShell: (command, cwd) => from("PostToolUse-Bash", running(command, cwd)),
    write: (file_path, content) => from("PreToolUse-Write", { tool_input: { file_path, content } }),
    read: (file_path) => from("PreToolUse-Read", { tool_input: { file_path } }),
    search: (path) => from("PreToolUse-Grep", { tool_input: { pattern: "sum", path } }),
    mcp: (server, tool, tool_input) =>
      from("PreToolUse-mcp", { tool_name: `mcp__${server}__${tool}`, tool_input }),
    tool: (tool_name) => from("PreToolUse-Bash", { tool_name, tool_input: {} }),
    stop: () => from("Stop"),
  },
  react({ exitCode, stdout, stderr }, hook) {
    const failsClosed = exitCode !== 0 && hook?.onFailure === "block";
    if (exitCode === 2 || failsClosed) return { action: "blocks", told: stderr };
    const output = JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
    const action = { allow: "grants", ask: "asks", deny: "blocks" }[output.permissionDecision];
    return { action: action ?? "proceeds", told: output.additionalContext ?? "" };
  },
};

for (const { name, run } of adapterContract(claudeCodeInstaller, client)) test(name, run);
