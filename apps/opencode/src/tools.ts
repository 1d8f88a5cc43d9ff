import { realpathSync, statSync } from "node:fs";
import { dirname, normalize, resolve } from "node:path";
import type { Target, ToolCall } from "@pawl/core";
import { type Payload, readPatch } from "@pawl/guard";

// They touch no file, or do so only through calls that reach the plugin themselves.
const HARMLESS = [
  "invalid",
  "list_mcp_resource_templates",
  "list_mcp_resources",
  "plan_exit",
  "question",
  "skill",
  "StructuredOutput",
  "todowrite",
  "webfetch",
  "websearch",
];

/** Translates the tool call in a payload. A tool that is not known is opaque. */
export function toToolCall(payload: Payload, cwd: string): ToolCall {
  const tool = payload.text("tool");
  const input = payload.object("tool_input");
  const base = { tool, cwd };
  const file = (rest?: Omit<Target, "path">): Target[] => targets(input.text("filePath"), rest);
  const folder = (): string => input.optionalText("path") || ".";

  switch (tool) {
    case "bash": {
      const workdir = resolve(cwd, input.optionalText("workdir") ?? "");
      return { tool, cwd: workdir, kind: "shell", command: input.text("command") };
    }
    case "write": {
      const text = input.optionalText("content") ?? "";
      return { ...base, kind: "file", writes: file({ text, placement: "whole" }) };
    }
    case "edit": {
      const text = input.optionalText("newString") ?? "";
      const old = input.optionalText("oldString") ?? "";
      const replacements = [{ old, new: text, all: input.values.replaceAll === true }];
      return { ...base, kind: "file", writes: file({ text, replacements }) };
    }
    case "apply_patch": {
      const files = readPatch(withPlainHeaders(input.text("patchText")));
      return files ? { ...base, kind: "file", ...files } : { ...base, kind: "unknown" };
    }
    case "read":
    case "lsp":
      return { ...base, kind: "file", reads: file() };
    case "grep":
      return { ...base, kind: "file", reads: [searched(input, resolve(cwd, folder()))] };
    case "glob":
      return { ...base, kind: "file", reads: targets(folder(), { namesOnly: true }) };
    case "task":
      return { ...base, kind: "harmless", startsSubagent: true };
  }
  if (HARMLESS.includes(tool)) return { ...base, kind: "harmless" };
  const [server] = payload
    .texts("servers")
    .filter((name) => tool.startsWith(`${name.replace(/[^\w-]/g, "_")}_`))
    .sort((a, b) => b.length - a.length);
  if (server === undefined) return { ...base, kind: "unknown" };
  return { ...base, kind: "mcp", server, name: tool.slice(server.length + 1), input: input.values };
}

/** A `..` after a link is followed in an absolute path, and taken out of a relative one. */
function targets(path: string, rest: Omit<Target, "path"> = {}): Target[] {
  return [...new Set([path, normalize(path)])].map((each) => ({ ...rest, path: each }));
}

function searched(input: Payload, path: string): Target {
  const glob = input.optionalText("include");
  const pattern = input.optionalText("pattern");
  return {
    path: folderSearched(path),
    tree: true,
    filter: !glob ? {} : glob.startsWith("!") ? { exclude: [glob.slice(1)] } : { include: [glob] },
    ...(pattern && { search: { pattern, shows: "lines" } }),
  };
}

/** Given a file, or a name that does not exist, the client searches the whole folder around it. */
function folderSearched(path: string): string {
  try {
    return statSync(path).isDirectory() ? path : dirname(realpathSync(path));
  } catch {
    return dirname(path);
  }
}

/** The client takes any space after a header's colon, or none, and no header that is indented. */
function withPlainHeaders(patch: string): string {
  const plain = (line: string): string => {
    if (!line.startsWith("***")) return line.replace(/^([\s\u0085]+)\*\*\*/, "$1**");
    return line.replace(/^(\*\*\* (?:(?:Add|Delete|Update) File|Move to):)\s*/, "$1 ");
  };
  return patch.split("\n").map(plain).join("\n");
}
