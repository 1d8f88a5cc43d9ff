import { existsSync } from "node:fs";
import { basename } from "node:path";
import { namesIn } from "@pawl/state";
import type { StateFolder } from "../identity/list.js";
import { folderId, type OwnedWorktree, readOwner } from "../identity/owner.js";
import { readPointer } from "../identity/pointer.js";

const ONLY_COPIES = /^(set-aside|sealed-v1)$/;

/**
 * What can go of the state of a worktree that git has removed: all but the files that have no other
 * copy. A worktree that git still lists may only have been moved, and keeps its freeze.
 */
export function findRemains(
  home: string,
  folder: StateFolder,
  all: readonly StateFolder[],
): string[] {
  const { name, dir, repoDir, path, presence } = folder;
  const isRepositoryThere = all.some((each) => each.dir === repoDir && each.presence === "present");
  if (presence !== "gone" || repoDir === undefined || !isRepositoryThere) return [];
  const owner = readOwner(home, basename(repoDir));
  const owned = owner?.worktrees.find((each) => each.name === name);
  const isRemoved = owned
    ? owned.gitDir !== owner?.commonDir && !isKnownToGit(owned)
    : !existsSync(`${path}/.git`);
  if (!isRemoved) return [];

  const names = namesIn(dir);
  if (!names.some((each) => ONLY_COPIES.test(each) && namesIn(`${dir}/${each}`).length > 0))
    return [dir];
  // State from Pawl 0.1 is known by its baseline alone.
  const isKept = (each: string): boolean =>
    ONLY_COPIES.test(each) || each.startsWith("seal") || (!owned && each === "baseline.json");
  return names.filter((each) => !isKept(each)).map((each) => `${dir}/${each}`);
}

function isKnownToGit({ name, gitDir, id }: OwnedWorktree): boolean {
  return folderId(gitDir) === id || readPointer(gitDir)?.worktree === name;
}
