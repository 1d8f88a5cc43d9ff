import { rmSync } from "node:fs";
import {
  diffTrees,
  filterTree,
  joinEntries,
  queryGit,
  readTree,
  splitEntries,
  type TreeChange,
} from "@pawl/git";
import { type BareRepository, bareGit } from "./bare-repository.js";

/** What must be changed in one tree to make another of it. */
export function compareTrees({ repo }: BareRepository, from: string, to: string): TreeChange[] {
  return from === to ? [] : diffTrees(repo.root, from, to);
}

/** A tree with these changes made. */
export function changeTree(
  bare: BareRepository,
  tree: string,
  changes: readonly TreeChange[],
): string {
  if (changes.length === 0) return treeOf(bare, tree);
  const indexFile = `${bare.dir}/scratch-index`;
  rmSync(`${indexFile}.lock`, { force: true });
  bareGit(bare, ["read-tree", tree], { indexFile });
  // The mode 0 removes a path.
  const input = joinEntries(
    changes.map(
      ({ path, before, after }) => `${after?.mode ?? 0} ${(after ?? before)?.id}\t${path}`,
    ),
  );
  bareGit(bare, ["update-index", "-z", "--index-info"], { indexFile, input });
  return bareGit(bare, ["write-tree"], { indexFile });
}

/** A tree without the paths that pass a test. */
export function pruneTree(
  bare: BareRepository,
  tree: string,
  omit: (path: string) => boolean,
): string {
  const omitted = filterTree(readTree(bare.repo.root, tree), omit);
  return changeTree(
    bare,
    tree,
    [...omitted].map(([path, before]) => ({ path, before, after: undefined })),
  );
}

function treeOf(bare: BareRepository, commit: string): string {
  return bareGit(bare, ["rev-parse", `${commit}^{tree}`]);
}

/** Makes a commit in the user's name, and moves no branch. */
export function commitTree(
  bare: BareRepository,
  tree: string,
  { parents, message, date }: { parents: readonly string[]; message: string; date?: string },
): string {
  const { name, email } = identityOf(bare);
  const env = Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, name],
      [`GIT_${role}_EMAIL`, email],
      ...(date === undefined ? [] : [[`GIT_${role}_DATE`, date]]),
    ]),
  );
  const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
  return bareGit(bare, args, { env, input: `${message}\n` });
}

/** Whom the repository commits as. */
export function identityOf({ repo }: BareRepository): { name: string; email: string } {
  const entries = splitEntries(queryGit(["config", "-z", "--get-regexp", "^user\\."], repo.root));
  const setting = (key: string): string | undefined =>
    entries
      .findLast((entry) => entry.startsWith(`${key}\n`))
      ?.slice(key.length)
      .trim();
  return { name: setting("user.name") || "Pawl", email: setting("user.email") || "pawl@localhost" };
}
