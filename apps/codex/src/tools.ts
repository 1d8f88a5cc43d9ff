import { resolve } from "node:path";
import type { Reason, ToolCall } from "@pawl/core";
import { Payload, readPatch } from "@pawl/guard";

// They touch no file, or do so only through calls that fire hooks of their own.
const HARMLESS = [
  "close_agent",
  "curr_time",
  "followup_task",
  "interrupt_agent",
  "list_agent_models",
  "list_agents",
  "list_mcp_resource_templates",
  "list_mcp_resources",
  "request_user_input",
  "request_user_input_async",
  "send_input",
  "send_message",
  "send_message_to_user_async",
  "sleep",
  "tool_search",
  "update_plan",
  "wait",
  "wait_agent",
  "web_search",
];

// A whole command line that is one patch, in a here-document in which nothing expands.
const SHELL_PATCH =
  /^\s*(?:cd +(?<folder>[\w./][\w./-]*) *&& *)?apply_?patch *<< *(['"])(?<end>\w+)\2 *\n(?<patch>.*)\n\k<end>\s*$/s;
const BARE_SHELL =
  /^\s*(?:exec +)?(?:[\w./-]*\/)?(?:(?:ba|da|k|z)?sh|fish)(?: +(?:-[ils]+|--(?:login|norc|noprofile)))*\s*$/;
const TYPED_INTO: Reason = {
  because: "a shell with no command takes its commands from `write_stdin`, which no hook sees",
  next: "Send each command as a call of its own.",
  subject: "open a shell",
};

/** Translates one of Codex's tool calls. A tool that is not known is opaque. */
export function toToolCall(tool: string, toolInput: unknown, cwd: string): ToolCall {
  const input = (): Payload => new Payload(toolInput, "tool_input.");
  const base = { tool, cwd };
  // Codex puts a tool's namespace straight in front of its name.
  const name = tool.replace(/^(clock|collaboration)/, "");
  switch (name) {
    case "Bash":
      return shellCall(input().text("command"), cwd);
    case "apply_patch":
      return patchCall(input().text("command"), cwd) ?? { ...base, kind: "unknown" };
    case "view_image":
      return { ...base, kind: "file", reads: [{ path: input().text("path") }] };
    case "spawn_agent":
      return { ...base, kind: "harmless", startsSubagent: true };
  }
  const [, server, mcpName] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
  if (server && mcpName) {
    return { ...base, kind: "mcp", server, name: mcpName, input: input().values };
  }
  return { ...base, kind: HARMLESS.includes(name) ? "harmless" : "unknown" };
}

function shellCall(command: string, cwd: string): ToolCall {
  if (BARE_SHELL.test(command)) return { tool: command, cwd, kind: "unknown", hidden: TYPED_INTO };
  const { folder = ".", end = "", patch } = SHELL_PATCH.exec(command)?.groups ?? {};
  const isOnePatch = patch !== undefined && !patch.split("\n").includes(end);
  const call = isOnePatch ? patchCall(patch, resolve(cwd, folder)) : undefined;
  return call ?? { tool: "Bash", cwd, kind: "shell", command };
}

function patchCall(patch: string, cwd: string): ToolCall | undefined {
  const files = readPatch(patch);
  return files && { tool: "apply_patch", cwd, kind: "file", ...files };
}
