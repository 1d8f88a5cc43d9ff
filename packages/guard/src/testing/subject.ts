import type { HookReply } from "../adapters/hook.js";
import type { HookEntry } from "../adapters/installer.js";
import type { Env } from "../host.js";
import type { Recordings } from "./recordings.js";

/** What was observed of a real client. The contract plays that client with it. */
export interface ClientModel {
  /** Every payload that was recorded from it. */
  readonly recordings: Recordings;
  readonly payloads: ClientPayloads;
  /** The variables that it gives a hook, when it was started in `root`. */
  env(root: string): Env;
  /** Its name for the event before a call, if payloads do not have that in `hook_event_name`. */
  readonly callEvent?: string;
  /** What it does with a reply. When a hook has crashed, that `hook` is given, for its options. */
  react(reply: HookReply, hook?: HookEntry): ClientReaction;
}

/**
 * Its payloads, from one session with nobody watching. Make each from a recording. Paths are
 * absolute and start with the recordings' root, which the contract moves to a scratch repository.
 */
export interface ClientPayloads {
  sessionStart(): unknown;
  /** Before a command line runs in the folder `cwd`. If calls have ids, each command gets its own. */
  shell(command: string, cwd: string): unknown;
  /** After that same call. */
  afterShell(command: string, cwd: string): unknown;
  /** Before its file tool writes a file. */
  write(path: string, text: string): unknown;
  /** Before its file tool reads a file. */
  read(path: string): unknown;
  /** Before its own tool searches the text of all the files below a folder. */
  search?(folder: string): unknown;
  mcp(server: string, tool: string, input: object): unknown;
  /** Before a call, with an empty input, to one of its own tools. */
  tool(name: string): unknown;
  /** When the agent wants to end its turn. */
  stop(): unknown;
  /** What it sends by itself once the agent has been held with this message, if anything. */
  afterHold?(message: string): unknown;
}

/** What a client makes of a reply. */
export interface ClientReaction {
  /** `grants` lets a call skip the client's own permissions. `blocks` at a stop holds the agent. */
  readonly action: "proceeds" | "grants" | "asks" | "blocks";
  /** The text that reaches the agent. */
  readonly told: string;
}
