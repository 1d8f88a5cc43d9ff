import type { PolicySources } from "@pawl/config";
import type { Policy, TokenRecord } from "@pawl/core";
import type { Journal } from "@pawl/journal";
import type { WorktreeStores } from "@pawl/oracle";
import type { CommandSpec } from "@pawl/shell";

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
  /** Asked about every call, after the built-in ones. They can only add objections. */
  readonly policies?: readonly Policy[] | undefined;
  /** Builds an entry of `safety.policies`, as `bundlePolicy` of `@pawl/setup` does. Without it, only a pin will do. */
  readonly bundlePolicy?: PolicyBundler | undefined;
  /** Stands in for the code that the freeze pins, where the state cannot be trusted or there is none. */
  readonly policyCode?: readonly PolicyCode[] | undefined;
  /** Is given what the config's policies print, which is otherwise dropped. */
  readonly onPolicyOutput?: ((text: string) => void) | undefined;
  /** Programs for the shell classifier to know besides its own. */
  readonly shellSpecs?: readonly CommandSpec[] | undefined;
  /** The process that runs the agent's calls. By default it is the one that started this one. */
  readonly clientPid?: number;
  /** Stands in for the worktree's policy files. */
  readonly policy?: PolicySources;
  /** Stand in for the files under the state folder. */
  readonly stores?: Pick<WorktreeStores, "store" | "state" | "inMemory"> & {
    readonly journal: Journal;
    readonly gateFolder?: GateFolder;
  };
}

/** An entry of `safety.policies`, ready to run. */
export interface PolicyCode {
  /** The file or package, as the config names it. */
  readonly specifier: string;
  readonly code: string;
  /** The SHA-256 of each file that it was made from. A path outside the repository is absolute. */
  readonly sources: Readonly<Record<string, string>>;
  /** The repository's own files among those. They are protected. */
  readonly files: readonly string[];
}

/** Bundles a module's default export, and runs none of it. `alsoIn` are more folders of packages. */
export type PolicyBundler = (
  specifier: string,
  from: string,
  alsoIn: readonly string[],
) => Promise<{
  readonly code: string;
  /** The SHA-256 of each file that it was made from, by absolute path. */
  readonly sources: Readonly<Record<string, string>>;
  /** The source map, as JSON. */
  readonly map: string;
}>;

/** Where gates keep their rooms and receipts when all other state is in memory. */
export interface GateFolder {
  /** Set once it has been made. It is then guarded like the state folder. */
  readonly path: string | undefined;
  open(): string;
}

/** A client's own files and variables. */
export interface ClientSettings {
  /** The files through which it could be told to stop running the guard, whether or not they exist. */
  readonly files: (root: string, env: Env) => readonly string[];
  /** Whether it would load a file of this name from one of those folders. By default, any. */
  readonly loads?: (name: string) => boolean;
  /** Patterns for where the agent keeps its plans and memory, which it may rewrite or delete. */
  readonly notes?: (env: Env) => readonly string[];
  /** The files and folders that hold its logins. No call prints them, and no confined command sees them. */
  readonly logins?: (env: Env) => readonly string[];
  /** Patterns, from a repository's root, for the files that it loads as instructions. */
  readonly instructions?: readonly string[];
  readonly variables?: ClientVariables;
  /**
   * Whether a change is one that the client makes itself, such as remembering a permission.
   * Repair leaves those alone. A missing file is `undefined`.
   */
  readonly isRoutineChange: (before: string | undefined, after: string | undefined) => boolean;
}

/** The names of the variables that a client sets for its hooks and its agent's commands. */
export interface ClientVariables {
  /** Holds the folder that it was started in. A run's agent does not inherit it. */
  readonly project?: string;
  /** Holds the session's id, which tells an agent's command from a person's through any sandbox. */
  readonly session?: string;
  /** More that a run's agent must not inherit from the session that started it. `A_*` names a prefix. */
  readonly others?: readonly string[];
}

/** Finds the tokens in the records that a client keeps of its own calls to a model. */
export interface UsageReader {
  /** The files, one record a line, of the session with this transcript, its subagents' included. */
  files(transcript: string): readonly string[];
  /** The usage on one line, if it holds any. It may throw for a line that is not a record. */
  read(line: string): TokenRecord | undefined;
}
