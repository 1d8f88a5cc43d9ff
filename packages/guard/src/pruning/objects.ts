import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { hasCode, namesIn, readChunks, statIfAny } from "@pawl/state";

// An object is added before the record that names it is written.
const GRACE_MS = 60 * 60_000;
const HASH_LENGTH = 64;
const GOING = ".going";
// These hold copies of a project's files, and no record.
const NO_RECORDS =
  /\/(objects|sealed-v1|set-aside\/\w+\/files|gates\/(rooms|snapshots|caches)|reviews|runs\/[^/]+\/(git|workspace|workspace-git|saved\/[^/]+\/\w+\/files|saved\/[^/]+\.large))$/;

/**
 * The objects of a repository that are not new, and that no record in these folders leads to.
 * Any hash in any record counts, so a new kind of record needs no word here.
 */
export function findUnusedObjects(repoDir: string, dirs: readonly string[], now: number): string[] {
  const store = `${repoDir}/objects`;
  const names = namesIn(store);
  // A kill came between the two steps of a removal.
  for (const name of names.filter((each) => each.endsWith(GOING))) putBack(`${store}/${name}`);
  const unused = new Set(names.filter((name) => /^[0-9a-f]{64}$/.test(name)));
  const isOld = (hash: string): boolean => !isRecent(`${store}/${hash}`, now);
  const follow = (file: string, isRecord = false): void => {
    for (const hash of hashesIn(file, isRecord))
      if (unused.delete(hash)) follow(`${store}/${hash}`);
  };
  if (![...unused].some(isOld)) return [];
  for (const dir of dirs) for (const record of recordsIn(dir, "")) follow(record, true);
  return [...unused].filter(isOld);
}

/** Removes objects, but for any that another process has added again meanwhile. */
export function removeObjects(repoDir: string, hashes: readonly string[], now: number): void {
  for (const path of hashes.map((hash) => `${repoDir}/objects/${hash}`)) {
    renameSync(path, path + GOING);
    if (isRecent(path + GOING, now)) putBack(path + GOING);
    else for (const end of [".checked", ".id", GOING]) rmSync(path + end, { force: true });
  }
}

function putBack(going: string): void {
  renameSync(going, going.slice(0, -GOING.length));
}

function isRecent(path: string, now: number): boolean {
  return (statIfAny(path)?.mtimeMs ?? now) > now - GRACE_MS;
}

/** A folder that cannot be read is an error, since it may hold any record. */
function recordsIn(dir: string, below: string): string[] {
  if (NO_RECORDS.test(below) || !existsSync(dir + below)) return [];
  return readdirSync(dir + below, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return recordsIn(dir, `${below}/${entry.name}`);
    return entry.isFile() && entry.name.includes(".json") && !entry.name.includes(".jsonl")
      ? `${dir}${below}/${entry.name}`
      : [];
  });
}

/** A stored list is compact JSON. Any other object leads nowhere. */
function hashesIn(file: string, isRecord: boolean): Set<string> {
  const hashes = new Set<string>();
  let tail: string | undefined;
  try {
    for (const chunk of readChunks(file)) {
      const isList =
        tail !== undefined || isRecord || /^(\[\[|\{")/.test(chunk.toString("latin1", 0, 2));
      if (!isList) break;
      const text = (tail ?? "") + chunk.toString("latin1");
      for (const [hash] of text.matchAll(/\b[0-9a-f]{64}\b/g)) hashes.add(hash);
      tail = text.slice(-HASH_LENGTH - 1);
    }
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
  return hashes;
}
