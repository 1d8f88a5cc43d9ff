import { adapterContract, readRecordings } from "@pawl/guard/testing";
import { describe, test } from "vitest";
import { installer } from "./index.js";

const OWN = {
  folder: "../fixtures",
  tool: (toolName, toolArgs) => ({ toolName, toolArgs }),
};
const RENAMED = { bash: "Bash", create: "Write", view: "Read", grep: "Grep" };
const CLAUDES = {
  folder: "../fixtures/claude-hooks",
  tool: (name, tool_input) => ({ tool_name: RENAMED[name] ?? name, tool_input }),
};

function react({ exitCode, stdout }) {
  if (exitCode !== 0) return { action: "blocks", told: "" };
  const lines = stdout.split("\n").filter(Boolean);
  const [answer = {}] = lines.map((line) => JSON.parse(line)).filter(({ type }) => !type);
  const decision = answer.permissionDecision ?? answer.decision;
  const action = { allow: "grants", ask: "asks", deny: "blocks", block: "blocks" }[decision];
  const told = answer.permissionDecisionReason ?? answer.reason ?? answer.additionalContext;
  return { action: action ?? "proceeds", told: told ?? "" };
}

describe.each([
  ["its own hooks", OWN],
  ["Claude Code's hooks", CLAUDES],
])("in the form for %s", (_, { folder, tool }) => {
  const recordings = readRecordings(new URL(folder, import.meta.url));
  const call = (name, input, cwd = "/repo") =>
    recordings.get("preToolUse-bash", { ...tool(name, input), cwd });
  const client = {
    recordings,
    env: (root) => ({ COPILOT_PROJECT_DIR: root }),
    callEvent: "preToolUse",
    payloads: {
      sessionStart: () => recordings.get("sessionStart"),
      shell: (command, cwd) => call("bash", { command }, cwd),
      afterShell: (command, cwd) =>
        recordings.get("postToolUse-bash", { ...tool("bash", { command }), cwd }),
      write: (path, file_text) => call("create", { path, file_text }),
      read: (path) => call("view", { path }),
      search: (paths) => call("grep", { pattern: "sum", paths }),
      mcp: (server, name, input) => call(`${server}-${name}`, input),
      tool: (name) => call(name, {}),
      stop: () => recordings.get("agentStop"),
      afterHold: (prompt) => recordings.get("userPromptSubmitted", { prompt }),
    },
    react,
  };

  for (const { name, run } of adapterContract(installer, client)) test(name, run);
});
