import { rmSync } from "node:fs";
import { basename } from "node:path";
import { anchor } from "../identity/anchor.js";
import {
  type Pointer,
  readPointer,
  readReleaseMarker,
  releaseMarkerPath,
  writePointer,
} from "../identity/pointer.js";
import type { Place } from "./place.js";

/**
 * Whether the git folder says that this worktree has had a freeze, which tells lost state from a
 * fresh clone. What it says of another path or of other state is a copy's hearsay.
 */
export function isMarkedFrozen({ repo, root, dir }: Place): boolean {
  const pointer = readPointer(repo.gitDir);
  if (pointer === undefined) return readReleaseMarker(repo.gitDir) === root;
  return pointer.frozen === root && pointer.worktree === basename(dir);
}

/** Like `isMarkedFrozen`. State that is kept in memory cannot be lost while it is in use. */
export function wasFrozenHere(place: Place): boolean {
  return !place.inMemory && isMarkedFrozen(place);
}

/** Records whether this worktree has a freeze. */
export function markFrozen(place: Place, isFrozen = true): void {
  const { gitDir } = place.repo;
  if (place.inMemory) return;
  if (!isFrozen) rmSync(releaseMarkerPath(gitDir), { force: true });
  if (readPointer(gitDir)?.worktree === basename(place.dir))
    mark(place, gitDir, { frozen: isFrozen ? place.root : undefined });
}

/** Records whether the repository has sealed tests. */
export function markSealed(place: Place, isSealed: boolean): void {
  mark(place, place.repo.commonDir, { sealed: isSealed || undefined });
}

function mark({ repo, repoDir }: Place, gitDir: string, marks: Partial<Pointer>): void {
  const pointer = readPointer(gitDir);
  if (pointer?.repository !== basename(repoDir)) return;
  writePointer(gitDir, { ...pointer, ...marks });
  anchor(repoDir, repo.commonDir);
}
