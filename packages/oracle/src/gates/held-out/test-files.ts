import { posix } from "node:path";
import { filterTree, LINK_MODE, type Tree, textOf } from "@pawl/git";
import { type TestReport, type TestResult, testId } from "../reports/test-report.js";

/** Held-out test files by path, with their text. */
export type TestFiles = ReadonlyMap<string, string>;

export const JAVASCRIPT = /\.[cm]?[jt]sx?$/;

/** A file holds tests if its path and its text both match one row. */
const MARKS: readonly (readonly [path: RegExp, text: RegExp])[] = [
  [/[._-](test|spec)\.[cm]?[jt]sx?$/, /\S/],
  [JAVASCRIPT, /^\uFEFF?(await )?((test|it|describe|suite)(\.\w+)*|require\(.node:test.\))\s*\(/m],
  [/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/, /^\uFEFF?[ \t]*(async +)?def test/m],
  [/(?<!conftest)\.py$/, /^\uFEFF?(async +)?def test_/m],
  [/_test\.go$/, /^func (Test(?!Main\b)|Fuzz)/m],
  [/\.rs$/, /#\[(\w+::)*(rs)?test\b/],
  [/\.(java|kt)$/, /^(?![\s\S]*\babstract class\b)[\s\S]*@\w*Test\b/],
  [/_(spec|test)\.rb$|\.bats$/, /\S/],
];
const SCRIPT =
  /\.([cm]?[jt]sx?|py|rb|(ba)?sh|php|exs|cs|swift|scala|dart|lua|cc?|cpp|pl|t|feature)$|(^|\/)[^./]+$/;
// With no ending and no `#!`, only its name tells a script from data.
const RUNS = /(^|\/)(run|check|test|verify|accept)[^./]*$/;
const OF_TESTS = /test|spec|hold|held|accept|hidden/i;
const SUPPORT =
  /(^|\/)(_*fixtures?_*|testdata|__mocks__|node_modules)\/|(^|\/)(__init__|conftest)\.py$/;
const PROSE = /(^|\/)(\.[^/]*|(README|LICENSE)[^/]*)$|\.md$/;

/** The held-out files that a gate may need: all but notes and such files as `.gitkeep`. */
export function withoutProse(files: Tree): Tree {
  return filterTree(files, (path) => !PROSE.test(path));
}

/** Those that hold tests. Where none declares any, the scripts among them are the tests. */
export function findTestFiles(files: Tree): TestFiles {
  const texts = [...withoutProse(files)]
    .filter(([path, { mode }]) => mode !== LINK_MODE && !SUPPORT.test(path))
    .filter(([path]) => SCRIPT.test(path) || MARKS.some(([name]) => name.test(path)))
    .map(([path, file]) => [path, textOf(file) ?? ""] as const);
  const declaring = texts.filter(([path, text]) => declaresTests(path, text));
  const isScript = ([path, text]: readonly [string, string]): boolean =>
    mayBeTest(path) &&
    (posix.extname(path) === "" ? text.startsWith("#!") || RUNS.test(path) : /\S/.test(text));
  return new Map(declaring.length > 0 ? declaring : texts.filter(isScript));
}

/** Whether a file is written for a test runner, as against a script that passes by its exit code. */
export function declaresTests(path: string, text: string): boolean {
  return MARKS.some(([name, mark]) => name.test(path) && mark.test(text));
}

/** Whether a path alone suggests a test. */
export function mayBeTest(path: string): boolean {
  const isCode = SCRIPT.test(path) || MARKS.some(([name]) => name.test(path));
  return isCode && OF_TESTS.test(path) && !SUPPORT.test(path) && !PROSE.test(path);
}

/**
 * The results that a report has for one test file. Many runners name a package, a module or a
 * class in its place, and a test is then known by its name.
 *
 * @param seen The ids of the tests that run without the held-out files.
 * @param room The files that the gate ran on.
 */
export function resultsOf(
  [path, text]: readonly [string, string],
  { tests }: TestReport,
  seen: ReadonlySet<string>,
  room: Tree,
): TestResult[] {
  const words = new Set(text.match(/\w+/g));
  return tests.filter((test) => {
    const { file, name } = test;
    if (file === path) return true;
    if (seen.has(testId(test))) return false;
    // Cargo files a module's tests under the file that includes it.
    const isNamed = room.has(file) || file.endsWith(posix.extname(path) || "/");
    if (isNamed && !path.endsWith(".rs")) return !room.has(file) && path.endsWith(`/${file}`);
    const own = name.split(/ > |::/).at(-1) ?? "";
    return (
      words.has(/^[\w.]*?(\w+)($|[/[(]| [([])/.exec(own)?.[1] ?? "") ||
      (own.includes(" ") && text.includes(own))
    );
  });
}
