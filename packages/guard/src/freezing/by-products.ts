import { dirname } from "node:path";
import { queryGit } from "@pawl/git";
import type { Scope } from "@pawl/oracle";
import { foldersAbove, type GuardedPaths } from "../project/guarded-paths.js";

/**
 * The files that a new freeze takes in. What git ignores inside an append-only folder or under
 * `test_paths`, such as `e2e/node_modules`, is left out: every install or test run rewrites it.
 */
export function scopeToFreeze(root: string, paths: GuardedPaths): Scope {
  const { frozen, appendOnly, tests, protected: fixed, gateFiles, holdout } = paths;
  const byProducts = new Set(
    outermost(ignoredEntries(root)).filter(
      (entry) => tests.has(entry) || appendOnly.paths.has(`${dirname(entry)}/`),
    ),
  );
  const isWanted = (path: string): boolean =>
    ![path, ...foldersAbove(path)].some((each) => byProducts.has(each)) ||
    [fixed, gateFiles, holdout].some((set) => set.has(path));
  return {
    ...frozen,
    includes: (path) => frozen.includes(path) && isWanted(path),
    covers: (folder) =>
      frozen.covers(folder) ||
      ((appendOnly.paths.has(folder) || tests.has(folder)) && isWanted(folder)),
  };
}

/** The untracked files that git ignores. A folder, with its final `/`, stands for all it holds. */
function ignoredEntries(root: string): string[] {
  const flags = ["-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return (queryGit(["ls-files", ...flags], root) ?? "").split("\0").filter(Boolean);
}

function outermost(entries: readonly string[]): string[] {
  const kept: string[] = [];
  for (const entry of entries.toSorted()) {
    const last = kept.at(-1);
    if (!(last?.endsWith("/") && entry.startsWith(last))) kept.push(entry);
  }
  return kept;
}
