import type { Subject } from "@pawl/core";

/** The tests of a commit, as they differ from those of its base. */
export interface ProposedTests {
  readonly subject: Subject;
  readonly base: string;
  readonly commit: string;
}

/** What a run that is done leaves for those that build on it. */
export interface Predecessor {
  readonly commit: string;
  /** The changes to frozen tests that a person has approved in it and before it, oldest first. */
  readonly amendments: readonly ProposedTests[];
}
