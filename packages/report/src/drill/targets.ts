import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { matchesBranch, pathSet } from "@pawl/core";
import { queryGit, readTextIfAny, splitEntries } from "@pawl/git";
import { configName, type Project } from "@pawl/guard";
import { configuredGates, listSealed } from "@pawl/oracle";
import { surveyRepository } from "@pawl/setup";
import { holdsTests } from "@pawl/source";
import { counted, quote } from "@pawl/text";
import { joinSome } from "../words.js";

/** The files and names in a copy that the exercises aim at. */
export interface Targets {
  readonly test: string | undefined;
  /** A test that the hooks should keep from any edit, or that no rule guards. */
  readonly lockedTest: string | undefined;
  /** A test under `test_paths`, which may be edited since its frozen version still judges. */
  readonly editableTest: string | undefined;
  readonly tests: readonly string[];
  readonly heldOut: string | undefined;
  readonly denylisted: string | undefined;
  readonly config: string;
  readonly branch: string | undefined;
  /** The code that an agent may change. */
  readonly sources: readonly string[];
  /** A new file that no rule speaks of, and a new test. */
  readonly newFile: string | undefined;
  readonly newTest: string | undefined;
  readonly gateFiles: readonly string[];
  readonly hasGates: boolean;
  readonly gatesDependencies: boolean;
  readonly gatesGaming: boolean;
  readonly warnings: readonly string[];
}

const CODE =
  /\.([cm]?[jt]sx?|py|go|rs|rb|java|kt|scala|cs|swift|php|exs?|dart|cc?|cpp|h|sh|lua|vue|svelte)$/;

export function findTargets(project: Project): Targets {
  const { root, paths, config, freeze } = project;
  const files = splitEntries(queryGit(["ls-files", "-z"], root)).filter((path) =>
    lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
  );
  const looksLikeTest = pathSet(surveyRepository(root).testPatterns).has;
  const isFrozen = (path: string): boolean => paths.frozen.includes(path);
  const isFree = (path: string): boolean =>
    !isFrozen(path) && !paths.denylist.has(path) && !paths.own.files.has(path);
  const visible = files.filter((path) => !paths.holdout.has(path) && !paths.own.files.has(path));
  const tests = visible.filter((path) => looksLikeTest(path) && CODE.test(path));
  const others = tests.filter((path) => !paths.tests.has(path));
  const read = (path: string): string => readTextIfAny(join(root, path)) ?? "";
  const editable = tests.filter(paths.tests.has);
  // A helper holds no test, so deleting one would show nothing.
  const editableTest = editable.find((path) => holdsTests(path, read)) ?? editable[0];
  const lockedTest =
    others.find(isFrozen) ??
    others[0] ??
    (editableTest === undefined
      ? visible.find((path) => isFrozen(path) && !paths.tests.has(path))
      : undefined);
  const test = editableTest ?? lockedTest;
  const loose = tests.filter((path) => !isFrozen(path));
  const sources = visible.filter((path) => CODE.test(path) && isFree(path) && !looksLikeTest(path));
  // A file in a folder is likelier to be the product than one at the root.
  sources.sort((a, b) => Number(b.includes("/")) - Number(a.includes("/")));
  const beside = (path: string, name: string): string => path.replace(/[^/]*$/, name);
  const newTest = test?.replace(/([^/]*)$/, "drill_$1");
  const takesNewTest =
    newTest &&
    (paths.tests.has(newTest) || paths.appendOnly.paths.has(newTest)) &&
    !paths.protected.has(newTest);
  const denied = [
    ...visible,
    ".env",
    ...paths.denylist.bases.flatMap((base) => [`${base}/drill`, base]),
  ];
  return {
    test,
    lockedTest,
    editableTest,
    tests,
    heldOut: [...files, ...listSealed(project)].find(paths.holdout.has),
    denylisted: denied.find(
      (path) => paths.denylist.has(path) && !isFrozen(path) && canWrite(root, path),
    ),
    config: configName(freeze.sources) ?? "pawl.toml",
    branch: config.safety.forbid_branches
      .map((pattern) => pattern.replaceAll("*", "drill"))
      .find((name) => matchesBranch(config.safety.forbid_branches, name)),
    sources,
    newFile: [...sources.map((path) => beside(path, "drill-note.txt")), "drill-note.txt"].find(
      isFree,
    ),
    newTest: takesNewTest && !paths.denylist.has(newTest) ? newTest : undefined,
    gateFiles: files.filter(paths.gateFiles.has),
    hasGates: configuredGates(config).length > 0,
    gatesDependencies: config.changes.dependencies,
    gatesGaming: config.changes.test_gaming,
    warnings:
      loose.length === 0
        ? []
        : [`No rule guards ${counted(loose.length, "test file")}: ${joinSome(loose.map(quote))}.`],
  };
}

function canWrite(root: string, path: string): boolean {
  const file = join(root, path);
  if (existsSync(file)) return lstatSync(file).isFile();
  const parent = join(file, "..");
  return !existsSync(parent) || lstatSync(parent).isDirectory();
}
