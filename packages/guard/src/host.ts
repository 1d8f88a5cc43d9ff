import type { PolicySources } from "@pawl/config";
import type { Journal } from "@pawl/journal";
import type { Site } from "@pawl/oracle";
import type { UsageReader } from "./brakes/transcripts.js";
import type { Extension } from "./extension.js";

/** Environment variables. They say where things are; none of them can switch a guard off. */
export type Env = Readonly<Record<string, string | undefined>>;

/** What the program around the guard tells it about itself. */
export interface Host {
  readonly env: Env;
  /** Folders that hold the running guard's code. They are protected. */
  readonly installDirs?: readonly string[];
  /** Names this build, so that a config it has parsed once can be cached. */
  readonly build?: string;
  /** The settings of each client that the guard can be installed in. They are protected. */
  readonly clients?: readonly ClientSettings[];
  /** How to read each client's usage records, by its name. */
  readonly usage?: Readonly<Record<string, UsageReader | undefined>>;
  /** Loaded only at the start and end of a turn, never for a tool call. */
  readonly extensions?: () => Promise<readonly Extension[]>;
  /** The process that runs the agent's calls. By default it is the one that started this one. */
  readonly clientPid?: number;
  /** Stands in for the worktree's policy files. */
  readonly policy?: PolicySources;
  /** Stand in for the files under the state folder. */
  readonly stores?: Pick<Site, "store" | "state" | "inMemory"> & { readonly journal: Journal };
}

/** The files through which a client could be told to stop running the guard. */
export interface ClientSettings {
  /** Their absolute paths, whether or not they exist. */
  readonly files: (root: string, env: Env) => readonly string[];
  /** The folder that the client was started in. Below the root, it may hold settings too. */
  readonly startFolder?: (env: Env) => string | undefined;
  /**
   * Whether a change is one that the client makes itself, such as remembering a permission.
   * Repair leaves those alone. A missing file is `undefined`.
   */
  readonly isRoutineChange: (before: string | undefined, after: string | undefined) => boolean;
}
