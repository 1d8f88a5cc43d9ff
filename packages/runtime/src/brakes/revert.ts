import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, PawlError } from "@pawl/core";
import { findCommit, queryGit, runGit, splitEntries } from "@pawl/git";
import type { Env, Place } from "@pawl/guard";
import { plain } from "@pawl/text";

/** A revert that waits on a branch, or with `conflicts` one that a person must make there. */
export interface Revert {
  readonly branch: string;
  readonly command: string;
  readonly files: readonly string[];
  readonly conflicts: readonly string[];
}

const MISDIRECTS_GIT = /^GIT_(?:DIR|COMMON_DIR|WORK_TREE|INDEX_FILE)$/;

/**
 * Makes a branch from HEAD that reverts a commit, and commits a record beside it. It works in a
 * worktree of its own and runs no hook, so the person's files and index stay as they are.
 */
export function prepareRevert(
  { root, host }: Place,
  commit: string,
  recordOf: (revert: Revert) => { readonly path: string; readonly text: string },
): Revert {
  const git = gitAsPerson(host.env);
  const branch = freeBranch(root, `pawl/revert-${commit.slice(0, 8)}`);
  const isMerge = findCommit(root, `${commit}^2`) !== undefined;
  const args = ["revert", ...(isMerge ? ["-m", "1"] : []), commit];
  const files = splitEntries(
    queryGit(["show", "--format=", "--name-only", "-z", "--first-parent", commit], root),
  );
  const dir = mkdtempSync(join(tmpdir(), "pawl-revert-"));
  try {
    git(root, ["worktree", "add", "--detach", dir, "HEAD"]);
    const conflicts = conflictsOf(dir, () => git(dir, [...args, "--no-commit"]));
    if (conflicts.length > 0) git(dir, ["reset", "--hard"]);
    else git(dir, ["commit", "--allow-empty", "--no-edit"]);

    const revert = { branch, command: `git ${args.join(" ")}`, files, conflicts };
    const { path, text } = recordOf(revert);
    // Straight into the index, so that no link in the tree can lead the write elsewhere.
    const blob = git(dir, ["hash-object", "-w", "--stdin"], text);
    git(dir, ["update-index", "--add", "--cacheinfo", `100644,${blob},${path}`]);
    git(dir, ["commit", "-m", `Record the incident with ${commit.slice(0, 8)}`]);
    git(dir, ["branch", branch]);
    return revert;
  } finally {
    queryGit(["worktree", "remove", "--force", dir], root);
    rmSync(dir, { recursive: true, force: true });
  }
}

function freeBranch(root: string, wanted: string, count = 1): string {
  const name = count === 1 ? wanted : `${wanted}-${count}`;
  const isTaken = findCommit(root, `refs/heads/${name}`);
  return isTaken ? freeBranch(root, wanted, count + 1) : name;
}

/** The files that a revert left unmerged. Any other failure is thrown. */
function conflictsOf(dir: string, revert: () => void): string[] {
  try {
    revert();
    return [];
  } catch (error) {
    const unmerged = splitEntries(queryGit(["diff", "--name-only", "-z", "--diff-filter=U"], dir));
    if (unmerged.length === 0) throw error;
    return unmerged;
  }
}

/** The commits are the person's, so git gets the variables that name them and reach their signing key. */
function gitAsPerson(given: Env): (cwd: string, args: readonly string[], input?: string) => string {
  const env = Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) =>
      value === undefined || MISDIRECTS_GIT.test(name) ? [] : [[name, value]],
    ),
  );
  return (cwd, args, input) => {
    try {
      return runGit(args, cwd, { env, input }).toString().trim();
    } catch (error) {
      const said = error instanceof PawlError ? String(error.cause) : messageOf(error);
      throw new PawlError(
        `Agents are paused, but \`git ${args[0]}\` failed: ${plain(said, { maxLength: 600 })}`,
      );
    }
  };
}
