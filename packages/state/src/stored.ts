import { readFileSync } from "node:fs";
import { messageOf, PawlError } from "@pawl/core";
import { hasCode, writeAtomically } from "./files.js";

/** What a state file must look like, and what a person does when it does not. */
export type StoredFormat<T> = {
  readonly version: number;
  readonly fix: string;
  /** Brings a record of an earlier version to this one, before it is checked. */
  readonly upgrade?: (value: T, version: number) => T;
} & (
  | { readonly schema: RecordSchema }
  /** For a record that every call, prompt or Stop reads: loading zod would slow each of them. */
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
  format: Pick<StoredFormat<T>, "version">,
  value: T,
): void {
  writeAtomically(path, JSON.stringify({ ...value, version: format.version }));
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
