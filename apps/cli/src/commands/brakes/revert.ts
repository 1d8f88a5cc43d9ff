import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import { findCommit, queryGit, splitEntries } from "@pawl/git";
import { plain } from "@pawl/text";
import { execa } from "execa";

/** A revert that waits on a branch, or with `conflicts` one that a person must make there. */
export interface Revert {
  readonly branch: string;
  readonly command: string;
  readonly files: readonly string[];
  readonly conflicts: readonly string[];
}

/**
 * Makes a branch from HEAD that reverts a commit, and commits a record beside it. It works in a
 * worktree of its own and runs no hook, so the person's files and index stay as they are.
 */
export async function prepareRevert(
  root: string,
  commit: string,
  recordOf: (revert: Revert) => { readonly path: string; readonly text: string },
): Promise<Revert> {
  const branch = freeBranch(root, `pawl/revert-${commit.slice(0, 8)}`);
  const isMerge = findCommit(root, `${commit}^2`) !== undefined;
  const args = ["revert", ...(isMerge ? ["-m", "1"] : []), commit];
  const files = splitEntries(
    queryGit(["show", "--format=", "--name-only", "-z", "--first-parent", commit], root),
  );
  const dir = mkdtempSync(join(tmpdir(), "pawl-revert-"));
  try {
    await git(root, ["worktree", "add", "--detach", dir, "HEAD"]);
    const conflicts = await git(dir, [...args, "--no-commit"]).then(
      () => [],
      (error: unknown) => {
        const unmerged = splitEntries(
          queryGit(["diff", "--name-only", "-z", "--diff-filter=U"], dir),
        );
        if (unmerged.length === 0) throw error;
        return unmerged;
      },
    );
    if (conflicts.length > 0) await git(dir, ["reset", "--hard"]);
    else await git(dir, ["commit", "--allow-empty", "--no-edit"]);

    const revert = { branch, command: `git ${args.join(" ")}`, files, conflicts };
    const { path, text } = recordOf(revert);
    // Straight into the index, so that no link in the tree can lead the write elsewhere.
    const blob = await git(dir, ["hash-object", "-w", "--stdin"], text);
    await git(dir, ["update-index", "--add", "--cacheinfo", `100644,${blob},${path}`]);
    await git(dir, ["commit", "-m", `Record the incident with ${commit.slice(0, 8)}`]);
    await git(dir, ["branch", branch]);
    return revert;
  } finally {
    await git(root, ["worktree", "remove", "--force", dir]).catch(() => undefined);
    rmSync(dir, { recursive: true, force: true });
  }
}

function freeBranch(root: string, wanted: string, count = 1): string {
  const name = count === 1 ? wanted : `${wanted}-${count}`;
  const isTaken = findCommit(root, `refs/heads/${name}`);
  return isTaken ? freeBranch(root, wanted, count + 1) : name;
}

async function git(cwd: string, args: readonly string[], input = ""): Promise<string> {
  const result = await execa("git", ["-c", "core.hooksPath=/dev/null", ...args], {
    cwd,
    input,
    reject: false,
  });
  if (!result.failed) return result.stdout;
  throw new PawlError(
    `Agents are paused, but \`git ${args[0]}\` failed: ${plain(result.stderr, { maxLength: 600 })}`,
  );
}
