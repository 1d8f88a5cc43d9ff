import { renameSync, writeFileSync } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import { hasCode, randomId } from "@pawl/state";
import { isStateName } from "./names.js";

/**
 * The file in a git folder that names its state. It travels with copies and an agent may reach it,
 * so it is only a claim: the state's owner record decides.
 */
export interface Pointer {
  readonly repository: string;
  /** A bare repository has none. */
  readonly worktree?: string | undefined;
  /** The worktree's path while it has a freeze. It tells lost state from a fresh clone. */
  readonly frozen?: string | undefined;
  /** Set while the repository has sealed tests. It tells of them where the state is not at hand. */
  readonly sealed?: boolean | undefined;
}

/** Where a git folder's pointer is. */
export function pointerPath(gitDir: string): string {
  return `${gitDir}/pawl-state`;
}

/** A git folder's pointer. One that is damaged is none, and is written again from the owner record. */
export function readPointer(gitDir: string): Pointer | undefined {
  try {
    const pointer: Pointer = JSON.parse(readTextIfAny(pointerPath(gitDir)) ?? "{}");
    const { repository, worktree = repository } = pointer;
    return isStateName(repository) && isStateName(worktree) ? pointer : undefined;
  } catch {
    return undefined;
  }
}

/** Replaces a pointer if it differs. A git folder that cannot be written does without. */
export function writePointer(gitDir: string, pointer: Pointer): void {
  if (textOf(readPointer(gitDir)) === textOf(pointer)) return;
  const temporary = `${pointerPath(gitDir)}.${randomId()}.tmp`;
  try {
    writeFileSync(temporary, textOf(pointer));
    renameSync(temporary, pointerPath(gitDir));
  } catch (error) {
    if (!hasCode(error, "EACCES", "EROFS", "EPERM", "EISDIR")) throw error;
  }
}

/** The file in which Pawl 0.1 kept a frozen worktree's path. Its state is named after that path. */
export function releaseMarkerPath(gitDir: string): string {
  return `${gitDir}/pawl-frozen`;
}

/** That path. */
export function readReleaseMarker(gitDir: string): string | undefined {
  return readTextIfAny(releaseMarkerPath(gitDir))?.slice(0, -1) || undefined;
}

function textOf(pointer: Pointer | undefined): string {
  return `${JSON.stringify(pointer, ["repository", "worktree", "frozen", "sealed"])}\n`;
}
