import { readlinkSync, type Stats } from "node:fs";
import { decodeNames, encodeNames, hasCode, statIfAny } from "@pawl/state";
import type { ObjectStore } from "./store.js";

/** All that matters about one file. */
export interface FileState {
  /** `other` is what has no content to keep: a pipe, a socket, a file that cannot be read. */
  readonly kind: "file" | "link" | "other";
  /** A file's hash in the store, or a link's target. */
  readonly content: string;
  /** The permission bits of a file. */
  readonly mode: number;
}

/** Files by path: relative to the root, or absolute for those outside it. */
export type Files = ReadonlyMap<string, FileState>;

/** One path whose state differs. With no `before` it was added, with no `after` deleted. */
export interface FileChange {
  readonly path: string;
  readonly before?: FileState | undefined;
  readonly after?: FileState | undefined;
}

/** Lists the edits, deletions, additions and changes of mode or link, by path. */
export function compareFiles(before: Files, after: Files): FileChange[] {
  if (before === after) return [];
  const changes: FileChange[] = [];
  let added = after.size;
  before.forEach((state, path) => {
    const now = after.get(path);
    if (now !== undefined) added -= 1;
    if (now !== state && !isSameFile(state, now)) changes.push({ path, before: state, after: now });
  });
  for (const [path, state] of added > 0 ? after : []) {
    if (!before.has(path)) changes.push({ path, after: state });
  }
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Files with some replaced, and with those gone whose update is `undefined`. */
export function withUpdates<State extends FileState>(
  files: ReadonlyMap<string, State>,
  updates: ReadonlyMap<string, State | undefined>,
): ReadonlyMap<string, State> {
  if (updates.size === 0) return files;
  const updated = new Map(files);
  for (const [path, state] of updates) {
    if (state === undefined) updated.delete(path);
    else updated.set(path, state);
  }
  return updated;
}

/** Whether two states are alike, where `undefined` is no file. */
export function isSameFile(a: FileState | undefined, b: FileState | undefined): boolean {
  return a?.kind === b?.kind && a?.content === b?.content && a?.mode === b?.mode;
}

/** A word for what happened to the file. */
export function describeChange({ before, after }: FileChange): "added" | "deleted" | "changed" {
  if (before === undefined) return "added";
  return after === undefined ? "deleted" : "changed";
}

/** Each change as its path and that word, for a record or a list. */
export function describeChanges(
  changes: readonly FileChange[],
): { path: string; change: ReturnType<typeof describeChange> }[] {
  return changes.map((change) => ({ path: change.path, change: describeChange(change) }));
}

/** Reads a file's state and keeps its content in the store. A folder has no state. */
export function captureFile(
  path: string,
  store: Pick<ObjectStore, "addFile">,
  stats: Stats | undefined = statIfAny(path),
): FileState | undefined {
  if (stats === undefined || stats.isDirectory()) return undefined;
  const mode = stats.mode & 0o7777;
  try {
    if (stats.isSymbolicLink())
      return {
        kind: "link",
        content: decodeNames(readlinkSync(encodeNames(path), "buffer")),
        mode: 0,
      };
    if (stats.isFile()) return { kind: "file", content: store.addFile(path), mode };
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    if (!hasCode(error, "EACCES")) throw error;
  }
  return { kind: "other", content: "", mode };
}

/** Where a path of `Files` is on disk. */
export function locate(root: string, path: string): string {
  return path.startsWith("/") ? path : `${root}/${path}`;
}
