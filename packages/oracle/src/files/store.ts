import type { Hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { blobIdAt } from "@pawl/git";
import {
  copyFile,
  encodeNames,
  hasCode,
  LARGE_FILE_BYTES,
  randomId,
  readCache,
  readChunks,
  stampOf,
  statIfAny,
  writeAtomically,
  writeCache,
} from "@pawl/state";

/** Copies of files, each named by the SHA-256 of its content. Nothing in it is ever changed. */
export interface ObjectStore {
  /** Copies a file in and returns its hash. */
  addFile(path: string): string;
  addText(text: string | Uint8Array): string;
  /** Where the object is, once its content has been checked against its name. */
  pathOf(hash: string): string;
  sizeOf(hash: string): number;
  read(hash: string): Buffer;
  readText(hash: string): string;
  /** Checks an object now, and gives a function that copies it to a path. */
  copier(hash: string): (path: string) => void;
}

/** Opens the store in `dir`, which is created on first use. */
export function objectStore(dir: string): ObjectStore {
  const store: ObjectStore = {
    addFile(path) {
      const known = statSync(encodeNames(path)).size > LARGE_FILE_BYTES && hashFile(path);
      if (known && renew(`${dir}/${known}`, known)) return known;
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      // The copy is what gets hashed, since the original may still be changing.
      const copy = `${dir}/${process.pid}-${randomId()}.tmp`;
      try {
        copyFile(encodeNames(path), copy);
        const hash = hashFile(copy);
        renameSync(copy, `${dir}/${hash}`);
        markAdded(`${dir}/${hash}`);
        return hash;
      } catch (error) {
        rmSync(copy, { force: true });
        throw error;
      }
    },
    addText(text) {
      const hash = hashText(text);
      writeAtomically(`${dir}/${hash}`, text);
      return hash;
    },
    pathOf(hash) {
      const path = `${dir}/${hash}`;
      if (isWhole(path, hash)) return path;
      throw new PawlError(
        `The saved copy ${path} is missing or damaged. ` +
          "A person must check the protected files, then run `pawl freeze`.",
      );
    },
    sizeOf: (hash) => statSync(store.pathOf(hash)).size,
    read: (hash) => readFileSync(store.pathOf(hash)),
    readText: (hash) => store.read(hash).toString(),
    copier(hash) {
      const source = store.pathOf(hash);
      return (path) => copyFile(source, encodeNames(path));
    },
  };
  return store;
}

/** The SHA-256 of a text, in hex. */
export function hashText(text: string | Uint8Array): string {
  return newHash("sha256").update(text).digest("hex");
}

/** The hash of a file of any size, by default its SHA-256, in hex. */
export function hashFile(path: string, algorithm = "sha256"): string {
  const hash = newHash(algorithm);
  for (const chunk of readChunks(encodeNames(path))) hash.update(chunk);
  return hash.digest("hex");
}

/** The name that git gives an object's content. That of a large one is worked out once. */
export function blobIdOfObject(store: ObjectStore, hash: string): string {
  const path = store.pathOf(hash);
  if (statSync(path).size <= LARGE_FILE_BYTES) return blobIdAt(path);
  const known = readCache<string>(`${path}.id`);
  if (known !== undefined) return known;
  const id = blobIdAt(path);
  writeCache(`${path}.id`, id);
  return id;
}

/** Whether an object matches its name. A large one is read again only once it has been touched. */
function isWhole(path: string, hash: string): boolean {
  const stats = statIfAny(path);
  if (stats === undefined) return false;
  const isLarge = stats.size > LARGE_FILE_BYTES;
  if (isLarge && readCache(`${path}.checked`) === stampOf(stats)) return true;
  if (hashFile(path) !== hash) return false;
  if (isLarge) writeCache(`${path}.checked`, stampOf(stats));
  return true;
}

/** Has an object count as just added, if it is there and whole. */
function renew(path: string, hash: string): boolean {
  try {
    if (!isWhole(path, hash)) return false;
    markAdded(path);
    return true;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    throw error;
  }
}

/** Pruning spares what was added lately, as its record may be yet to come. It must be whole. */
function markAdded(path: string): void {
  const now = new Date();
  utimesSync(path, now, now);
  const stats = statSync(path);
  if (stats.size > LARGE_FILE_BYTES) writeCache(`${path}.checked`, stampOf(stats));
}

function newHash(algorithm: string): Hash {
  // Loaded here because an ordinary hook call hashes nothing, and the import is slow.
  return process.getBuiltinModule("node:crypto").createHash(algorithm);
}
