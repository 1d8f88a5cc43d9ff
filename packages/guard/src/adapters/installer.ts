import type { Env } from "../host.js";
import type { ClientVersions } from "./client-versions.js";
import type { Adapter } from "./hook.js";
import type { Rehearsal } from "./rehearsal.js";

/** How Pawl's hooks get into one client's settings. A file that is not valid is a `PawlError`. */
export interface Installer {
  readonly adapter: Adapter;
  /** The client's name as people write it. */
  readonly title: string;
  /** The settings file for this user alone, or the one that is committed for the team. */
  file(root: string, shared: boolean): string;
  /** The project's files that the client reads in a worktree, if they are not just those two. */
  filesRead?(root: string, version?: string): string[];
  /** How that file holds hooks: `flatHooks`, `pluginFile` or your own. By default, in groups in JSON. */
  readonly format?: HookFormat;
  /** What the client's versions can do. Without it, the version is not checked. */
  readonly versions?: ClientVersions;
  /** The hook to register for each event. The first must run `command` as it is. */
  hooks(command: string): Hooks;
  /** The events whose hook may be missing, as another makes up for it. */
  readonly optionalEvents?: readonly string[];
  /**
   * The event before a call, if the client denies the call when that hook times out. Only that
   * hook starts Node with a fixed hash seed, which is quicker but lets a payload be built to be slow.
   */
  readonly deniesOnTimeout?: string;
  /** A test in `sh` that holds where that hook's timeout denies nothing after all, as in an old version. */
  readonly timeoutPassesIf?: string;
  /** What would keep the client from running hooks that are installed, each with its fix. */
  obstacles(root: string, env: Env, version?: string): string[];
  /** Gaps that the client's settings leave open although the hooks run, each with its fix. */
  warnings?(root: string, env: Env): string[];
  /** Whether the hooks come from a plugin that is switched on here, and need no settings. */
  hasPlugin?(root: string, env: Env): boolean;
  /** Whether the client takes comments in its settings file. */
  readonly allowsComments?: boolean;
  /** A payload that asks to run a command unattended in `PROBE_SESSION`, and its environment. */
  probe(root: string, command: string): { readonly payload: unknown; readonly env: Env };
  /** How `pawl drill` plays the client. Without it, the drill can only propose commands, as `probe` does. */
  readonly rehearsal?: Rehearsal;
  /** The calls that its transcripts show to have run in a folder since an ISO time, for a report's gaps. */
  readonly readToolCalls?: (root: string, env: Env, since: string) => RecordedCall[];
  /** For `pawl init --loop --ci`: the command that installs its program, and its API key's variable. */
  readonly ci?: { readonly install: string; readonly key: string };
  /** The names of the MCP servers that the client is set up to use here. */
  mcpServers(root: string, env: Env): string[];
  /** What is left for the person to do after `pawl init`. */
  readonly nextStep: string;
}

/** A tool call that a client's transcript shows to have run. */
export interface RecordedCall {
  /** The id that a hook is given for it. */
  readonly id: string;
  readonly session: string;
  readonly tool: string;
  readonly at: string;
}

/** One command hook in a client's settings. */
export interface HookEntry {
  readonly type: "command";
  readonly command: string;
  readonly [option: string]: unknown;
}

/** One hook for each event. */
export type Hooks = Readonly<Record<string, HookEntry>>;

/** Reads and writes the text of the file that holds a client's hooks. */
export interface HookFormat {
  /** Pawl's hooks that run for every tool. Throws if the client would discard the file. */
  read(text: string): Hooks;
  /**
   * The text with `hooks` as Pawl's only ones. An empty text, given or returned, stands for no file.
   * Throws rather than lose what is not Pawl's.
   */
  write(text: string, hooks: Hooks): string;
  /** Every event that the file names, for a client that an unknown one could upset. */
  events?(text: string): string[];
  /** Whether what surrounds the hooks is still as `write` would make it. */
  isIntact?(text: string): boolean;
}
