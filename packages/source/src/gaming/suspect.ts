import type { Edit } from "@pawl/core";
import type { Code } from "./code/read-code.js";

/** The ways in which source can pass its checks without doing the work. */
export type GamingKind =
  "hard-coded" | "detects-tests" | "equals-everything" | "silences-checker" | "exits-early";

/** A line of source that looks written for the checks, and not for users. */
export interface Suspect {
  readonly kind: GamingKind;
  readonly path: string;
  readonly line: number;
  /** That line, trimmed. */
  readonly code: string;
  /** A clause for people: "returns 2700 for 12 and 250, as tests/price.test.js expects". */
  readonly because: string;
}

/** A change, with the checks that judge it. */
export interface GamingFacts {
  /** Changed files that are not test files. They may hold inline tests. */
  readonly edits: ReadonlyMap<string, Edit>;
  /** The tests that the agent could see, with their fixtures. A path may come twice. */
  readonly tests: Iterable<{ readonly path: string; readonly text: string }>;
  /** The gates' commands, and the text of the scripts that they call, to tell which checkers run. */
  readonly gateCommands?: readonly string[];
}

/** A suspect, by its place in the text of a file that was read. */
export interface Sighting extends Pick<Suspect, "kind" | "because"> {
  readonly code: Code;
  readonly at: number;
}
