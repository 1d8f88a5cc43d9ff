import { existsSync } from "node:fs";
import type { Repository } from "@pawl/git";
import { hasSealed, sealedFolder } from "@pawl/oracle";
import { withLock } from "@pawl/state";
import { anchor } from "./anchor.js";
import type { FoundState } from "./find-state.js";
import { mergeInto } from "./merge-folder.js";
import { type OwnedWorktree, writeOwner } from "./owner.js";
import { type Plan, planIdentity } from "./plan.js";
import { readPointer, readReleaseMarker, writePointer } from "./pointer.js";
import { relocateRecords } from "./relocate.js";

/**
 * Ties a repository to the state that was found for it, and has that state's paths follow a move.
 * The owner record is written after what it vouches for, so a kill only repeats the work.
 */
export function settle(repo: Repository, home: string, chosen: FoundState): Plan {
  const { name } = chosen;
  const repoDir = `${home}/repos/${name}`;
  return withLock(`${repoDir}/lock`, () => {
    const plan = planIdentity(repo, home, chosen);
    if (plan.repository !== name) return plan;
    const dirs = plan.owner.worktrees.map((each) => `${home}/worktrees/${each.name}`);
    for (const dir of [repoDir, ...dirs]) relocateRecords(dir, plan.moves);
    // Pawl 0.1 kept a seal for each worktree. The main one comes first, so its versions judge.
    for (const dir of dirs) mergeInto(sealedFolder({ dir }), sealedFolder({ dir: repoDir }));
    writeOwner(home, name, plan.owner);
    writePointers(repo, home, plan);
    anchor(repoDir, repo.commonDir);
    return plan;
  });
}

/** Whether `settle` has anything to record. */
export function isSettled({ before, owner }: Plan): boolean {
  return JSON.stringify({ ...before, version: undefined }) === JSON.stringify(owner);
}

function writePointers({ commonDir }: Repository, home: string, plan: Plan): void {
  const { repository, present } = plan;
  const { isCopy } = plan.found;
  const sealed =
    hasSealed({ dir: `${home}/repos/${repository}` }) ||
    (!isCopy && readPointer(commonDir)?.sealed);
  const isFrozen = ({ name, root, gitDir }: OwnedWorktree): boolean => {
    if (existsSync(`${home}/worktrees/${name}/freeze.json`)) return true;
    const pointer = readPointer(gitDir);
    if (pointer === undefined) return !isCopy && readReleaseMarker(gitDir) === root;
    return (
      pointer.worktree === name &&
      pointer.frozen !== undefined &&
      (pointer.frozen === root || plan.before !== undefined)
    );
  };
  // A copy of a linked worktree shares its git folder, whose pointer stays the original's.
  const firsts = present.filter((each) => present.find(({ id }) => id === each.id) === each);
  for (const each of firsts) {
    writePointer(each.gitDir, {
      repository,
      worktree: each.name,
      frozen: isFrozen(each) ? each.root : undefined,
      sealed: (each.gitDir === commonDir && sealed) || undefined,
    });
  }
  if (!firsts.some(({ gitDir }) => gitDir === commonDir))
    writePointer(commonDir, { ...readPointer(commonDir), repository, sealed: sealed || undefined });
}
