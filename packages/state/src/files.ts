import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { encodeNames } from "./names.js";

/** `lstat`, with `undefined` for a path that cannot be reached. */
export function statIfAny(path: string): Stats | undefined {
  try {
    return lstatSync(encodeNames(path), { throwIfNoEntry: false });
  } catch (error) {
    if (hasCode(error, "ENOTDIR", "EACCES", "ELOOP", "ENAMETOOLONG")) return undefined;
    throw error;
  }
}

/** Replaces a private file in one step, so a kill leaves the old content or the new. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const temporary = `${path}.${randomId()}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: 0o600 });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Whether a system call failed with one of these codes. */
export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Eight hex digits that name a record. They are no secret, so node:crypto can stay unloaded. */
export function randomId(): string {
  return Math.floor(Math.random() * 2 ** 32)
    .toString(16)
    .padStart(8, "0");
}

/** Changes with every write to the file. No program can set the change time. */
export function stampOf(stats: Stats): string {
  return `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
}

/** The names in a folder. One that is not there, or cannot be read, has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
