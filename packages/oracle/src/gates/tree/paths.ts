import { pathSet } from "@pawl/core";
import { listFiles } from "../../files/walk.js";

/** The folder that holds a path. The root is `""`. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** Every folder above any of the paths, except the root. */
export function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let up = parentOf(path); up !== "" && !folders.has(up); up = parentOf(up)) folders.add(up);
  }
  return folders;
}

/** The files in a worktree that patterns name, ignored or not. */
export function filesMatching(root: string, patterns: readonly string[]): string[] {
  if (patterns.length === 0) return [];
  const { has, bases } = pathSet(patterns);
  return listFiles(root, { includes: has, covers: has, bases });
}
