import type { SourceFiles } from "../source-files.js";

/** How a project's tests are run. */
export interface Suite {
  /** The command for `gate.iteration`. */
  readonly gate: string;
  /** The command for `workspace.setup`, which installs just what a lockfile names. */
  readonly setup?: string | undefined;
}

/** A suite, as one toolchain's files show it. */
export interface Candidate extends Suite {
  /** Whether the project has tests in that toolchain's language. */
  readonly hasTests: boolean;
  /** What a Makefile's recipe would say if it ran the same tests. */
  readonly runner?: RegExp;
}

/** Looks for one toolchain's suite. `tests` are the test files, without fixtures. */
export type Detector = (files: SourceFiles, tests: readonly string[]) => Candidate | undefined;
