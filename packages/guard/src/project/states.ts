import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Env } from "../host.js";
import { listStateFolders, type StateFolder } from "../identity/list.js";
import { stateName } from "../identity/names.js";
import { folderId, readOwner, readOwners, writeOwner } from "../identity/owner.js";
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

/** Notes whose a place's state is, and gives the function that records it again once that was emptied. */
export function rememberOwner({ repoDir, host }: Place): () => void {
  const [home, name] = [stateHome(host.env), basename(repoDir)];
  const owner = readOwner(home, name);
  return () => owner && writeOwner(home, name, owner);
}

/** Where the worktree that was once at `root` is now. */
export function currentRoot({ repoDir, host }: Place, root: string): string {
  const worktrees = readOwner(stateHome(host.env), basename(repoDir))?.worktrees ?? [];
  if (worktrees.some((each) => each.root === root)) return root;
  return worktrees.find(({ formerRoots }) => formerRoots.includes(root))?.root ?? root;
}
