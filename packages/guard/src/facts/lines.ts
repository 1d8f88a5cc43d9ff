// Work keeps most of its lines through an edit, a move or a merge, where times and hashes change.
import { queryGit, readTextIfAny, type TreeChange } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import type { FoundFile } from "../records/found-work.js";

// A larger file is data.
const MAX_BYTES = 1024 * 1024;

/** The lines of a file on disk, without their indentation. Anything but a small file has none. */
export function linesOnDisk(path: string): string[] {
  const stats = statOf(path);
  return stats?.isFile() && stats.size <= MAX_BYTES ? linesOf(readTextIfAny(path)) : [];
}

/** The lines of what git knows by a name such as `HEAD:src/app.js`. */
export function linesInGit(root: string, object: string | undefined): string[] {
  return linesOf(object && queryGit(["cat-file", "blob", "--end-of-options", object], root));
}

/** The lines of a file as it was found, if it was saved and is small. */
export function linesFound({ store }: Project, { copy }: FoundFile): string[] | undefined {
  if (copy === undefined || store.sizeOf(copy) > MAX_BYTES) return undefined;
  return linesOf(store.readText(copy));
}

/** The lines that a change in a commit brought into its file. */
export function linesAdded(root: string, { before, after }: TreeChange): string[] {
  return without(linesInGit(root, after?.id), linesInGit(root, before?.id));
}

/** The lines that are not among the others. */
export function without(lines: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line));
}

/** Whether there is some work, and a text has at least half of its lines. */
export function holdsMost(text: readonly string[], work: readonly string[]): boolean {
  return work.length > 0 && without(work, text).length <= work.length / 2;
}

function linesOf(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
