import { readFileSync, realpathSync, statSync } from "node:fs";
import { encodeNames } from "@pawl/state";

/** A file's text, or `undefined` when there is none. A folder or a pipe in its place is none. */
export function readTextIfAny(path: string): string | undefined {
  // Most of these files are absent, and a thrown error costs far more than a stat.
  return kindOf(path) === "file" ? readFileSync(encodeNames(path), "utf8") : undefined;
}

/** What is at a path, following links. A pipe or a device is neither file nor folder. */
export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(encodeNames(path), { throwIfNoEntry: false });
    if (stats?.isFile()) return "file";
    return stats?.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}

/** The real path of a folder, or `undefined` when there is none. */
export function realFolder(path: string): string | undefined {
  return kindOf(path) === "folder" ? realpathSync.native(path) : undefined;
}
