import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { test } from "vitest";
import { codexInstaller } from "./index.js";

const recordings = readRecordings(new URL("../fixtures", import.meta.url));
const from = (name, fields) => recordings.get(name, { session_id: "s", ...fields });
const running = (command, cwd) => ({ cwd, tool_use_id: command, tool_input: { command } });

const client = {
  recordings,
  env: (root) => ({ PWD: root }),
  payloads: {
    sessionStart: () => from("SessionStart"),
    shell: (command, cwd) => from("PreToolUse-Bash", running(command, cwd)),
    afterShell: (command, cwd) => from("PostToolUse-Bash", running(command, cwd)),
    write(path, text) {
      const command = `*** Begin Patch\n*** Add File: ${path}\n+${text}\n*** End Patch\n`;
      return from("PreToolUse-apply_patch", { tool_input: { command } });
    },
    read: (path) => from("PreToolUse-Bash", { tool_name: "view_image", tool_input: { path } }),
    mcp: (server, tool, tool_input) =>
      from("PreToolUse-mcp", { tool_name: `mcp__${server}__${tool}`, tool_input }),
    tool: (tool_name) => from("PreToolUse-Bash", { tool_name, tool_input: {} }),
    stop: () => from("Stop"),
  },
  // Codex runs the call after an exit 2 with no message, and after `ask`.
  react({ exitCode, stdout, stderr }, hook) {
    const failsClosed = exitCode !== 0 && hook?.onFailure === "block";
    if ((exitCode === 2 && stderr.trim() !== "") || failsClosed)
      return { action: "blocks", told: stderr };
    const output = JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
    const action = { allow: "grants", deny: "blocks" }[output.permissionDecision];
    return { action: action ?? "proceeds", told: output.additionalContext ?? "" };
  },
};

const skips = { "denies a search that reaches held-out files": "Codex searches with its shell." };

for (const { name, skip, run } of adapterContract(codexInstaller, client, skips)) {
  test(name, { skip }, run);
}
