import { renameSync, unlinkSync, writeFileSync } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import { hasCode, randomId, stampOf, statIfAny } from "@pawl/state";

/** Some paths as they were seen, so that what was worked out from them need not be again. */
export type Stamps = readonly (readonly [path: string, stamp: string])[];

/** Notes how some paths stand now, whether or not they exist. */
export function takeStamps(paths: readonly string[]): Stamps {
  return paths.map((path) => [path, stampAt(path)]);
}

/** Whether none of the paths has changed. */
export function areFresh(stamps: Stamps): boolean {
  return stamps.every(([path, stamp]) => stampAt(path) === stamp);
}

/** Gives a file this text in one step, as git may be running it. */
export function keep(file: string, text: string, mode = 0o755): void {
  if (readTextIfAny(file) === text) return;
  const temporary = `${file.slice(0, file.lastIndexOf("/"))}/.${randomId()}`;
  writeFileSync(temporary, text, { mode });
  renameSync(temporary, file);
}

/** Removes a file, if it is there. */
export function remove(file: string): void {
  try {
    unlinkSync(file);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}

function stampAt(path: string): string {
  const stats = statIfAny(path);
  return stats === undefined ? "" : stampOf(stats);
}
