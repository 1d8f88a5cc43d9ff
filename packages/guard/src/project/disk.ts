import { lstatSync, readlinkSync, type Stats } from "node:fs";
import { foldPath, pathWithin, resolvePath } from "@pawl/core";
import { encodeNames } from "@pawl/state";
import type { Place } from "./place.js";

/** `lstat`, for a path that an agent chose: one that no file can have simply has no file. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(encodeNames(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A symlink's target. Any other path has none. */
export function readLink(path: string): string | undefined {
  return statOf(path)?.isSymbolicLink() ? readlinkSync(encodeNames(path)) : undefined;
}

/** Follows the symlinks in a path, as far as it exists. */
export function realPath(path: string, followLast = true): string {
  return resolvePath(path, readLink, followLast);
}

/** The name that policies know a path by: relative when it is in the worktree, else absolute. */
export function nameIn({ root, repo }: Pick<Place, "root" | "repo">, path: string): string {
  return foldPath(pathWithin(root, path, repo.ignoreCase) ?? path);
}
