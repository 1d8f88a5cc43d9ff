import { JAVASCRIPT, JS_ENDINGS } from "@pawl/source";
import type { SourceFiles } from "../source-files.js";

/** Where the runners of one language look for tests. */
interface Convention {
  readonly manifest: RegExp;
  readonly code: RegExp;
  /** A runner takes a new file here with no change to its config, so it must count as a test. */
  readonly always: readonly string[];
  /** For a project that has yet to choose. */
  readonly atFirst: readonly string[];
}

const FOLDERS = ["test/", "tests/"];

const CONVENTIONS: readonly Convention[] = [
  {
    manifest: /^package\.json$/,
    code: JAVASCRIPT,
    always: [`**/*.test.${JS_ENDINGS}`, "**/__snapshots__/"],
    atFirst: [...FOLDERS, `**/*.spec.${JS_ENDINGS}`, "**/__tests__/"],
  },
  {
    manifest: /^(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|requirements.*\.txt)$/,
    code: /\.py$/,
    always: ["**/test_*.py"],
    atFirst: [...FOLDERS, "**/*_test.py"],
  },
  {
    manifest: /^go\.(mod|work)$/,
    code: /\.go$/,
    always: ["**/*_test.go", "**/testdata/"],
    atFirst: [],
  },
  { manifest: /^Cargo\.toml$/, code: /\.rs$/, always: ["tests/"], atFirst: [] },
  {
    manifest: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
    code: /\.(java|kt|scala|groovy)$/,
    always: ["**/src/test/"],
    atFirst: [],
  },
  { manifest: /^\.rspec$/, code: /_spec\.rb$/, always: ["**/*_spec.rb"], atFirst: [] },
];

/** The patterns under which a project's future tests will land. `tests` are those it has now. */
export function conventionalPatterns({ paths }: SourceFiles, tests: readonly string[]): string[] {
  const has = (shape: RegExp): boolean => paths.some((path) => shape.test(path));
  const declared = CONVENTIONS.filter(({ manifest }) => has(manifest));
  if (tests.length > 0) {
    const tested = declared.filter(({ code }) => tests.some((path) => code.test(path)));
    return tested.flatMap(({ always }) => always);
  }
  const written = CONVENTIONS.filter((each) => declared.includes(each) || has(each.code));
  // A repository with no code yet may become anything.
  const likely = written.length > 0 ? written : CONVENTIONS;
  return likely.flatMap(({ always, atFirst }) => [...always, ...atFirst]);
}
