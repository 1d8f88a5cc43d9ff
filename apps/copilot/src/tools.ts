import type { ToolCall } from "@pawl/core";
import { type Env, type EventSource, Payload, readPatch } from "@pawl/guard";
import { splitMcpName } from "./mcp.js";
import { listed, searched, targets } from "./paths.js";
import { nameIn } from "./payload.js";

/** A tool, by the same name whichever hook it was shown to, and its input. */
export interface ToolUse {
  readonly name: string;
  readonly input: unknown;
}

// For Claude Code's hooks the client renames some tools, and all that edit become `Edit`.
const SAME_AS: Readonly<Record<string, string>> = {
  Agent: "task",
  AskUserQuestion: "ask_user",
  Bash: "bash",
  Edit: "edit",
  Glob: "glob",
  Grep: "grep",
  Read: "view",
  Task: "task",
  TodoWrite: "update_todo",
  WebFetch: "web_fetch",
  WebSearch: "web_search",
  Write: "create",
  apply_patch: "edit",
  rg: "grep",
  str_replace_editor: "edit",
};

// They touch no file, or do so only through calls that fire hooks of their own.
const HARMLESS = [
  "ask_user",
  "exit_plan_mode",
  "fetch_copilot_cli_documentation",
  "list_agents",
  "list_bash",
  "read_agent",
  "read_bash",
  "report_intent",
  "session_store_sql",
  "skill",
  "sql",
  "stop_bash",
  "task_complete",
  "update_todo",
  "web_fetch",
  "web_search",
  "write_agent",
];

/** The tool in a payload. Its input comes as an object, as JSON in a text, or as a bare patch. */
export function readTool(payload: Payload): ToolUse {
  const name = payload.text(nameIn(payload.values, "toolName"));
  const input = payload.values[nameIn(payload.values, "toolArgs")] ?? {};
  return {
    name: Object.hasOwn(SAME_AS, name) ? `${SAME_AS[name]}` : name,
    input: typeof input === "string" ? parsed(input) : input,
  };
}

/** Translates a tool call. A tool that is not known is opaque. */
export function toToolCall(use: ToolUse, { cwd, projectDir }: EventSource, env: Env): ToolCall {
  const base = { tool: use.name, cwd };
  const input = (): Payload => new Payload(use.input, "toolArgs.");
  switch (use.name) {
    case "bash":
      return { ...base, kind: "shell", command: input().text("command") };
    case "view":
    case "create":
      return fileCall(use.name, input(), cwd);
    case "edit":
      return typeof use.input === "string" ? patchCall(use.input, cwd) : editCall(input(), cwd);
    case "grep":
      return { ...base, kind: "file", reads: searched(input(), cwd) };
    case "glob":
      return { ...base, kind: "file", reads: listed(input()) };
    case "task":
      return { ...base, kind: "harmless", startsSubagent: true };
  }
  if (!use.name.includes("-"))
    return { ...base, kind: HARMLESS.includes(use.name) ? "harmless" : "unknown" };
  const tool = splitMcpName(use.name, projectDir, env);
  return { ...base, kind: "mcp", ...tool, input: input().values };
}

/** `str_replace_editor` does the work of the other file tools, and names which in `command`. */
function editCall(input: Payload, cwd: string): ToolCall {
  const patch = input.optionalText("input") ?? input.optionalText("patch");
  if (input.values.path === undefined && patch !== undefined) return patchCall(patch, cwd);
  // `edit` ignores a `command`, so one that comes with a text to replace decides nothing.
  const command = input.values.old_str === undefined ? input.optionalText("command") : undefined;
  return fileCall(command ?? "edit", input, cwd);
}

function fileCall(tool: string, input: Payload, cwd: string): ToolCall {
  const base = { tool, cwd, kind: "file" } as const;
  const path = input.text("path");
  if (tool === "view") return { ...base, reads: targets(path) };
  if (tool === "create") {
    const text = input.optionalText("file_text") ?? "";
    return { ...base, writes: targets(path, { text, placement: "whole" }) };
  }
  const old = input.optionalText("old_str");
  const text = input.optionalText("new_str") ?? "";
  const how = old ? { text, replacements: [{ old, new: text }] } : { text };
  return { ...base, writes: targets(path, how) };
}

function patchCall(patch: string, cwd: string): ToolCall {
  const files = readPatch(patch);
  const base = { tool: "apply_patch", cwd };
  return files ? { ...base, kind: "file", ...files } : { ...base, kind: "unknown" };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
