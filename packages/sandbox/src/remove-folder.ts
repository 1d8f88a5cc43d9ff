import * as fs from "node:fs";
import { join } from "node:path";
import { encodeNames, readFolder } from "@pawl/state";

/** Removes a file or a tree, also one with read-only folders such as Go's module cache. */
export function removeFolder(path: string): void {
  try {
    fs.rmSync(encodeNames(path), { recursive: true, force: true });
  } catch {
    unlock(path);
    fs.rmSync(encodeNames(path), { recursive: true, force: true, maxRetries: 3 });
  }
}

function unlock(path: string): void {
  if (!fs.lstatSync(encodeNames(path), { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(encodeNames(path), 0o700);
  for (const { name } of readFolder(path)) unlock(join(path, name));
}
