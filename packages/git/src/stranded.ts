// A linked worktree names its repository by an absolute path, so it is cut off when that moves.
import { dirname, resolve } from "node:path";
import { PawlError } from "@pawl/core";
import { statIfAny } from "@pawl/state";
import { readTextIfAny } from "./files.js";

/** Whether a folder is the root of a linked worktree whose git folder is not where it says. */
export function isStranded(folder: string): boolean {
  if (!statIfAny(`${folder}/.git`)?.isFile()) return false;
  const [, gitDir] =
    /^gitdir: (.+\/worktrees\/.+)/.exec(readTextIfAny(`${folder}/.git`) ?? "") ?? [];
  return gitDir !== undefined && statIfAny(resolve(folder, gitDir)) === undefined;
}

/** Throws if a path lies in such a worktree. It would pass for a part of the checkout around it. */
export function refuseStranded(path: string): void {
  let folder = resolve(path);
  while (folder !== dirname(folder) && statIfAny(`${folder}/.git`) === undefined)
    folder = dirname(folder);
  if (!isStranded(folder)) return;
  throw new PawlError(
    `The worktree ${folder} has lost its link to its repository. ` +
      "If either was moved, run `git worktree repair` in the repository, with this worktree's path.",
  );
}
