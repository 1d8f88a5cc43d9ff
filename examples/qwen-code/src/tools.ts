import { resolve } from "node:path";
import type { Target, ToolCall } from "@pawl/core";
import { type Env, homeOf, type Payload } from "@pawl/guard";

// They touch no file, or do so only through calls that fire hooks of their own.
const HARMLESS = [
  ...["ask_user_question", "cron_create", "cron_delete", "cron_list", "exit_plan_mode"],
  ...["send_message", "structured_output", "task_stop", "todo_write", "tool_search", "web_fetch"],
];

/** Translates the tool call in a payload. */
export function toToolCall(payload: Payload, cwd: string, env: Env): ToolCall {
  const tool = payload.text("tool_name");
  const input = payload.object("tool_input");
  const base = { tool, cwd };
  const targets = (paths: readonly string[], rest: Omit<Target, "path"> = {}): Target[] =>
    paths.flatMap((path) => meaningsOf(path, env)).map((path) => ({ ...rest, path }));
  const file = (): string[] => [input.text("file_path")];
  const folder = (): string[] => [input.optionalText("path") || "."];

  switch (tool) {
    case "run_shell_command":
    case "monitor": {
      const directory = resolve(cwd, input.optionalText("directory") ?? ".");
      return { tool, cwd: directory, kind: "shell", command: input.text("command") };
    }
    case "write_file": {
      const text = input.text("content");
      return { ...base, kind: "file", writes: targets(file(), { text, placement: "whole" }) };
    }
    case "edit": {
      const [old, text] = [input.text("old_string"), input.text("new_string")];
      const replacements = [{ old, new: text, all: input.values.replace_all === true }];
      return { ...base, kind: "file", writes: targets(file(), { text, replacements }) };
    }
    case "read_file":
      return { ...base, kind: "file", reads: targets(file()) };
    case "grep_search": {
      const glob = input.optionalText("glob") ?? "";
      // Only an ending such as `*.ts` means the same to ripgrep and to `git grep`, its stand-in.
      const [, ending] = /^(?:\*\*\/)?(\*\.[\w.{},]+)$/.exec(glob) ?? [];
      const folders = /^[:/]|\.\./.test(glob) ? [...folder(), "."] : folder();
      const reads = targets(folders, {
        tree: true,
        search: { pattern: input.text("pattern"), ignoreCase: true, shows: "lines" },
        ...(ending && { filter: { include: [ending] } }),
      });
      return { ...base, kind: "file", reads };
    }
    case "glob":
    case "list_directory":
      return { ...base, kind: "file", reads: targets(folder(), { namesOnly: true }) };
    case "agent":
      return { ...base, kind: "harmless", startsSubagent: true };
    default: {
      const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
      if (server && name) return { ...base, kind: "mcp", server, name, input: input.values };
      return { ...base, kind: HARMLESS.includes(tool) ? "harmless" : "unknown" };
    }
  }
}

/** Every file that the client might take a path for. It trims it, and may read `\ ` and `~` as a shell does. */
function meaningsOf(path: string, env: Env): string[] {
  const plain = path.trim().replace(/\\([ \t()[\]{};|*?$`'"#&<>!~])/g, "$1");
  return [...new Set([path, plain, plain.replace(/^~(?=\/|$)/, () => homeOf(env))])];
}
