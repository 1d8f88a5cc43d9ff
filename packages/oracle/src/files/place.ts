import { chmodSync, mkdirSync, renameSync, rmSync, type Stats, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { encodeNames, readFolder, statIfAny } from "@pawl/state";
import { type FileState, locate } from "./file-state.js";
import { hashText, type ObjectStore } from "./store.js";

/**
 * Makes one path hold a state, or nothing. Whatever is in the way is removed, so save it first:
 * `restoreFiles` does. A link is replaced, never written through.
 */
export function placeFile(
  root: string,
  path: string,
  state: FileState | undefined,
  store: ObjectStore,
): void {
  const target = locate(root, path);
  const blocker = blockerOf(root, path);
  if (state === undefined || state.kind === "other") {
    if (blocker === undefined && !statIfAny(target)?.isDirectory())
      rmSync(encodeNames(target), { force: true });
    return;
  }
  const copyTo = state.kind === "file" ? store.copier(state.content) : undefined;
  if (blocker !== undefined) rmSync(encodeNames(locate(root, blocker)));
  if (statIfAny(target)?.isDirectory()) rmSync(encodeNames(target), { recursive: true });
  mkdirSync(encodeNames(dirname(target)), { recursive: true });

  // The name is the same each time, so what a kill leaves goes with the next attempt.
  const temporary = `${dirname(target)}/.pawl-${hashText(root + target).slice(0, 8)}.swp`;
  rmSync(encodeNames(temporary), { force: true, recursive: true });
  try {
    if (copyTo === undefined) {
      symlinkSync(encodeNames(state.content), encodeNames(temporary));
    } else {
      copyTo(temporary);
      chmodSync(encodeNames(temporary), state.mode);
    }
    renameSync(encodeNames(temporary), encodeNames(target));
  } catch (error) {
    rmSync(encodeNames(temporary), { force: true });
    throw error;
  }
}

/** The paths whose files `placeFile` would destroy in order to fill this one. */
export function displacedBy(root: string, path: string): string[] {
  const blocker = blockerOf(root, path);
  if (blocker !== undefined) return [blocker];
  const stats = statIfAny(locate(root, path));
  if (stats?.isFile() && (stats.mode & 0o400) === 0)
    chmodSync(encodeNames(locate(root, path)), 0o600);
  if (!stats?.isDirectory()) return [path];
  return readFolder(locate(root, path)).flatMap(({ name }) => displacedBy(root, `${path}/${name}`));
}

/** A file or link that stands where a folder above `path` should be. Locked folders are opened. */
function blockerOf(root: string, path: string): string | undefined {
  // The folders above a path outside the root are not ours to judge.
  if (path.startsWith("/")) return undefined;
  unlock(root, statIfAny(root));
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    const folder = path.slice(0, end);
    const stats = statIfAny(`${root}/${folder}`);
    if (stats === undefined) return undefined;
    if (!stats.isDirectory()) return folder;
    unlock(`${root}/${folder}`, stats);
  }
  return undefined;
}

function unlock(folder: string, stats: Stats | undefined): void {
  if (stats && (stats.mode & 0o700) !== 0o700) chmodSync(encodeNames(folder), stats.mode | 0o700);
}
