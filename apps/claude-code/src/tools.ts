import { expandHome, type Replacement, type Search, type Target, type ToolCall } from "@pawl/core";
import { type Env, homeOf, Payload } from "@pawl/guard";

// They touch no file, or do so only through calls that fire hooks of their own.
const HARMLESS = new Set([
  "AskUserQuestion",
  "CronDelete",
  "CronList",
  "EnterPlanMode",
  "ExitPlanMode",
  "ListMcpResourcesTool",
  "SendMessage",
  "Skill",
  "TaskCreate",
  "TaskGet",
  "TaskList",
  "TaskOutput",
  "TaskStop",
  "TaskUpdate",
  "TodoWrite",
  "ToolSearch",
  "WebFetch",
  "WebSearch",
]);

/**
 * Translates one of Claude Code's tool calls. A tool that is not known is opaque.
 *
 * @example toToolCall("Bash", { command: "npm test" }, "/repo")
 */
export function toToolCall(
  tool: string,
  toolInput: unknown,
  cwd: string,
  env: Env = process.env,
): ToolCall {
  const input = new Payload(toolInput, "tool_input.");
  const base = { tool, cwd };
  const write = (
    pathField: string,
    text: string | undefined,
    how: Partial<Target> = {},
  ): ToolCall => {
    const target = { path: input.text(pathField), ...(text !== undefined && { text, ...how }) };
    return { ...base, kind: "file", writes: [target] };
  };
  const edit = (edits: readonly Payload[]): ToolCall => {
    const replacements = edits.map(replacementOf);
    return write("file_path", replacements.map((each) => each.new).join("\n"), { replacements });
  };

  switch (tool) {
    case "Bash":
      return { ...base, kind: "shell", command: input.text("command") };
    case "Monitor": {
      const command = input.optionalText("command");
      return command === undefined
        ? { ...base, kind: "unknown" }
        : { ...base, kind: "shell", command };
    }
    case "Write":
      return write("file_path", input.optionalText("content"), { placement: "whole" });
    case "Edit":
      return edit([input]);
    case "MultiEdit":
      return edit(input.objects("edits"));
    case "NotebookEdit":
      return write("notebook_path", input.optionalText("new_source"));
    case "Read":
      return { ...base, kind: "file", reads: [{ path: input.text("file_path") }] };
    case "Grep":
      return { ...base, kind: "file", reads: [searched(input, folderOf(input, env))] };
    case "Glob":
      return { ...base, kind: "file", reads: [globbed(input, folderOf(input, env))] };
    case "Agent":
    case "Task":
      return { ...base, kind: "harmless", startsSubagent: true };
  }
  const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
  if (server && name) return { ...base, kind: "mcp", server, name, input: input.values };
  return { ...base, kind: HARMLESS.has(tool) ? "harmless" : "unknown" };
}

function replacementOf(edit: Payload): Replacement {
  return {
    old: edit.optionalText("old_string") ?? "",
    new: edit.optionalText("new_string") ?? "",
    all: edit.values.replace_all === true,
  };
}

/** A `file_path` arrives as the client will use it, but a folder has yet to be trimmed and expanded. */
function folderOf(input: Payload, env: Env): string {
  return expandHome(input.optionalText("path")?.trim() || ".", homeOf(env));
}

function searched(input: Payload, path: string): Target {
  // The client takes several globs, split on spaces, or on commas where there are no braces.
  const globs = (input.optionalText("glob") ?? "")
    .split(/\s+/)
    .flatMap((glob) => (glob.includes("{") ? [glob] : glob.split(",")))
    .filter(Boolean);
  const include = globs.filter((glob) => !glob.startsWith("!"));
  // The last glob that matches decides, so an exception holds only if nothing can override it.
  const exclude = globs
    .slice(globs.findLastIndex((glob) => !glob.startsWith("!")) + 1)
    .map((glob) => glob.slice(1));
  const filter = { exclude, ...(include.length > 0 && { include }) };
  const pattern = input.optionalText("pattern");
  return { path, tree: true, filter, ...(pattern && { search: searchOf(input, pattern) }) };
}

function searchOf({ values }: Payload, pattern: string): Search {
  const hasContext = ["-A", "-B", "-C", "context"].some((key) => Number(values[key]) > 0);
  const shows = values.output_mode !== "content" ? "name" : hasContext ? "context" : "lines";
  return { pattern, ignoreCase: values["-i"] === true, shows };
}

function globbed(input: Payload, folder: string): Target {
  const fixedPart = input.text("pattern").replace(/[^/]*[*?[{].*$/s, "");
  return {
    path: fixedPart.startsWith("/") ? fixedPart : `${folder}/${fixedPart}`,
    namesOnly: true,
  };
}
