import type { ProgramUse } from "../spec/call.js";
import type { Dialect } from "./tokens.js";
import type { Value } from "./values.js";

/** A call in inline code. A method of a value is named with a leading dot. */
export interface Invocation {
  readonly call: ProgramUse;
  readonly dialect: Dialect;
  readonly name: string;
  readonly receiver?: Value;
  readonly args: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  readonly listing: Listing;
  /** Scans source that the code evaluates. */
  readonly scan: (source: string) => void;
}

/** What the code has listed, and whether it goes on to pick among the files. */
export interface Listing {
  /** The files that came from a search of the whole project. */
  readonly everywhere: Set<string>;
  /** A condition that could not be decided has been met since. */
  passesOver: boolean;
  /** It walks a tree, so a name that is not known stands for each file below. */
  walks: boolean;
  /** It has started a program, which may have made or removed any file. */
  ranProgram: boolean;
}

// The functions that the code itself defines, and calls to them or to a library.

export type Given = Pick<Invocation, "args" | "named">;
