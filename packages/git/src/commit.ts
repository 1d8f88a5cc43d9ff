import { queryGit } from "./query.js";

/** The id of the commit that any name git knows stands for, if there is one. */
export function findCommit(root: string, name: string): string | undefined {
  return queryGit(["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`], root)?.trim();
}

/** The newest commit that two revisions share. Where either is missing, there is none. */
export function mergeBase(dir: string, one?: string, other?: string): string | undefined {
  return one && other && queryGit(["merge-base", "--end-of-options", one, other], dir)?.trim();
}

/** Whether one revision is the other, or in its history. A name that git does not know is neither. */
export function isAncestor(dir: string, older: string, newer: string): boolean {
  const query = ["merge-base", "--is-ancestor", "--end-of-options", older, newer];
  return queryGit(query, dir) !== undefined;
}

/** The commits of the stashes, from `stash@{0}` on. */
export function listStashes(dir: string): string[] {
  return (
    queryGit(["rev-list", "--walk-reflogs", "refs/stash", "--"], dir)
      ?.split("\n")
      .filter(Boolean) ?? []
  );
}
