import { statSync } from "node:fs";
import { namesIn, readStored, type StoredFormat, writeStored } from "@pawl/state";
import { isStateName } from "./names.js";

/** Whose a repository's state is. It lies in that state, where no agent may write. */
export interface Owner {
  /** The git folder as it was last seen, and its `folderId`. Both are empty once it is given up. */
  readonly commonDir: string;
  readonly id: string;
  /** The ids that had the state before, oldest first. If one turns up again, it was only copied. */
  readonly earlier: readonly string[];
  /** The state home at that time. */
  readonly home: string;
  readonly worktrees: readonly OwnedWorktree[];
}

/** A worktree as it was last seen. */
export interface OwnedWorktree {
  /** Its folder under `worktrees/`. */
  readonly name: string;
  readonly root: string;
  readonly gitDir: string;
  /** The `folderId` of its git folder, and that of its root. */
  readonly id: string;
  readonly rootId: string;
  /** Where it has been before. */
  readonly formerRoots: readonly string[];
}

/** The name of the record in a repository's state folder. */
export const OWNER_FILE = "owner.json";

const FORMAT: StoredFormat<Owner> = {
  version: 1,
  isValid: ({ commonDir, id, earlier, worktrees }) =>
    typeof commonDir === "string" &&
    typeof id === "string" &&
    Array.isArray(earlier) &&
    Array.isArray(worktrees) &&
    worktrees.every(({ name }) => isStateName(name)),
  fix: "It is written again from the repository.",
};

/** The owner of a repository's state. A damaged record is none, so the pointer has the last word. */
export function readOwner(home: string, name: string): Owner | undefined {
  try {
    return readStored(`${home}/repos/${name}/${OWNER_FILE}`, FORMAT);
  } catch {
    return undefined;
  }
}

/** Replaces that record. Call it under the repository's lock. */
export function writeOwner(home: string, name: string, owner: Owner): void {
  writeStored(`${home}/repos/${name}/${OWNER_FILE}`, FORMAT, owner);
}

/** Each repository's state by name, with its owner if it has a record of one. */
export function readOwners(home: string): Map<string, Owner | undefined> {
  const names = namesIn(`${home}/repos`).filter(isStateName).sort();
  return new Map(names.map((name) => [name, readOwner(home, name)]));
}

/**
 * Tells a folder from a copy of it, and outlasts a rename. An inode is used again, hence the birth
 * time. The device is left out, as its number can change at a reboot.
 */
export function folderId(path: string): string | undefined {
  try {
    const { ino, birthtimeMs } = statSync(path);
    return `${ino}-${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

/** When a folder was made, in milliseconds, or 0 on a disk that does not record it. */
export function birthOf(id: string): number {
  return Number(id.slice(id.indexOf("-") + 1));
}
