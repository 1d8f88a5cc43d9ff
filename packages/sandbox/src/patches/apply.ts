import { join } from "node:path";
import { PawlError } from "@pawl/core";
import { type GitOptions, joinEntries, queryGit, runGit, splitEntries } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { outsideGit } from "../environment.js";
import { throwAwayFolder } from "../folders.js";

/** What applying a patch to the files on disk would do. */
export type PatchPreview =
  /** Two git trees that hold only the files it touches: as they are, and as they would be. */
  | { readonly kind: "applies"; readonly before: string; readonly after: string }
  | { readonly kind: "applied" }
  | { readonly kind: "conflicts"; readonly problem: string };

const APPLY = ["apply", "--whitespace=nowarn"];

/**
 * Tries a patch without changing a file. Git itself reads the patch, so what is judged is what
 * `applyPatch` would do. Bytes that are no patch are an error.
 */
export function previewPatch(root: string, patch: Uint8Array): PatchPreview {
  const paths = pathsIn(root, patch);
  try {
    runGit([...APPLY, "--check"], root, given(patch));
  } catch (error) {
    const isApplied = queryGit([...APPLY, "--check", "--reverse"], root, given(patch)) === "";
    return isApplied ? { kind: "applied" } : { kind: "conflicts", problem: complaint(error) };
  }
  const scratch = throwAwayFolder();
  const git = (args: readonly string[], input?: GitOptions["input"]): string =>
    `${runGit(args, root, { ...given(input), indexFile: join(scratch.path, "index") })}`.trim();
  try {
    const present = paths.filter((path) => statIfAny(join(root, path))?.isDirectory() === false);
    git(["update-index", "--add", "-z", "--stdin"], joinEntries(present));
    const before = git(["write-tree"]);
    git([...APPLY, "--cached"], patch);
    return { kind: "applies", before, after: git(["write-tree"]) };
  } finally {
    scratch.release();
  }
}

/** Applies a patch to the files on disk, wholly or not at all. Nothing is staged. */
export function applyPatch(root: string, patch: Uint8Array): void {
  runGit(APPLY, root, given(patch));
}

// The checkout's filters apply, and one such as Git LFS may need any of the user's variables.
function given(input: GitOptions["input"]): GitOptions {
  return { input, env: outsideGit(process.env) };
}

// Of a rename git lists only the new name, which in reverse is the old one.
function pathsIn(root: string, patch: Uint8Array): string[] {
  try {
    const rows = [[], ["--reverse"]].flatMap((direction) =>
      splitEntries(runGit([...APPLY, "--numstat", "-z", ...direction], root, { input: patch })),
    );
    return [...new Set(rows.map((row) => row.replace(/^\S+\t\S+\t/, "")))];
  } catch (error) {
    throw new PawlError(`git cannot read this patch: ${complaint(error)}`);
  }
}

function complaint(error: unknown): string {
  return String((error as Error).cause);
}
