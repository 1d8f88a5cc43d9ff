import { resolve } from "node:path";
import { inspect } from "node:util";
import { type FileCall, type McpCall, PawlError, type Target, type ToolCall } from "@pawl/core";
import { plain } from "@pawl/text";

type WithOptionalCwd<T> = T extends ToolCall ? Omit<T, "cwd"> & { readonly cwd?: string } : never;

/** What a tool is about to do. `cwd` is resolved from the guard's `root`, which is its default. */
export type CallDescription = WithOptionalCwd<ToolCall>;

/** The files of a call, each as a path or with the details that let more rules apply. */
export type CallFiles = Partial<
  Readonly<Record<"reads" | "writes" | "deletes", readonly (string | Target)[]>>
>;

/** A bash command line. */
export function shellCall(command: string, cwd?: string): CallDescription {
  if (typeof command !== "string") throw misuse("`shellCall` takes a command line", command);
  return { kind: "shell", tool: "shell", command, cwd };
}

/**
 * A tool that touches the files it names and no others. The guard takes that on trust.
 *
 * @example fileCall({ writes: [{ path, text, placement: "whole" }] })
 */
export function fileCall(named: CallFiles, cwd?: string): CallDescription {
  const { reads, writes, deletes, ...others } = named;
  if (Object.keys(others).length > 0) {
    throw misuse("`fileCall` takes { reads, writes, deletes }", named);
  }
  const files = { reads: targets(reads), writes: targets(writes), deletes: targets(deletes) };
  const tool = (writes?.length && "write") || (deletes?.length && "delete") || "read";
  return { kind: "file", tool, ...files, cwd };
}

/** A tool of an MCP server, by the server's own name for it. */
export function mcpCall(server: string, name: string, input: McpCall["input"]): CallDescription {
  return { kind: "mcp", tool: `${server}.${name}`, server, name, input };
}

/** A tool that cannot say what it touches. It passes, and Repair looks afterwards. */
export function opaqueCall(tool: string): CallDescription {
  return { kind: "unknown", tool };
}

/** The call that a description stands for. In plain JavaScript, a slip would pass as an unknown tool. */
export function callIn(root: string, call: CallDescription): ToolCall {
  if (!["shell", "file", "mcp", "harmless", "unknown"].includes(call?.kind)) {
    throw misuse("A call comes from `shellCall`, `fileCall`, `mcpCall` or `opaqueCall`", call);
  }
  return { ...call, cwd: resolve(root, call.cwd ?? "") };
}

function targets(files: CallFiles["reads"] = []): FileCall["reads"] {
  const listed = [files].flat().map((file) => (typeof file === "string" ? { path: file } : file));
  if (listed.every((file) => typeof file?.path === "string")) return listed;
  throw misuse("`fileCall` takes lists of paths", files);
}

function misuse(rule: string, given: unknown): PawlError {
  return new PawlError(`${rule}, not ${plain(inspect(given), { maxLength: 200 })}.`);
}
