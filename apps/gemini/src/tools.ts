import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { Reason, Target, ToolCall } from "@pawl/core";
import type { Payload } from "@pawl/guard";
import { listed, matched, targets } from "./paths.js";

// They touch no file, or do so only through calls that fire hooks of their own.
const HARMLESS =
  /^(activate_skill|ask_user|complete_task|(enter|exit)_plan_mode|get_internal_docs|google_web_search|list_background_processes|list_mcp_resources|read_background_output|tracker_\w+|update_topic|web_fetch|write_todos)$/;

/** Translates the tool call in a payload. A tool that is not known is opaque. */
export function toToolCall(payload: Payload, cwd: string): ToolCall {
  const tool = payload.text("tool_name");
  const input = payload.object("tool_input");
  const base = { tool, cwd };
  const file = (): string => input.text("file_path");
  const folder = (): string => input.optionalText("dir_path") || ".";
  const reads = (targets: Target[]): ToolCall => ({ ...base, kind: "file", reads: targets });

  if (payload.values.mcp_context) {
    const context = payload.object("mcp_context");
    const [server, name] = [context.text("server_name"), context.text("tool_name")];
    return { ...base, kind: "mcp", server, name, input: input.values };
  }
  switch (tool) {
    case "run_shell_command":
      return { tool, cwd: resolve(cwd, folder()), kind: "shell", command: input.text("command") };
    case "write_file": {
      const text = input.optionalText("content") ?? "";
      return { ...base, kind: "file", writes: targets(file(), { text, placement: "whole" }) };
    }
    case "replace":
      return replaceCall(input, cwd);
    case "read_file":
      return reads(targets(file()));
    case "read_many_files":
      return reads(input.texts("include").flatMap((glob) => listed(glob, input.texts("exclude"))));
    case "grep_search":
    case "search_file_content": {
      const found = matched(input.optionalText("include_pattern") ?? "", folder());
      const pattern = input.optionalText("pattern");
      const shows = input.values.names_only === true ? "name" : "lines";
      const ignoreCase = input.values.case_sensitive !== true;
      return reads(
        pattern
          ? found.map((each) => ({ ...each, search: { pattern, ignoreCase, shows } }))
          : found,
      );
    }
    case "glob":
    case "list_directory":
      return reads(targets(folder(), { namesOnly: true }));
    case "invoke_agent":
      return { ...base, kind: "harmless", startsSubagent: true };
    default:
      return { ...base, kind: HARMLESS.test(tool) ? "harmless" : "unknown" };
  }
}

function replaceCall(input: Payload, cwd: string): ToolCall {
  const path = input.text("file_path");
  const old = input.optionalText("old_string") ?? "";
  const text = input.optionalText("new_string") ?? "";
  const replacements = [{ old, new: text, all: input.values.allow_multiple === true }];
  const writes = targets(path, { text, replacements });
  const isFound = isAbsolute(path) || writes.some((each) => existsSync(resolve(cwd, each.path)));
  return isFound || old === ""
    ? { tool: "replace", cwd, kind: "file", writes }
    : { tool: `replace ${path}`, cwd, kind: "unknown", hidden: SEARCHED_FOR };
}

const SEARCHED_FOR: Reason = {
  because: "there is no such file, so the client would edit whichever one has a path that ends so",
  next: "Give the file's whole path.",
  subject: "edit a file that is yet to be found",
};
