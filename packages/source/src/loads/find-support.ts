import { posix } from "node:path";
import { escapePattern } from "@pawl/core";
import { holdsTests } from "./holds-tests.js";
import { type LoadGraph, loadGraph, type ProjectFiles, reach } from "./load-graph.js";
import { CODE, claimsOn, isShipped, isTooling } from "./names.js";

/** The fixtures, mocks and helpers of a project's tests. */
export interface TestSupport {
  readonly files: readonly string[];
  /** They cover `files`. A folder that is named for such files, and holds no other, is one pattern. */
  readonly patterns: readonly string[];
}

/** What is known of a project while its files are weighed. */
interface Project {
  readonly files: ProjectFiles;
  readonly graph: LoadGraph;
  readonly tests: ReadonlySet<string>;
  /** The code that is plainly not the tests'. */
  readonly source: readonly string[];
  /** The names that a test is called after, as `price` in `test_price.py`. */
  readonly tested: ReadonlySet<string>;
}

// A runner finds these by itself, so no test need name them.
const FOUND_BY_RUNNER = /(^|\/)(__(mocks|fixtures|snapshots)__|testdata)\/|\.(snap|golden)$/;
const TEST_NAME =
  /^_*((\w+[_-])?(fixtures?|goldens?)|mocks?|snapshots|testdata|test(ing)?[_-]?(data|cases|utils?|helpers?|support|setup|kit|lib|vectors)|setup[_-]?tests?)_*$/i;
const TEST_FILE = /[._-](mock|fixtures?|stub|fake)\.\w+$|^(mock|fake|stub)[_-]/;
const EXPECTED = /(^|[._-])(expected|golden|want)([._-]|$)|\.(out|ans|stdout|stderr)$/i;
const CASES = /(^|[/._-])(expected|expectations|cases|vectors)[/._-]/i;
const COMPUTES = /\b(function|def|class|lambda|import|require)\b|=>|\w\(/;
const HELPER_NAME = /^_*(testing|helpers?|support|factor(y|ies)|fakes?|stubs?|matchers|asserts?)$/i;
const FOR_RUNNER =
  /^(node:test|(node:)?assert(\/strict)?|bun:test|vitest|chai|sinon|@jest\/globals|@testing-library\/.*|pytest|unittest(\.mock)?|testing)$/;
const ASSERTS = /\bassert|\bexpect\(|\bAssertionError\b/;
const GIVES_VALUE =
  /(\b(return|yield)[ \t]|=>\s*)[ \t]*(?!(await )?(assert|expect))[^\s{;]|\breturn \{|\bclass /;
// A statement that calls something else, or stores into an object.
const ACTS =
  /(^|[{;])[ \t]*(await )?(?!assert|expect|module\.|exports\.|(if|for|while|function)\b)\w+[.([]/m;
const TEST_HOME = /^(tests?|e2e)\/|(^|\/)__tests__\//;
const PRODUCT_FOLDER = /(^|\/)(src|source|lib|app|pkg|cmd|internal|bin)\//;
const PRODUCT_NAME = /^(app|main|index|server|cli|manage|solution|__main__)\.\w+$/;
const DATA = /\.(jsonl?|json5|ndjson|ya?ml|toml|[ct]sv|txt|xml|in|out|dat|bin|log|har)$/;
// Tests read these to check them, and changing one may be the task.
const PROJECT_FILE =
  /(^|\/)(\.|docs?\/|examples?\/)|(^|[/._-])(package|composer|cargo|pyproject|pom|pawl|lock|requirements|[jt]sconfig|config|settings|schemas?|openapi|manifest|version|licen[cs]e|readme|changelog|locales?|i18n|public|static|assets)([/._-]|$)/i;

/**
 * Finds the files that only tests load. The program under test is often one of those, so code must
 * also look like a helper, and nothing that other code loads or names is ever taken.
 *
 * @param isTest Whether a file is a test already, or sets the tests up.
 */
export function findTestSupport(
  files: ProjectFiles,
  isTest: (path: string) => boolean,
): TestSupport {
  const project = surveyOf(files, isTest);
  const candidates = findCandidates(project);
  const taken = findTakenByProgram(project, candidates);
  // What only the program's own files led to is the program's too.
  const found = [...(taken.size === 0 ? candidates : findCandidates(project, taken))].sort();
  return { files: found, patterns: patternsFor(found, project) };
}

function surveyOf(files: ProjectFiles, isTest: (path: string) => boolean): Project {
  const tests = new Set(files.paths.filter(isTest));
  const source = files.paths.filter(
    (path) =>
      CODE.test(path) &&
      !tests.has(path) &&
      !isTooling(path) &&
      !TEST_HOME.test(path) &&
      !namesOf(path).some(isTestName),
  );
  const tested = [...tests].flatMap((path) => {
    const name = posix.basename(path).replace(/\.\w+$/, "");
    return /^test_(.+)|^(.+)[._-](?:test|spec)$/.exec(name)?.slice(1) ?? [];
  });
  return { files, graph: loadGraph(files), tests, source, tested: new Set(tested) };
}

/** Walks from the tests, and goes on only through what looks like their own. */
function findCandidates(project: Project, taken: ReadonlySet<string> = new Set()): Set<string> {
  const { files, graph, tests, source } = project;
  const isFree = (path: string): boolean => !tests.has(path) && !taken.has(path);
  const opened = (path: string, names: readonly string[]): string[] =>
    names.flatMap((name) => graph.filesNamed(path, name));

  const code = [...tests].filter((path) => CODE.test(path) && !isInFixture(path));
  const specs = new Set(code.filter((path) => holdsSpecs(path, files)));
  const direct = new Set([...specs].flatMap((path) => graph.importsOf(path)));
  const topOf = (path: string): string => path.split("/")[0] ?? "";
  const programs = new Set(source.filter((path) => direct.has(path)).map(topOf));
  const hasProductFolder = [...programs].some((top) => PRODUCT_FOLDER.test(`${top}/`));
  const isAside = (path: string): boolean =>
    hasProductFolder &&
    !programs.has(topOf(path)) &&
    !/^(examples?|scripts?|tools?|packages|apps)\//.test(path) &&
    !files.paths.includes(`${topOf(path)}/__init__.py`);
  const isOwn = (path: string, isImported: boolean): boolean => {
    if (!isFree(path)) return false;
    if (TEST_HOME.test(path)) return true;
    if (!CODE.test(path)) return isFixture(path, project);
    if (!isImported) return isInFixture(path);
    // A program that only validates is told by being the only one.
    const hasOtherProgram = source.some((each) => each !== path && direct.has(each));
    return (
      isHelper(path, project, isAside(path) && !direct.has(path)) ||
      ((hasOtherProgram || path.endsWith(".go")) && onlyChecks(path, project)) ||
      (hasOtherProgram && onlyLists(path, project))
    );
  };
  const inline = source
    .filter((path) => path.endsWith(".rs") && /\btest[\]),]/.test(files.read(path)))
    .flatMap((path) => [
      ...graph
        .importsOf(path, graph.loadsOf(path).modulesInTests)
        // Code that has tests of its own is under test, whoever uses it.
        .filter((next) => isOwn(next, true) || (isFree(next) && !holdsTests(next, files.read))),
      ...opened(path, graph.loadsOf(path).pathsInTests).filter((next) => isOwn(next, false)),
    ]);
  const automatic = files.paths.filter((path) => FOUND_BY_RUNNER.test(path));

  const reached = reach([...code, ...inline, ...automatic.filter(isFree)], (path) => {
    if (!CODE.test(path) || path.includes("testdata/")) return [];
    const { paths, pathsInTests } = graph.loadsOf(path);
    return [
      ...graph.importsOf(path).filter((next) => isOwn(next, true)),
      ...opened(path, [...paths, ...pathsInTests]).filter((next) => isOwn(next, false)),
    ];
  });
  // A test may work out the name of each file in a folder of fixtures.
  const folders = new Set([...reached].filter(isFree).flatMap((path) => homeOf(path) ?? []));
  const beside = files.paths.filter((path) => folders.has(homeOf(path) ?? "") && isInFixture(path));
  return new Set([...reached, ...beside].filter(isFree));
}

/** The candidates that any other code imports or names, with all that those load in turn. */
function findTakenByProgram(
  { files, graph, tests }: Project,
  candidates: ReadonlySet<string>,
): Set<string> {
  if (candidates.size === 0) return new Set();
  const words = [...new Set([...candidates].flatMap((path) => namesOf(path).slice(-3)))].filter(
    (word) => !/^(src|lib|internal|pkg|index|mod|__init__|)$/.test(word),
  );
  const mention = new RegExp(words.map((word) => word.replace(/\W/g, "\\$&")).join("|"));
  const loose = [...candidates].filter((path) => !CODE.test(path) && !homeOf(path));
  const loadedBy = (path: string): string[] => {
    const { paths } = graph.loadsOf(path);
    const named = paths.flatMap((name) => graph.filesNamed(path, name));
    const ends = new Set(paths.map((name) => posix.basename(name)));
    return [
      ...graph.importsOf(path),
      // A string such as `src/` leads to a folder of fixtures only by chance.
      ...named.filter(
        (each) => !homeOf(each) || paths.some((name) => namesOf(name).some(isTestName)),
      ),
      // The program may work out the folder that its data is in.
      ...loose.filter((each) =>
        [each, posix.dirname(each)].some((part) => ends.has(posix.basename(part))),
      ),
    ].filter((each) => candidates.has(each));
  };
  const users = files.paths.filter(
    (path) =>
      (CODE.test(path) || /\.html$|Dockerfile$/.test(path)) &&
      !(tests.has(path) || candidates.has(path) || isInFixture(path) || TEST_HOME.test(path)) &&
      !(
        isTooling(path) && !loose.some((each) => files.read(path).includes(posix.basename(each)))
      ) &&
      mention.test(files.read(path)) &&
      !(claimsOn(path).length > 0 && holdsSpecs(path, files) && !path.endsWith(".rs")),
  );
  const offered = [
    ...graph.entryPoints.filter((path) => !isInFixture(path)),
    ...files.paths.filter(isShipped),
  ];
  const roots = [...users.flatMap(loadedBy), ...offered.filter((path) => candidates.has(path))];
  return reach(roots, (path) => (CODE.test(path) ? loadedBy(path) : []));
}

function isFixture(path: string, { source }: Project): boolean {
  if (homeOf(path) !== undefined || EXPECTED.test(posix.basename(path))) return true;
  if (/(^|\/)expected\//i.test(path)) return true;
  if (namesOf(path).some(isTestName) || TEST_FILE.test(posix.basename(path)))
    return DATA.test(path);
  // With no code to test, the data is what is tested.
  return source.length > 0 && DATA.test(path) && !PROJECT_FILE.test(path);
}

/** @param isAside Whether only helpers load it, and the tests find their program elsewhere, in a folder such as `src`. */
function isHelper(path: string, { graph, tested }: Project, isAside: boolean): boolean {
  const names = namesOf(path);
  const name = posix.basename(path);
  // A mock has the name of what it stands in for, and a helper may have tests of its own.
  if (/(mocks?|fakes?|stubs?|utils?|helpers?)_*$/i.test(homeOf(path) ?? "")) return true;
  if (tested.has(names.at(-1) ?? "")) return false;
  if (names.some(isTestName) || TEST_FILE.test(name)) return true;
  if (PRODUCT_FOLDER.test(path) || PRODUCT_NAME.test(path)) return false;
  // Further down, such a name may be part of the program's package.
  if (HELPER_NAME.test(names[0] ?? "")) return true;
  const isForRunner = graph.loadsOf(path).modules.some((module) => FOR_RUNNER.test(module));
  return (
    isAside ||
    (isForRunner && names.some((each) => HELPER_NAME.test(each))) ||
    isPlugin(path, graph)
  );
}

/** Whether code of any name does nothing but check what a test hands it. */
function onlyChecks(path: string, project: Project): boolean {
  const { files, graph, tests } = project;
  const folder = posix.dirname(path);
  if (path.endsWith(".go")) {
    const hasTests = [...tests].some((each) => posix.dirname(each) === folder);
    return !hasTests && graph.loadsOf(path).modules.includes("testing");
  }
  if (!isUntestedScript(path, project) || isAmongProduct(path, project)) return false;
  const text = files.read(path);
  return ASSERTS.test(text) && !GIVES_VALUE.test(text) && !ACTS.test(text);
}

/** Whether a module holds nothing but values, as a data file does. */
function onlyLists(path: string, project: Project): boolean {
  if (!isUntestedScript(path, project) || PROJECT_FILE.test(path)) return false;
  if (isAmongProduct(path, project) && !CASES.test(path)) return false;
  const code = project.files
    .read(path)
    .replace(/"[^"\n]*"|'[^'\n]*'|(\/\/|#).*|\/\*[\s\S]*?\*\//g, "");
  // A lone constant, or a file that is yet to be written, is more likely the task.
  return !COMPUTES.test(code) && (CASES.test(path) ? /=|\bdefault\b/ : /\[\s*[[{(]/).test(code);
}

function isUntestedScript(path: string, { tested }: Project): boolean {
  return /\.(py|[cm]?[jt]s)$/.test(path) && !tested.has(posix.parse(path).name);
}

function isAmongProduct(path: string, { files }: Project): boolean {
  return (
    PRODUCT_FOLDER.test(path) ||
    PRODUCT_NAME.test(path) ||
    files.paths.includes(`${posix.dirname(path)}/__init__.py`)
  );
}

function isPlugin(path: string, graph: LoadGraph): boolean {
  return !/(^|\/)pytest_/.test(path) && graph.loadsOf(path).modules.includes("pytest");
}

function holdsSpecs(path: string, files: ProjectFiles): boolean {
  return (
    claimsOn(path).some(({ kind }) => kind === "certain" || kind === "name") ||
    holdsTests(path, files.read)
  );
}

function patternsFor(found: readonly string[], { files, tests }: Project): string[] {
  const own = new Set([...found, ...tests]);
  const shared = new Set(files.paths.filter((path) => !own.has(path)).map(homeOf));
  const patterns = found.map((path) => {
    const home = homeOf(path);
    return home === undefined || shared.has(home) ? escapePattern(path) : `${escapePattern(home)}/`;
  });
  return [...new Set(patterns)];
}

/** The folders of a path, and its file's name with no ending. */
function namesOf(path: string): string[] {
  return path.replace(/\.[^/]*$/, "").split("/");
}

function isTestName(name: string): boolean {
  return TEST_NAME.test(name);
}

/** The outermost folder around a file that is named for what tests need. */
function homeOf(path: string): string | undefined {
  const folders = path.split("/").slice(0, -1);
  const at = folders.findIndex(isTestName);
  return at === -1 ? undefined : folders.slice(0, at + 1).join("/");
}

/** Whether a file is something that tests are run on. Code there may be a whole sample project. */
function isInFixture(path: string): boolean {
  const home = homeOf(path);
  if (home === undefined || !/(fixtures?|goldens?|data|cases)_*$/i.test(home)) return false;
  return !CODE.test(path) || !PRODUCT_FOLDER.test(home) || FOUND_BY_RUNNER.test(path);
}
