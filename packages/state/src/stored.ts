import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, PawlError } from "@pawl/core";

/** What a state file must look like, and what a person does when it does not. */
export type StoredFormat<T> = {
  readonly version: number;
  readonly fix: string;
  /** Brings a record of an earlier version to this one, before it is checked. */
  readonly upgrade?: (value: T, version: number) => T;
} & (
  | { readonly schema: RecordSchema }
  /** For a record that an ordinary tool call reads: loading zod would take longer than the call. */
  | { readonly isValid: (value: Partial<T>) => boolean }
);

/** The part of a zod schema that checks a record. Fields that it does not name are kept. */
export interface RecordSchema {
  safeParse(value: unknown): {
    readonly error?: { readonly issues: readonly { readonly path: readonly PropertyKey[] }[] };
  };
}

/** Reads a versioned JSON state file. One that is damaged is an error, never an empty state. */
export function readStored<T>(path: string, format: StoredFormat<T>): T | undefined {
  const text = readUnlessAbsent(path);
  if (text === undefined) return undefined;
  try {
    const stored: T & { readonly version: number } = JSON.parse(text);
    const { version } = stored;
    const upgrade = version >= 1 && version < format.version ? format.upgrade : undefined;
    if (version !== format.version && upgrade === undefined) {
      throw new Error(`it has format ${version}, and this Pawl reads ${format.version}`);
    }
    const value = upgrade?.(stored, version) ?? stored;
    const field = findBadField(value, format);
    if (field !== undefined) throw new Error(`${field} is missing or of the wrong type`);
    return value;
  } catch (error) {
    throw new PawlError(`The state file ${path} is damaged: ${messageOf(error)}. ${format.fix}`);
  }
}

/** Writes a versioned JSON state file. */
export function writeStored<T extends object>(
  path: string,
  format: StoredFormat<T>,
  value: T,
): void {
  writeAtomically(path, JSON.stringify({ ...value, version: format.version }));
}

/** Replaces a private file in one step, so a kill leaves the old content or the new. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${randomId()}.tmp`;
  writeFileSync(temporary, content, { mode: 0o600 });
  renameSync(temporary, path);
}

function findBadField<T>(value: T, format: StoredFormat<T>): string | undefined {
  if ("isValid" in format) return format.isValid(value) ? undefined : "a field";
  const [issue] = format.schema.safeParse(value).error?.issues ?? [];
  return issue && `the field ${JSON.stringify(issue.path.join("."))}`;
}

// Whatever else is wrong, such as a folder in the file's place, must not pass for an empty state.
function readUnlessAbsent(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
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
