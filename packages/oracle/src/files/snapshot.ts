import type { Stats } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import { statIfAny } from "@pawl/state";
import { captureFile, type FileState, locate, withUpdates } from "./file-state.js";
import type { ObjectStore } from "./store.js";
import { type Reach, type Scope, Walker } from "./walk.js";

/** The files in a scope at one moment, with what makes the next look cheap. */
export interface Snapshot {
  readonly files: ReadonlyMap<string, StampedFile>;
  /** Every folder that was met, parents first. */
  readonly folders: ReadonlyMap<string, Folder>;
}

/** A file's state, and the change time at which it was read. With none it is read again. */
interface StampedFile extends FileState {
  readonly stamp?: string | undefined;
}

interface Folder {
  readonly reach: Reach;
  readonly stamp?: string | undefined;
}

const EMPTY: Snapshot = { files: new Map(), folders: new Map([["", { reach: "open" }]]) };

/**
 * Reads the files in scope from the file system itself, since an agent can blind `git status`,
 * and keeps their content in the store.
 *
 * Given the previous snapshot of the same scope, it costs one `lstat` for each file and folder,
 * and returns that same object when nothing has changed. A folder keeps the reach it had, so
 * editing `.gitignore` neither hides guarded files nor exposes ignored ones.
 *
 * @param seen Files that were read before, in any scope. Those that are unchanged are not read again.
 */
export function takeSnapshot(
  root: string,
  scope: Scope,
  store: ObjectStore,
  previous: Snapshot = EMPTY,
  seen: Snapshot["files"] = previous.files,
): Snapshot {
  const startedAt = Date.now();
  const walker = new Walker(root, scope);
  // Only what differs is noted, since most looks find nothing among very many files.
  const updates = new Map<string, StampedFile | undefined>();
  const folders = new Map<string, Folder>();
  let changed = false;
  const { outside = [], transient } = scope;
  const busyFolder = transient?.path.slice(0, transient.path.lastIndexOf("/"));

  const readFile = (path: string, known: StampedFile | undefined): StampedFile | undefined => {
    const stats = statIfAny(locate(root, path));
    if (stats === undefined) return undefined;
    if (known?.stamp === stampOf(stats)) return known;
    const mayBeTransient =
      path === transient?.path &&
      stats.isFile() &&
      stats.size === Buffer.from(transient.text).length;
    if (mayBeTransient && readTextIfAny(path) === transient.text) return undefined;
    const state = captureFile(locate(root, path), store, stats);
    return state && { ...state, stamp: settledStamp(stats, startedAt) };
  };

  const visitFile = (path: string, before = previous.files.get(path)): void => {
    const now = readFile(path, seen === previous.files ? before : seen.get(path));
    if (now !== before) updates.set(path, now);
  };

  const visitFolder = (folder: string, reach: Reach): void => {
    const stats = statIfAny(locate(root, folder));
    const known = previous.folders.get(folder);
    if (!stats?.isDirectory()) {
      changed ||= known !== undefined;
      return;
    }
    if (known !== undefined && (reach === "none" || known.stamp === stampOf(stats))) {
      folders.set(folder, known);
      return;
    }
    changed ||= known === undefined || folder !== busyFolder;
    folders.set(folder, { reach, stamp: settledStamp(stats, startedAt) });
    for (const [path, entry] of reach === "none" ? [] : walker.list(folder)) {
      if (entry.isDirectory()) {
        if (previous.folders.has(path)) continue;
        const inner = walker.reach(path, reach);
        // Beside the way through an ignored folder may lie every installed package.
        if (reach !== "passage" || inner !== "none") visitFolder(path, inner);
      } else if (!previous.files.has(path) && walker.counts(path, reach)) {
        if (path !== transient?.path) visitFile(path);
      }
    }
  };

  // What lies behind a folder that became a symlink is gone, though its old path still leads to it.
  // Neighbours share a folder, so the last one that was found saves most look-ups.
  let found: string | undefined;
  const isReachable = (path: string): boolean => {
    const end = Math.max(path.lastIndexOf("/"), 0);
    if (path === "" || (end === found?.length && path.startsWith(found))) return true;
    const folder = path.slice(0, end);
    found = folders.has(folder) ? folder : undefined;
    return found !== undefined;
  };

  for (const path of outside) {
    // Most are settings that this user does not have, and one look tells that.
    const isKnown = previous.folders.has(path) || previous.files.has(path);
    if (!isKnown && statIfAny(locate(root, path)) === undefined) continue;
    visitFolder(path, "open");
    visitFile(path);
  }
  for (const [folder, { reach }] of previous.folders) {
    if (!folders.has(folder) && isReachable(folder)) visitFolder(folder, reach);
  }
  previous.files.forEach((before, path) => {
    if (path.startsWith("/") && outside.includes(path)) return;
    if (isReachable(path)) visitFile(path, before);
    else updates.set(path, undefined);
  });
  // Its folder's stamp would not show that it has been written to.
  if (transient && !previous.files.has(transient.path) && isReachable(transient.path))
    visitFile(transient.path);
  if (!changed && updates.size === 0) return previous;
  return { files: withUpdates(previous.files, updates), folders };
}

/** No program can set the change time, unlike the modification time. */
export function stampOf(stats: Stats): string {
  return `${Math.floor(stats.ctimeMs)} ${stats.ino} ${stats.size}`;
}

/** A file changed within a tick of the disk's clock could change again and keep its stamp. */
export function settledStamp(stats: Stats, now: number): string | undefined {
  const tickMs = stats.ctimeMs % 1000 === 0 ? 2000 : 20;
  return stats.ctimeMs < now - tickMs ? stampOf(stats) : undefined;
}
