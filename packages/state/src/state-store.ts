import { existsSync, readdirSync } from "node:fs";
import { withLock } from "./lock.js";
import { readStored, type StoredFormat, writeStored } from "./stored.js";

/** Where small records are kept, by path. */
export interface StateStore {
  read<T>(path: string, format: StoredFormat<T>): T | undefined;
  write<T extends object>(path: string, format: Pick<StoredFormat<T>, "version">, value: T): void;
  /** The names directly below a path. */
  list(folder: string): string[];
  /** Runs `work` while nothing else changes the repository's records. It is re-entrant. */
  locked<T>(work: () => T): T;
}

/** Records in files, shared by every process that works on the repository. */
export function fileState(repoDir: string): StateStore {
  return {
    read: readStored,
    write: writeStored,
    list: (folder) => (existsSync(folder) ? readdirSync(folder) : []),
    locked: (work) => withLock(`${repoDir}/lock`, work),
  };
}

/** Records in this process alone. Nothing is written to disk. */
export function memoryState(): StateStore {
  // Kept as JSON, so that a record reads back exactly as it would from a file.
  const records = new Map<string, string>();
  return {
    read(path) {
      const text = records.get(path);
      return text && JSON.parse(text);
    },
    write(path, _format, value) {
      records.set(path, JSON.stringify(value));
    },
    list(folder) {
      const below = [...records.keys()].filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(below.flatMap((path) => path.slice(folder.length + 1).split("/", 1)))];
    },
    // Work under the lock is synchronous, and no other process can see these records.
    locked: (work) => work(),
  };
}
