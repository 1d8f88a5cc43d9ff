import { readlinkSync, type Stats } from "node:fs";
import { blobIdAt, isToolCache } from "@pawl/git";
import { encodeNames, hasCode, readFolder, statIfAny } from "@pawl/state";
import { settledStamp, stampOf } from "../../files/snapshot.js";
import type { Installed } from "../room/installed.js";

/** A file's id, and the stamp at which that was read. With an empty stamp it is read again. */
export type Scanned = readonly [id: string, stamp: string];

/** The installed files, by their path in a room. */
interface Scan {
  readonly files: ReadonlyMap<string, Scanned>;
  /** The files that were made anew since the given time, whatever they hold. */
  readonly created: readonly string[];
  /** Whether it differs from the earlier scan, if only in a stamp. */
  readonly isNews: boolean;
}

/** Starts the id of a link, which goes on with its target. That of a file is git's name for it. */
export const LINK = "link:";

// No import reaches a dot folder by a package's name. Tools keep their state there, as in `.prisma`.
const OWN_STATE = /(^|\/)node_modules\/(\.(?!(bin|pnpm|store|bun|deno)$)[^/]*|\.pnpm\/lock\.yaml)$/;
const MAX_HASHED_BYTES = 256 * 1024 * 1024;

/** Lists what is installed. Only a file whose change time has moved is read, and no program can set that. */
export function scanInstalled(
  roots: Installed,
  known: Scan["files"] = new Map(),
  since = Number.POSITIVE_INFINITY,
): Scan {
  const startedAt = Date.now();
  const files = new Map<string, Scanned>();
  const created: string[] = [];
  let isNews = false;
  walk(roots, (at, path, stats) => {
    const before = known.get(path);
    if (before?.[1] === stampOf(stats)) {
      files.set(path, before);
      return;
    }
    isNews = true;
    if (stats.birthtimeMs > since) created.push(path);
    files.set(path, [
      ifReadable(() => idOf(at, stats)) ?? "",
      settledStamp(stats, startedAt) ?? "",
    ]);
  });
  return { files, created, isNews: isNews || files.size !== known.size };
}

/** The installed files that have been written since a time. No link is followed, and no file read. */
export function findWrittenSince(roots: Installed, since: number): string[] {
  const written: string[] = [];
  walk(roots, (_, path, { ctimeMs }) => ctimeMs > since && written.push(path));
  return written;
}

function walk(roots: Installed, meet: (at: string, path: string, stats: Stats) => void): void {
  const visit = (at: string, path: string): void => {
    const stats = statIfAny(at);
    if (stats !== undefined && !stats.isDirectory()) meet(at, path, stats);
    for (const { name } of (stats?.isDirectory() && ifReadable(() => readFolder(at))) || []) {
      const below = `${path}/${name}`;
      const isOdd = name.startsWith(".") || name === "__pycache__" || name === "lock.yaml";
      if (!(isOdd && (isToolCache(below) || OWN_STATE.test(below)))) visit(`${at}/${name}`, below);
    }
  };
  for (const [path, at] of Object.entries(roots)) visit(at, path);
}

/** What `read` gives, or nothing where a file is gone or is not there to be read. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "EISDIR", "EACCES", "ELOOP", "ENAMETOOLONG"))
      return undefined;
    throw error;
  }
}

function idOf(at: string, stats: Stats): string {
  if (stats.isSymbolicLink()) return LINK + readlinkSync(encodeNames(at));
  if (stats.isFile() && stats.size <= MAX_HASHED_BYTES) return blobIdAt(at);
  return `unread:${stats.size} ${stats.mtimeMs}`;
}
