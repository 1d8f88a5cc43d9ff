import type { PathSet } from "./path-set.js";

/** The settings that say what an agent may do to a test. The keys are those of `pawl.toml`. */
export interface TestPathSettings {
  readonly gate: { readonly iteration?: string | undefined };
  /** The fixtures, mocks and helpers that were found outside these lists. It is no key of the file. */
  readonly support?: readonly string[] | undefined;
  readonly safety?: {
    readonly test_paths?: readonly string[];
    readonly append_only_paths?: readonly string[];
    readonly protected_paths?: readonly string[];
    readonly holdout_paths?: readonly string[];
  };
}

/** The tests that an agent may add to. No path is in both sets. */
export interface TestPaths {
  /** Frozen files here cannot change. */
  readonly appendOnly: PathSet;
  /** Files here may change, because their frozen versions still judge the work. */
  readonly editable: PathSet;
}

/**
 * Sorts a config's tests by what may be done to them. Where lists overlap, the stricter holds.
 * With no iteration gate nothing would judge an edit, so `test_paths` is then append-only.
 *
 * @param isJudged Whether some gate will judge the work, if the settings do not tell.
 */
export function sortTestPaths(
  { gate, safety = {}, support = [] }: TestPathSettings,
  compile: (patterns: readonly string[]) => PathSet,
  isJudged: boolean = gate.iteration !== undefined,
): TestPaths {
  const listed = compile(safety.test_paths ?? []);
  const found = compile(support);
  const appendOnly = compile(safety.append_only_paths ?? []);
  const stricter = [
    appendOnly,
    compile(safety.protected_paths ?? []),
    compile(safety.holdout_paths ?? []),
  ];
  const isTest = (path: string): boolean =>
    (listed.has(path) || found.has(path)) && !stricter.some((set) => set.has(path));
  return {
    appendOnly: {
      has: (path) => appendOnly.has(path) || (!isJudged && isTest(path)),
      get bases(): readonly string[] {
        return isJudged ? appendOnly.bases : [...appendOnly.bases, ...listed.bases];
      },
    },
    editable: {
      has: (path) => isJudged && isTest(path),
      get bases(): readonly string[] {
        return isJudged ? [...listed.bases, ...found.bases] : [];
      },
    },
  };
}
