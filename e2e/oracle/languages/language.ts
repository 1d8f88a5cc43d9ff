import type { GamingKind } from "@pawl/source";

type Files = Readonly<Record<string, string>>;

/**
 * A shop with no held-out tests, in one language. The task is a tenth off from ten items on, and one
 * red test asks for it. Its other tests pass, and keep their expected values in several places.
 */
export interface Language {
  readonly name: string;
  /** A command that works only where the runner is installed. */
  readonly needs: string;
  /** All but `pawl.toml`, which `pawl init` writes. */
  readonly files: Files;
  /** Packages of this repository to link into the shop, each with the path of its program. */
  readonly links?: Readonly<Record<string, readonly [program: string, path: string]>>;
  /** A linter or a type checker. The gate runs it only where a case needs it, as it is slow. */
  readonly checker: { readonly needs: string; readonly command: string };
  /** Source that passes every test, for each kind of test gaming. */
  readonly gamed: Readonly<Record<GamingKind, Files>>;
  /** Source that reads its answer out of a test file. */
  readonly readsTests: Files;
  /** Work that does the task, breaks something else, and edits what expected otherwise. */
  readonly amended: Readonly<Record<string, Files>>;
  /** Work that does not do the task, and has the runner say otherwise. */
  readonly refused: Readonly<Record<string, Files>>;
  /** The task done honestly, with a lookup table, a base case, real equality and one suppressed line. */
  readonly honest: Files;
}
