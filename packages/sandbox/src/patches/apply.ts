import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { PawlError } from "@pawl/core";
import { type GitOptions, joinEntries, queryGit, runGit, splitEntries } from "@pawl/git";
import { encodeNames, statIfAny } from "@pawl/state";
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

/**
 * Applies a patch to the files on disk, wholly or not at all. Nothing is staged. `git apply` removes
 * a file before it writes the new one, so all are first written aside, and then moved into place.
 */
export function applyPatch(root: string, patch: Uint8Array): void {
  const preview = previewPatch(root, patch);
  if (preview.kind !== "applies") {
    const problem = preview.kind === "applied" ? "it is applied already" : preview.problem;
    throw new PawlError(`The patch does not apply: ${problem}`);
  }
  const changed = (filter: string): string[] => {
    const compare = ["diff-tree", "-r", "-z", "--name-only", "--no-renames"];
    return splitEntries(
      runGit([...compare, `--diff-filter=${filter}`, preview.before, preview.after], root),
    );
  };
  const [removed, written] = [changed("D"), changed("d")];
  const aside = mkdtempSync(join(root, ".pawl-"));
  try {
    const options = { ...given(joinEntries(written)), indexFile: join(aside, "index") };
    runGit(["read-tree", preview.after], root, { ...options, input: undefined });
    runGit(["checkout-index", `--prefix=${aside}/files/`, "-z", "--stdin"], root, options);
    for (const path of removed) remove(root, path);
    for (const path of written) moveIn(join(aside, "files", path), join(root, path));
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}

/** As git does, it also removes the folders that are left empty. */
function remove(root: string, path: string): void {
  rmSync(encodeNames(join(root, path)));
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    const at = encodeNames(join(root, folder));
    if (readdirSync(at).length > 0) return;
    rmdirSync(at);
  }
}

function moveIn(from: string, to: string): void {
  const [before, after] = [statIfAny(to), statIfAny(from)];
  // A submodule is checked out as an empty folder.
  if (before?.isDirectory() && after?.isDirectory()) return;
  // Git knows only whether a file is executable, and a private one must stay private.
  if (before?.isFile() && after?.isFile() && (before.mode & 0o100) === (after.mode & 0o100))
    chmodSync(encodeNames(from), before.mode);
  mkdirSync(encodeNames(dirname(to)), { recursive: true });
  renameSync(encodeNames(from), encodeNames(to));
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
