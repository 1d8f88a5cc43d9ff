import { mkdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { isSameTreeFile, treeFileAt } from "@pawl/git";
import { encodeNames, readFolder, statIfAny } from "@pawl/state";

/** Moves a file or a folder's files, and overwrites nothing. What differs from its namesake stays behind. */
export function mergeInto(from: string, to: string): void {
  const [source, target] = [statIfAny(from), statIfAny(to)];
  if (source === undefined) return;
  if (target === undefined) {
    mkdirSync(encodeNames(dirname(to)), { recursive: true, mode: 0o700 });
    renameSync(encodeNames(from), encodeNames(to));
  } else if (source.isDirectory() && target.isDirectory()) {
    for (const { name } of readFolder(from)) mergeInto(`${from}/${name}`, `${to}/${name}`);
    if (readFolder(from).length === 0) rmdirSync(encodeNames(from));
  } else if (
    source.isFile() &&
    target.isFile() &&
    isSameTreeFile(treeFileAt(from), treeFileAt(to))
  ) {
    rmSync(encodeNames(from));
  }
}
