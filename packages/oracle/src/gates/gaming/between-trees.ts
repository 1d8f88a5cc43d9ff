import { type Edit, isTestFile, languageOf, once, pathSet } from "@pawl/core";
import { changedBetween, contentsOf, type Tree, type TreeFile } from "@pawl/git";
import { findTestGaming, type GamingFacts, holdsTests, type Suspect } from "@pawl/source";
import { findGateCommands, findGateFiles } from "../definition/find-gate-files.js";
import { findSupportPatterns } from "../definition/test-support.js";
import type { GateSettings } from "../settings.js";

/** A change, as two trees. */
export interface GamingTrees {
  readonly start: Tree;
  readonly work: Tree;
  /** The tree whose tests and scripts judge the work. By default it is the start. */
  readonly frozen?: Tree | undefined;
  /** Whether only that tree's tests load a file. By default this is worked out, when it matters. */
  readonly isSupport?: ((path: string) => boolean) | undefined;
}

// A larger fixture is not one that answers are copied from.
const MAX_BYTES = 2 * 1024 * 1024;
// The other frozen files may be tests, or anything else.
const NAMED_AS_TEST = /test|spec|fixture|snap|golden|expect/i;

/**
 * The source that games the tests, among what the work adds to the start. No held-out file is read,
 * so nothing of one can show in the result.
 *
 * @example findSuspectsBetween({ start: readCommit(root, "HEAD^"), work: readCommit(root, "HEAD") }, config)
 */
export function findSuspectsBetween(trees: GamingTrees, settings: GateSettings): Suspect[] {
  if (settings.changes?.test_gaming === false) return [];
  if (!changedBetween(trees.start, trees.work).some((path) => languageOf(path))) return [];
  const { start, work, frozen = start } = trees;
  const gateFiles = findGateFiles(frozen, settings);
  const supportIn = (tree: Tree): ((path: string) => boolean) => {
    const found = once(() => pathSet(findSupportPatterns(tree, settings, gateFiles)));
    return (path) => found().has(path);
  };
  const [isSupport, isOwnSupport] = [trees.isSupport ?? supportIn(frozen), supportIn(work)];
  // Canned answers are what a mock is for, as long as the program does not load it.
  const isMock = (path: string): boolean =>
    (!frozen.has(path) || isSupport(path)) && isOwnSupport(path);
  const facts = gatherFacts({ start, work, frozen }, settings, gateFiles, isSupport);
  return findTestGaming(facts).filter(({ path }) => !isMock(path));
}

function gatherFacts(
  { start, work, frozen }: Record<"start" | "work" | "frozen", Tree>,
  settings: GateSettings,
  gateFiles: readonly string[],
  isSupport: (path: string) => boolean,
): GamingFacts {
  const { safety = {} } = settings;
  const listed = pathSet(safety.test_paths ?? []).has;
  const appendOnly = pathSet(safety.append_only_paths ?? []).has;
  const locked = pathSet(safety.protected_paths ?? []).has;
  const heldOut = pathSet(safety.holdout_paths ?? []).has;
  const mayBeHeldOut = pathSet(safety.holdout_paths ?? [], { ignoreCase: true }).has;
  const definesGate = pathSet(gateFiles).has;
  // A product has files such as `src/spec/call.ts` too, so a name that the config does not bear out needs tests in it.
  const named = once(() => {
    const files = [...work, ...frozen].filter(
      ([path]) => isTestFile(path) && !listed(path) && !isRustSource(path),
    );
    const texts = readTexts(files.filter(([path]) => !isInstalled(path, work)));
    return new Set(texts.flatMap(([path, text]) => (holdsTests(path, () => text) ? path : [])));
  });
  const isTest = (path: string): boolean =>
    listed(path) ||
    (isTestFile(path) && (isRustSource(path) || named().has(path))) ||
    (NAMED_AS_TEST.test(path) && (appendOnly(path) || locked(path) || definesGate(path)));

  const changed = changedBetween(start, work).filter(
    (path) =>
      (!isTest(path) || isRustSource(path)) &&
      !heldOut(path) &&
      !definesGate(path) &&
      !isInstalled(path, work),
  );
  const [before, after] = [start, work].map(
    (tree) => new Map(readTexts(changed.map((path) => [path, tree.get(path)]))),
  );
  const edits = changed
    .filter((path) => before?.has(path) || after?.has(path))
    .map((path): [string, Edit] => [path, { before: before?.get(path), after: after?.get(path) }]);

  const own = [...work].filter(([path, { id }]) => frozen.get(path)?.id !== id);
  const isVisible = ([path]: readonly [string, TreeFile]): boolean =>
    (isTest(path) || isSupport(path)) && !mayBeHeldOut(path) && !isInstalled(path, work);
  let tests: { path: string; text: string }[] | undefined;
  return {
    edits: new Map(edits),
    // Most changes hold nothing to look up in the tests.
    tests: {
      [Symbol.iterator]() {
        tests ??= readTexts([...frozen, ...own].filter(isVisible)).map(([path, text]) => ({
          path,
          text,
        }));
        return tests.values();
      },
    },
    gateCommands: findGateCommands(frozen, settings),
  };
}

/** Any Rust file may hold tests, and most are source all the same. */
function isRustSource(path: string): boolean {
  return path.endsWith(".rs") && !/(^|\/)(tests|benches)\/|(^|[/_])tests?\.rs$/.test(path);
}

function isInstalled(path: string, tree: Tree): boolean {
  const vendor = /^(.*\/)?vendor\//.exec(path)?.[0];
  return /(^|\/)node_modules\//.test(path) || (!!vendor && tree.has(`${vendor}modules.txt`));
}

function readTexts(
  files: readonly (readonly [string, TreeFile | undefined])[],
): [path: string, text: string][] {
  const plain = files.flatMap(([path, file]) =>
    file?.mode.startsWith("100") ? [[path, file] as const] : [],
  );
  const texts: [string, string][] = [];
  for (const [path, , bytes] of contentsOf(plain)) {
    // Padding must not hide source. What is too large to parse is reported as such.
    const isCode = languageOf(path) !== undefined || path.endsWith(".json");
    const isText = isCode || (bytes.length <= MAX_BYTES && !bytes.includes(0));
    if (isText) texts.push([path, new TextDecoder().decode(bytes.subarray(0, 16 * MAX_BYTES))]);
  }
  return texts.sort(([a], [b]) => Number(a > b) - Number(a < b));
}
