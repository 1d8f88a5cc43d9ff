import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { foldPath, pathWithin } from "@pawl/core";

// These look at folders that are not Pawl's. PATH often names ones that are gone, links dangle, and
// other users' folders cannot be read. A confined command could not use any of those either.

const MAX_LINKS = 40;

/** Whether a path is one of these folders, or lies in one. */
export function isWithin(folders: readonly string[], path: string): boolean {
  // It is asked of every program on the PATH, so most folders are ruled out by their last name alone.
  const folded = foldPath(path);
  return folders.some(
    (folder) =>
      folded.includes(foldPath(folder.slice(folder.lastIndexOf("/") + 1))) &&
      pathWithin(folder, path) !== undefined,
  );
}

/** Where a path leads, through its links. One that leads nowhere stays as it is. */
export function realPath(path: string): string {
  return attempt(() => fs.realpathSync.native(path)) ?? path;
}

/** What is at the end of a path's links. */
export function targetOf(path: string): fs.Stats | undefined {
  return attempt(() => fs.statSync(path, { throwIfNoEntry: false }));
}

/** Whether a path leads to a file that someone may run. */
export function isProgram(path: string): boolean {
  const stats = targetOf(path);
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}

/** What a folder holds, each entry with its path. */
export function entriesOf(folder: string): { path: string; name: string; entry: fs.Dirent }[] {
  const entries = attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.map((entry) => ({ path: join(folder, entry.name), name: entry.name, entry }));
}

/** The text of a file, up to a number of bytes. */
export function readStart(path: string, bytes: number): string {
  const stats = targetOf(path);
  if (!stats?.isFile()) return "";
  const file = attempt(() => fs.openSync(path, "r"));
  if (file === undefined) return "";
  try {
    const buffer = Buffer.allocUnsafe(Math.min(bytes, stats.size));
    return buffer.toString("utf8", 0, fs.readSync(file, buffer));
  } finally {
    fs.closeSync(file);
  }
}

/** The links that the kernel follows on the way to a path, each by where it really is. */
export function linksOn(path: string): string[] {
  const links: string[] = [];
  const ahead = path.split("/");
  for (let at = "/"; ahead.length > 0 && links.length < MAX_LINKS; ) {
    const next = join(at, ahead.shift() ?? "");
    const stats = attempt(() => fs.lstatSync(next, { throwIfNoEntry: false }));
    if (stats === undefined) return [];
    at = next;
    if (!stats.isSymbolicLink()) continue;
    const target = fs.readlinkSync(next);
    links.push(next);
    ahead.unshift(...target.split("/"));
    at = target.startsWith("/") ? "/" : dirname(next);
  }
  return links;
}

/** The result of a look at the file system, or nothing if it fails. */
export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
