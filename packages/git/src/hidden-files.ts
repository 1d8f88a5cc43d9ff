import { readFileSync, rmSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { encodeNames, writeAtomically } from "@pawl/state";
import { kindOf } from "./files.js";
import { findRepository } from "./repository.js";
import { joinEntries, runGit, splitEntries } from "./run.js";
import { listedFile } from "./tree/git-tree.js";
import type { TreeFile } from "./tree/tree.js";

/** One path of the index. */
export interface IndexEntry extends TreeFile {
  /** Whether it is marked `skip-worktree`, so that git does not look at the disk for it. */
  readonly isSkipped: boolean;
  readonly isUnmerged: boolean;
}

/** The index, by path. */
export function readIndex(root: string): Map<string, IndexEntry> {
  const entries = splitEntries(runGit(["ls-files", "-z", "-t", "--stage"], root));
  return new Map(entries.map((entry) => parseIndexEntry(root, entry)));
}

/** Reads "<tag> <mode> <id> <stage>\t<path>", as `git ls-files -t --stage` prints it. */
function parseIndexEntry(root: string, entry: string): [string, IndexEntry] {
  const tab = entry.indexOf("\t");
  const [tag, mode, id, stage] = entry.slice(0, tab).split(" ");
  const file = listedFile(root, mode, id) as TreeFile;
  return [entry.slice(tab + 1), { ...file, isSkipped: tag === "S", isUnmerged: stage !== "0" }];
}

/**
 * The tracked files that `hideFiles` has hidden. While one is marked `skip-worktree` and is not on
 * disk, a reader of the worktree takes it to be as the index has it. Starts no process.
 */
export function listHidden(root: string): Set<string> {
  const list = listPath(root);
  return new Set(kindOf(list) === "file" ? splitEntries(readFileSync(list)) : []);
}

/** Has git overlook tracked files, so that they can leave the disk and be no deletion. */
export function hideFiles(root: string, paths: readonly string[]): void {
  writeList(root, [...listHidden(root), ...paths]);
  mark(root, "--skip-worktree", paths);
}

/** Has git look at tracked files again. Those that are `restored` are written from the index. */
export function showFiles(
  root: string,
  paths: readonly string[],
  restored: readonly string[] = [],
): void {
  mark(root, "--no-skip-worktree", paths);
  if (restored.length > 0)
    runGit(["checkout-index", "-f", "-u", "-z", "--stdin"], root, { input: joinEntries(restored) });
}

/** Forgets that files were hidden. It comes last, so that a call that was killed can be repeated. */
export function forgetHidden(root: string): void {
  rmSync(listPath(root), { force: true });
}

function mark(root: string, flag: string, paths: readonly string[]): void {
  if (paths.length > 0)
    runGit(["update-index", flag, "-z", "--stdin"], root, { input: joinEntries(paths) });
}

function writeList(root: string, paths: readonly string[]): void {
  if (paths.length > 0)
    writeAtomically(listPath(root), encodeNames(joinEntries([...new Set(paths)])));
}

// It lies beside the index that it describes, so it outlasts Pawl's state and a move of the folder.
function listPath(root: string): string {
  const repo = findRepository(root);
  if (repo === undefined) throw new PawlError(`${root} is not in a git repository.`);
  return `${repo.gitDir}/pawl-hidden`;
}
