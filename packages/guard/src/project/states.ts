import { existsSync } from "node:fs";
import { basename } from "node:path";
import { writeAtomically } from "@pawl/state";
import type { Env } from "../host.js";
import { listStateFolders, type StateFolder } from "../identity/list.js";
import { stateName } from "../identity/names.js";
import { folderId, readOwner, readOwners } from "../identity/owner.js";
import { writePointer } from "../identity/pointer.js";
import { rootFile, settle } from "../identity/settle.js";
import { type Place, stateHome } from "./place.js";

/** Each repository's and worktree's folder of state, and whether what it belongs to is still there. */
export function listStates(env: Env): StateFolder[] {
  return listStateFolders(stateHome(env));
}

/** Whether this very folder was the root of a frozen worktree, whatever has become of its git folder. */
export function wasFrozenRoot(folder: string, env: Env): boolean {
  const home = stateHome(env);
  const known = [...readOwners(home).values()].flatMap((owner) => owner?.worktrees ?? []);
  const [id, usual] = [folderId(folder), stateName(folder)];
  const names = known.filter(({ rootId }) => rootId === id).map(({ name }) => name);
  if (!known.some(({ name }) => name === usual)) names.push(usual);
  return names.some((name) => existsSync(`${home}/worktrees/${name}/freeze.json`));
}

/** Ties a place to its state again, after that was emptied and whatever its pointer now says. */
export function reclaimState({ repo, repoDir, dir, host }: Place): void {
  const [name, worktree] = [basename(repoDir), basename(dir)];
  writePointer(repo.gitDir, { repository: name, worktree });
  settle(repo, stateHome(host.env), { name, lastSeen: repo.commonDir });
}

/** Gives a file from which a shell can read where the worktree is, also after it has moved. */
export function keepRootFile({ dir, root, claim }: Place): string {
  claim();
  writeAtomically(rootFile(dir), root);
  return rootFile(dir);
}

/** Where the worktree that was once at `root` is now. */
export function currentRoot({ repoDir, host }: Place, root: string): string {
  const worktrees = readOwner(stateHome(host.env), basename(repoDir))?.worktrees ?? [];
  if (worktrees.some((each) => each.root === root)) return root;
  return worktrees.find(({ formerRoots }) => formerRoots.includes(root))?.root ?? root;
}
