import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { writeAtomically } from "./files.js";
import type { RecordSchema } from "./stored.js";

const VERSION = 1;

/**
 * Reads a value that can be worked out again. One that is absent, damaged, of another version or
 * refused by the `schema` is a miss.
 */
export function readCache<T>(path: string, schema?: RecordSchema): T | undefined {
  try {
    const { version, value } = JSON.parse(readFileSync(path, "utf8"));
    return version === VERSION && !schema?.safeParse(value).error ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value for `readCache`, in one step. */
export function writeCache(path: string, value: unknown): void {
  writeAtomically(path, JSON.stringify({ version: VERSION, value }));
}

/** Removes all but the most recently touched values in a folder. */
export function pruneCache(folder: string, kept: number): void {
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  if (names.length <= kept) return;
  const newestFirst = names
    .map((name) => `${folder}/${name}`)
    .map((path) => ({ path, at: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.at - a.at);
  for (const { path } of newestFirst.slice(kept)) rmSync(path, { force: true });
}
