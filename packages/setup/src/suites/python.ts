import { posix } from "node:path";
import { shellWord } from "@pawl/text";
import type { SourceFiles } from "../source-files.js";
import { pythonInstall } from "./python-install.js";
import type { Candidate, Detector, Suite } from "./suite.js";

const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|\.?pytest\.(ini|toml)|tox\.ini|Pipfile|manage\.py|conftest\.py|[\w-]*requirements[\w/-]*\.txt)$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;

/** pytest, or the standard runner for a project that has no use for pytest. */
export const pythonSuite: Detector = (files, tests) =>
  files.paths.some((path) => MANIFEST.test(path)) ? describeSuite(files, tests) : undefined;

/** Python needs no manifest, so tests alone make a suite where nothing else does. */
export function looseSuite(files: SourceFiles, tests: readonly string[]): Suite | undefined {
  const suite = describeSuite(files, tests);
  return suite && { gate: suite.gate };
}

function describeSuite(files: SourceFiles, testFiles: readonly string[]): Candidate | undefined {
  const tests = testFiles.filter((path) => TEST_FILE.test(path));
  const manifests = files.paths.filter((path) => MANIFEST.test(path));
  const config = manifests.map((path) => `${path}\n${files.read(path)}`).join("\n");
  const namesPytest = /pytest|^conftest\.py$/m.test(config);
  if (tests.length === 0 && !namesPytest) return undefined;

  const isStandard = (path: string): boolean =>
    /^(import|from) +(unittest|django\.test)\b/m.test(files.read(path)) &&
    !/\bpytest\b|^def test/m.test(files.read(path));
  const standard = !namesPytest && tests.every(isStandard) && standardRunner(files, tests);
  // Otherwise the tests would find no package, or an installed copy in place of the work.
  const needsSource = hasSourceLayout(files) && !/^\s*pythonpath\s*=/m.test(config);
  const pytest = `-m pytest${needsSource ? " -o pythonpath=src" : ""}`;
  const setup = pythonInstall(files, !standard);
  return {
    gate: `${interpreter(files, setup !== undefined)} ${standard || pytest}`,
    setup,
    hasTests: tests.length > 0,
    runner: /\b(pytest|unittest|manage\.py test)\b/i,
  };
}

/** A room activates `.venv` or `venv` at its root, so the gate needs no `uv run` or `poetry run`. */
function interpreter(files: SourceFiles, hasSetup: boolean): string {
  const names = hasSetup ? [".venv"] : files.virtualenvs();
  const isActivated = files.isRoot && names.some((name) => /^\.?venv$/.test(name));
  return isActivated || names.length === 0 ? "python3" : shellWord(`${names[0]}/bin/python`);
}

/** `unittest` looks only in packages, so it is used where one folder holds all the tests. */
function standardRunner(files: SourceFiles, tests: readonly string[]): string | undefined {
  if (files.has("manage.py")) return "manage.py test";
  const [folder = ".", ...others] = new Set(tests.map((path) => posix.dirname(path)));
  const isFound = tests.every((path) => posix.basename(path).startsWith("test"));
  if (others.length > 0 || !isFound || hasSourceLayout(files)) return undefined;
  const top = files.has(`${folder}/__init__.py`) ? " -t ." : "";
  return `-m unittest discover -s ${shellWord(folder)}${top}`;
}

function hasSourceLayout(files: SourceFiles): boolean {
  return !files.has("src/__init__.py") && files.paths.some((path) => /^src\/.*\.py$/.test(path));
}
