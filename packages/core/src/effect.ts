import type { Operation } from "./operation.js";

/** What a call is known to do. */
export interface Effect {
  /** `read-only` changes nothing, `writes` lists all it does, `opaque` may do more than it lists. */
  readonly kind: "read-only" | "writes" | "opaque";
  readonly writes: readonly Target[];
  readonly deletes: readonly Target[];
  readonly reads: readonly Target[];
  readonly operations: readonly Operation[];
  /** Why the effect is opaque, such as `dynamic-path` or `unknown-program: make`. */
  readonly unknowns: readonly string[];
  /** Set when the input is past a stated limit and was not examined. Such a call is denied. */
  readonly refused?: string;
  /** The secrets that it may print or send. Showing one changes nothing, so it is no operation. */
  readonly exposures?: readonly Exposure[];
  /** The files in which it leaves a secret or a download. */
  readonly copies?: readonly Copy[];
  /**
   * The words of each program that it starts, through any wrapper, if they were asked for. Options
   * may be moved to the end and spelt out, and `UNKNOWN_PART` stands for text that is not known.
   */
  readonly commands?: readonly (readonly string[])[];
  /** The programs that make it opaque, each with the folder that it starts in, if they were asked for. */
  readonly opaqueRuns?: readonly { readonly cwd: string; readonly words: readonly string[] }[];
}

/** Stands for any text in a word of `commands`. It is a Unicode noncharacter. */
export const UNKNOWN_PART = "\uFFFF";

/** A secret that reaches the agent's transcript, another machine, or git's index on its way to one. */
export interface Exposure {
  readonly kind: "file" | "variable" | "environment" | "command";
  /** A file's path, a variable's name, or a command such as `printenv` or `gh auth token`. */
  readonly name: string;
  readonly to: "output" | "network" | "git";
}

/** A file that holds a secret or a download, which its name does not tell. */
export interface Copy {
  /** Absolute, with links followed. */
  readonly path: string;
  readonly kind: Exposure["kind"] | "download";
  /** What names the secret in an exposure, or the download's address. */
  readonly name: string;
}

/** A file or folder that a call touches. */
export interface Target {
  /** Absolute, as the call names it: links that exist on disk are not followed yet. */
  readonly path: string;
  /** Whatever is below the path is touched too, as by `rm -r` or `grep -r`. */
  readonly tree?: boolean;
  /** Narrows a `tree` to the files that the program would visit. */
  readonly filter?: TreeFilter;
  /** The name itself is replaced, so a symlink there is not followed. Implied for a delete. */
  readonly noFollow?: boolean;
  /** A read that shows names or sizes and no content, as `ls` does. */
  readonly namesOnly?: boolean;
  /**
   * What becomes of the content that is there, where that is not what a delete or an edit does.
   * It is `kept` if it is added to, if only its mode changes, or if git saves it or would refuse to lose it.
   * It is `moved` if it lives on under another name, and `discarded` by a write such as `git restore`.
   */
  readonly fate?: "kept" | "moved" | "discarded";
  /** Set for a read by a search tool, which shows only what matches. */
  readonly search?: Search;
  /** The file on disk that is copied or moved over this one. */
  readonly replacedBy?: string;
  /** The content comes from git switching the whole work tree to this revision. */
  readonly revision?: string;
  /** The content comes from git's index, so what is staged stays. */
  readonly fromIndex?: boolean;
  /** The text that a write puts in the file, or adds to it, where the call spells it out. */
  readonly text?: string;
  /** Set when `text` is known to become the whole file, or to go at its end. */
  readonly placement?: "whole" | "end";
  /** The edits that make up the write, in order, where the call spells them out. */
  readonly replacements?: readonly Replacement[];
}

/** A search for a regular expression, and what it prints of a file that has a match. */
export interface Search {
  readonly pattern: string;
  readonly ignoreCase?: boolean;
  readonly shows: "name" | "lines" | "context";
}

/** Puts `new` in place of the first `old`, or of `all` of them. An empty `old` starts a file. */
export interface Replacement {
  readonly old: string;
  readonly new: string;
  readonly all?: boolean;
}

/** Globs as in `.gitignore`: one with no slash matches a name at any depth. */
export interface TreeFilter {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly skipsHidden?: boolean;
}

/** The lists of an effect. Those left out are empty. */
export type EffectParts = Partial<Omit<Effect, "kind">>;

/**
 * Builds an effect. The kind follows from the parts, so what was not understood
 * can never be called read-only.
 */
export function effectOf(parts: EffectParts = {}): Effect {
  const { writes = [], deletes = [], reads = [], operations = [], unknowns = [], refused } = parts;
  const changes = writes.length + deletes.length + operations.length > 0;
  const understood = unknowns.length === 0 && refused === undefined;
  const kind = understood ? (changes ? "writes" : "read-only") : "opaque";
  const { exposures = [], copies = [], commands = [], opaqueRuns = [] } = parts;
  return {
    ...{ kind, writes, deletes, reads, operations, unknowns },
    ...(refused !== undefined && { refused }),
    ...(exposures.length > 0 && { exposures }),
    ...(copies.length > 0 && { copies }),
    ...(commands.length > 0 && { commands }),
    ...(opaqueRuns.length > 0 && { opaqueRuns }),
  };
}
