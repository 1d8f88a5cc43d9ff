import { existsSync } from "node:fs";
import { escapePattern } from "@pawl/core";

const DEFAULT = "tests/holdout/";
const TEST_FOLDER = /^(.*?\/)??(tests?|specs?|__tests__)(?=\/)/;
const NAMES = ["holdout", "heldout", "held-out", "held_out"];

/**
 * The `holdout_paths` of a project whose held-out tests are not all in the default folder, as when
 * its tests are in `test/`. It looks at the disk, because git often ignores them.
 */
export function findHeldOutFolders(root: string, paths: readonly string[]): string[] {
  const homes = new Set([
    "test",
    "tests",
    "spec",
    ...paths.flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? []),
  ]);
  const others = [...homes]
    .flatMap((home) => NAMES.map((name) => `${home}/${name}`))
    .filter((folder) => existsSync(`${root}/${folder}/`))
    .map((folder) => `${escapePattern(folder)}/`)
    .filter((pattern) => pattern !== DEFAULT);
  return others.length === 0 ? [] : [DEFAULT, ...others.sort()];
}
