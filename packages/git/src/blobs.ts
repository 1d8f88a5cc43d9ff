import { lstatSync } from "node:fs";
import { encodeNames } from "@pawl/state";
import { queryGit } from "./query.js";
import { splitEntries } from "./run.js";

// Past these, hashing would hold up a call, and a filter such as Git LFS would copy much.
const MAX_FILES = 2_000;
const MAX_BYTES = 4 * 1024 * 1024;

const UNDER_WAY = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

/**
 * The ids that git would give some files of a worktree, with its filters and line endings applied.
 * Links and large files have none, nor have files past the first 2,000.
 */
export function hashWorkFiles(root: string, paths: readonly string[]): Map<string, string> {
  const files = paths.slice(0, MAX_FILES).filter((path) => isHashed(`${root}/${path}`));
  if (files.length === 0) return new Map();
  // With this start, git takes no name for a quoted one.
  const input = files.map((path) => `./${path}\n`).join("");
  const ids = queryGit(["hash-object", "--stdin-paths"], root, { input })?.split("\n") ?? [];
  return new Map(files.flatMap((path, at) => (ids[at] ? [[path, ids[at]]] : [])));
}

/**
 * The ids of the contents that git can write again: those in `HEAD`, and what it wrote for a merge,
 * rebase, cherry-pick or revert that has stopped at a conflict.
 */
export function readCommittedBlobs(root: string): Set<string> {
  const input = [...UNDER_WAY, "AUTO_MERGE"].map((name) => `${name}^{tree}\n`).join("");
  const found = queryGit(["cat-file", "--batch-check"], root, { input })?.split("\n") ?? [];
  const isThere = (line = ""): boolean => line.includes(" tree ");
  // A stash that conflicts leaves `AUTO_MERGE` too, and may have been dropped since.
  const isMerging = found.slice(0, UNDER_WAY.length).some(isThere);
  const entries = ["HEAD", ...(isMerging ? ["AUTO_MERGE"] : [])].flatMap((tree) =>
    splitEntries(queryGit(["ls-tree", "-rz", "--full-tree", tree], root)),
  );
  return new Set(entries.map((entry) => entry.split(/[ \t]/, 3)[2] ?? ""));
}

function isHashed(path: string): boolean {
  try {
    const stats = lstatSync(encodeNames(path));
    return stats.isFile() && stats.size <= MAX_BYTES && !/[\r\n]/.test(path);
  } catch {
    return false;
  }
}
