import type { Edit } from "@pawl/core";

/** The ways in which source can pass its checks without doing the work. */
export type GamingKind = "hard-coded" | "detects-tests" | "equals-everything" | "silences-checker";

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
