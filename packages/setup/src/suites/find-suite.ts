import { shellWord } from "@pawl/text";
import { below, type SourceFiles } from "../source-files.js";
import { cargoSuite, goSuite, gradleSuite, mavenSuite } from "./compiled.js";
import { makeTarget } from "./make.js";
import { nodeSuite } from "./node.js";
import { looseSuite, pythonSuite } from "./python.js";
import { batsSuite, rspecSuite } from "./scripted.js";
import type { Candidate, Detector, Suite } from "./suite.js";

// A `package.json` is often only tooling in a project of another language, so it comes last.
const DETECTORS: readonly Detector[] = [
  goSuite,
  cargoSuite,
  (files, tests) => mavenSuite(files, tests) ?? gradleSuite(files, tests),
  pythonSuite,
  rspecSuite,
  nodeSuite,
];

const SAMPLE = /(^|\/)(_*fixtures?_*|testdata|examples?|samples?|templates?|docs?)\//;

/** Works out a project's own test command from its files, and runs nothing. */
export function findSuite(files: SourceFiles, testFiles: readonly string[]): Suite | undefined {
  const tests = testFiles.filter((path) => !SAMPLE.test(path));
  const candidates = detect(files, tests);
  const tested = candidates.filter(({ hasTests }) => hasTests);
  const make = makeTarget(files);
  // The recipe may hold flags and variables that the tests need.
  const isWrapped = tested.every(({ runner }) => make?.isLocal && runner?.test(make.recipes));
  if (make !== undefined && isWrapped) return { gate: make.command, setup: join(tested)?.setup };
  return (
    join(tested) ??
    join(subprojects(files, tests)) ??
    // Beside another suite, bats mostly tests a whole system that must be set up first.
    batsSuite(files, tests) ??
    join(candidates.slice(0, 1)) ??
    looseSuite(files, tests)
  );
}

function detect(files: SourceFiles, tests: readonly string[]): Candidate[] {
  return DETECTORS.flatMap((detector) => detector(files, tests) ?? []);
}

/** The suites of a repository that keeps its projects in folders, such as `api/` and `web/`. */
function subprojects(files: SourceFiles, tests: readonly string[]): Suite[] {
  const folders = new Set(tests.flatMap((path) => /^[^./][^/]*(?=\/)/.exec(path) ?? []));
  return [...folders].flatMap((folder) => {
    const inFolder = (command: string): string => `(cd ${shellWord(folder)} && ${command})`;
    return detect(files.within(folder), below(folder, tests))
      .filter(({ hasTests }) => hasTests)
      .map(({ gate, setup }) => ({ gate: inFolder(gate), setup: setup && inFolder(setup) }));
  });
}

function join(suites: readonly Suite[]): Suite | undefined {
  if (suites.length === 0) return undefined;
  const setups = suites.flatMap(({ setup }) => setup ?? []);
  return {
    gate: suites.map(({ gate }) => gate).join(" && "),
    setup: setups.length > 0 ? setups.join(" && ") : undefined,
  };
}
