import type { Target } from "./effect.js";
import type { Reason } from "./verdict.js";

/** One thing an agent asks its client to do, in words that no client owns. */
export type ToolCall = ShellCall | FileCall | McpCall | HarmlessCall | UnknownCall;

interface BaseCall {
  /** The client's name for the tool. It is shown and recorded, never judged. */
  readonly tool: string;
  /** The absolute folder that relative paths start from. */
  readonly cwd: string;
}

/** A bash command line. */
export interface ShellCall extends BaseCall {
  readonly kind: "shell";
  readonly command: string;
}

/** A tool whose whole effect is on the files it names. Paths may be relative to `cwd`. */
export interface FileCall extends BaseCall {
  readonly kind: "file";
  readonly writes?: readonly Target[];
  readonly deletes?: readonly Target[];
  readonly reads?: readonly Target[];
}

/** A tool of an MCP server. */
export interface McpCall extends BaseCall {
  readonly kind: "mcp";
  readonly server: string;
  /** The server's own name for the tool, without the client's prefix. */
  readonly name: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** The server's claims about the tool. They can tighten a verdict, never loosen it. */
  readonly annotations?: { readonly readOnlyHint?: boolean; readonly destructiveHint?: boolean };
}

/** A tool known to touch no file: a web search, a to-do list, a subagent that is guarded itself. */
export interface HarmlessCall extends BaseCall {
  readonly kind: "harmless";
  readonly startsSubagent?: boolean;
}

/** A tool that the adapter does not know. Its effect is opaque. */
export interface UnknownCall extends BaseCall {
  readonly kind: "unknown";
  /** Set when the client would act on something that it does not show. Such a call is denied. */
  readonly hidden?: Reason;
}
