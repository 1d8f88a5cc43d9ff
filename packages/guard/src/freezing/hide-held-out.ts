// The seal is the repository's, but git writes the tracked held-out tests into every worktree.
import { listHidden, listWorktrees } from "@pawl/git";
import {
  hideAgain,
  readFreeze,
  readFrozenFiles,
  readHeldOutState,
  readSeal,
  sealHeldOut,
  showHidden,
} from "@pawl/oracle";
import { findPlace, type Place } from "../project/place.js";
import { dropFromBaseline } from "../repair/baseline.js";

/** Takes the tracked held-out tests off the disk in each other worktree. */
export function hideInOtherWorktrees(place: Place, patterns: readonly string[]): void {
  for (const other of otherWorktrees(place)) hide(other, patterns);
}

/** Brings them back there. */
export function showInOtherWorktrees(place: Place): void {
  for (const other of otherWorktrees(place)) showHidden(other.root);
}

/** Keeps the held-out tests out of a worktree's first freeze, if its repository has them sealed. */
export function hideBeforeFirstFreeze(place: Place, patterns: readonly string[]): void {
  if (place.inMemory) return;
  const [seal, hidden] = [readSeal(place), listHidden(place.root)];
  if (seal?.on) hide(place, patterns);
  // A copy has the hidden files in its own index, and gets a seal of its own.
  else if (seal === undefined && hidden.size > 0)
    sealHeldOut(place, patterns, (path) => hidden.has(path));
}

/** Those paths that a worktree's freeze does not hold. To take any other away would be a deletion. */
export function unfrozenOf(place: Place, paths: ReadonlySet<string>): string[] {
  const freeze = paths.size > 0 ? readFreeze(place) : undefined;
  const frozen = freeze && readFrozenFiles(place, freeze);
  return [...paths].filter((path) => !frozen?.has(path));
}

/** The places of the repository's other worktrees. */
export function otherWorktrees({ repo, root, host }: Place): Place[] {
  if (host.stores !== undefined) return [];
  return listWorktrees(repo).flatMap((other) => {
    const place = other.root === root ? undefined : findPlace(other.root, host);
    return place?.repo.gitDir === other.gitDir ? [place] : [];
  });
}

function hide(place: Place, patterns: readonly string[]): void {
  const state = readHeldOutState(place.root, patterns);
  const paths = unfrozenOf(place, state.unchanged);
  hideAgain(place.root, state, paths);
  dropFromBaseline(place, paths);
}
