import { pathSet } from "@pawl/core";
import { listWorktrees } from "@pawl/git";
import {
  dropSeal,
  hasMovedSeal,
  hideAgain,
  readFreeze,
  readFrozenFiles,
  readHeldOutState,
  readSeal,
  sealHeldOut,
  shareSeal,
} from "@pawl/oracle";
import { findPlace, type Place } from "../project/place.js";

// `git worktree add` writes out the tracked held-out tests, and leaves the untracked ones behind.
// So a worktree with no seal of its own takes over that of another.

/** Has each other worktree share this one's seal, unless a person has chosen for it. */
export function sealOtherWorktrees(place: Place, patterns: readonly string[]): void {
  for (const other of othersOf(place)) {
    const seal = readSeal(other);
    if (seal === undefined) share(place, other, patterns);
    else if (seal.from === place.root) {
      const state = readHeldOutState(other.root, patterns);
      hideAgain(other.root, state, [...state.unchanged]);
    }
  }
}

/** Brings the held-out tests back in each worktree that shares this one's seal. */
export function unsealOtherWorktrees(place: Place): void {
  for (const other of othersOf(place)) {
    if (readSeal(other)?.from === place.root) dropSeal(other, place);
  }
}

/** Seals a worktree that is about to be frozen for the first time, if it has moved or another is sealed. */
export function inheritSeal(place: Place, patterns: readonly string[]): void {
  if (place.inMemory || readSeal(place) !== undefined) return;
  const sealed = othersOf(place).find((other) => readSeal(other)?.on && !readSeal(other)?.from);
  if (hasMovedSeal(place)) sealHeldOut(place, patterns);
  else if (sealed !== undefined) share(sealed, place, patterns);
}

/** Held-out tests that somebody is editing there, or has frozen there, are left where they are. */
function share(from: Place, to: Place, patterns: readonly string[]): void {
  const freeze = readFreeze(to);
  if (freeze && [...readFrozenFiles(to, freeze).keys()].some(pathSet(patterns).has)) return;
  const { onDisk, unchanged } = readHeldOutState(to.root, patterns);
  if (onDisk.length === unchanged.size) shareSeal(to, from, patterns);
}

function othersOf({ repo, root, host }: Place): Place[] {
  if (host.stores !== undefined) return [];
  return listWorktrees(repo).flatMap((other) => {
    const place = other.root === root ? undefined : findPlace(other.root, host);
    return place?.repo.gitDir === other.gitDir ? [place] : [];
  });
}
