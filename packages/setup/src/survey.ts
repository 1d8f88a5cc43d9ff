import type { PathSet } from "@pawl/core";
import { listFiles } from "@pawl/oracle";
import { readPackageJson } from "./package-json.js";
import { readSourceFiles } from "./source-files.js";
import { findSuite } from "./suites/find-suite.js";
import { readPyproject } from "./suites/python-install.js";
import type { Suite } from "./suites/suite.js";
import { findTests } from "./tests/find-tests.js";
import { findHeldOutFolders } from "./tests/held-out-folders.js";

/** What `pawl init` finds in a repository. */
export interface Survey {
  /** Patterns that cover its tests, those beside the code too, and no product file. */
  readonly testPatterns: readonly string[];
  readonly testFiles: number;
  /** Patterns for its held-out tests, or none if the default covers them. */
  readonly heldOutPatterns: readonly string[];
  /** How its tests are run, if its files say. */
  readonly suite: Suite | undefined;
  /** What kept it from finding more, each with its fix. */
  readonly problems: readonly string[];
}

/** Looks through the files that git does not ignore, and runs nothing. */
export function surveyRepository(root: string): Survey {
  const files = readSourceFiles(root);
  const tests = findTests(files);
  const broken = [
    files.has("package.json") &&
      !readPackageJson(files, "package.json") &&
      "package.json is not a JSON object",
    !readPyproject(files) && "pyproject.toml is not valid TOML",
  ].filter((each) => each !== false);
  return {
    problems: broken.map(
      (each) => `${each}, so it was not read. Mend it, then check [gate] and [workspace].`,
    ),
    testPatterns: tests.patterns,
    testFiles: tests.files.length,
    heldOutPatterns: findHeldOutFolders(root, tests.files),
    suite: findSuite(files, tests.files),
  };
}

/** The files that a denylist matches, ignored ones such as `.env` too. */
export function listDenylisted(root: string, denylist: PathSet): string[] {
  return listFiles(root, { includes: denylist.has, covers: () => false, bases: [] });
}
