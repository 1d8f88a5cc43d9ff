import { writeFileSync } from "node:fs";
import { readTextIfAny } from "@pawl/git";
import type { Place } from "./place.js";

/**
 * A file in the git folder that tells a worktree whose state is lost from a fresh clone.
 * It holds the worktree's path, so a copy of the folder counts as fresh.
 * State that is kept in memory cannot be lost while it is in use, and has no marker.
 */
export function markerPath({ repo }: Place): string {
  return `${repo.gitDir}/pawl-frozen`;
}

/** Whether this worktree has had a freeze. */
export function wasFrozenHere(place: Place): boolean {
  return !place.inMemory && readTextIfAny(markerPath(place)) === `${place.root}\n`;
}

/** Records that this worktree has a freeze. */
export function markFrozen(place: Place): void {
  if (!place.inMemory && !wasFrozenHere(place)) writeFileSync(markerPath(place), `${place.root}\n`);
}
