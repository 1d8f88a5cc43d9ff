import { existsSync } from "node:fs";
import { parsePolicy, readPolicySources } from "@pawl/config";
import { PawlError, pathSet, RefusedError } from "@pawl/core";
import { listHidden } from "@pawl/git";
import {
  configName,
  hideInOtherWorktrees,
  markSealed,
  otherWorktrees,
  type Place,
  setAsideDamagedRecords,
  showInOtherWorktrees,
} from "@pawl/guard";
import {
  hasSealed,
  listSealed,
  readCommittedIds,
  readFreeze,
  readHeldOutState,
  readSeal,
  sealHeldOut,
  unsealHeldOut,
} from "@pawl/oracle";
import { encodeNames } from "@pawl/state";
import { counted, listSome, quote } from "@pawl/text";

/** The patterns of the held-out tests, as the config on disk has them. With no config there are none. */
export function heldOutPatterns({ root }: Place): readonly string[] | undefined {
  const sources = readPolicySources(root);
  return configName(sources) === undefined ? undefined : parsePolicy(sources).safety.holdout_paths;
}

/** How many held-out files sealing would take off the disk. */
export function countExposed(place: Place): number {
  return readHeldOutState(place.root, heldOutPatterns(place) ?? []).onDisk.length;
}

/** Whether a freeze seals unasked: it does after `pawl init` or `--seal`, and until `--unseal`. */
export function staysSealed(place: Place): boolean {
  setAsideDamagedRecords(place);
  return readSeal(place)?.on ?? listAway(place).length > 0;
}

/** Moves the held-out tests out of the tree. Gives lines for the person. */
export function sealAll(place: Place): string[] {
  const patterns = heldOutPatterns(place);
  // The freeze that follows says what is wrong, and nothing has moved.
  if (patterns === undefined) return [];
  setAsideDamagedRecords(place);
  const before = readCommittedIds(place);
  const moved = moving(place, () => {
    // What the config no longer holds out belongs in the tree.
    if (!listAway(place).every(pathSet(patterns).has) && !defersToMain(place))
      unsealEverywhere(place);
    const done = sealHeldOut(place, patterns);
    if (hasSealed(place)) markSealed(place, true);
    hideInOtherWorktrees(place, patterns);
    return done;
  });
  const [hidden, committed] = [listHidden(place.root), readCommittedIds(place)];
  const tracked = moved.filter((path) => hidden.has(path));
  const edited = tracked.filter((path) => !committed.has(path));
  if (moved.length > 0) place.journal.append({ type: "seal", files: moved.length });
  return [
    moved.length > 0 && `Moved ${counted(moved.length, "held-out file")} out of the working tree.`,
    tracked.length > 0 &&
      `Git tracks ${tracked.length} of them, and sees no deletion. Its history still holds them.`,
    edited.length > 0 &&
      `Your uncommitted changes to ${counted(edited.length, "file")} are sealed too, and \`git status\` may not show them.`,
    ...describeDropped(place, before),
  ].filter((line) => line !== false);
}

/** Brings the sealed tests back, and has them stay. Gives lines for the person. */
export function unsealAll(place: Place): string[] {
  setAsideDamagedRecords(place);
  const [hidden, before] = [listHidden(place.root), readCommittedIds(place)];
  const edited = listSealed(place).filter((path) => hidden.has(path) && !before.has(path));
  const moved = moving(place, () => unsealEverywhere(place));
  if (moved.length === 0) return describeDropped(place, before);
  place.journal.append({ type: "unseal", files: moved.length });
  const some = listSome(edited.map(quote)).join(", ");
  return [
    `Put ${counted(moved.length, "sealed file")} back in the working tree.`,
    ...(some
      ? [
          `Your uncommitted version of ${some} is back. Check \`git diff\`, as git's may have moved on.`,
        ]
      : []),
    ...describeDropped(place, before),
  ];
}

/** Whether this is a linked worktree beside a guarded main one. Only `--unseal` lifts the seal there. */
export function defersToMain(place: Place): boolean {
  return otherWorktrees(place).some(
    (other) => other.repo.gitDir === place.repo.commonDir && readFreeze(other) !== undefined,
  );
}

function unsealEverywhere(place: Place): string[] {
  const moved = unsealHeldOut(place);
  showInOtherWorktrees(place);
  markSealed(place, false);
  return moved;
}

function listAway(place: Place): string[] {
  return [...listSealed(place), ...listHidden(place.root)];
}

function describeDropped(place: Place, before: ReadonlyMap<string, string>): string[] {
  const sealed = new Set(listSealed(place));
  const dropped = [...before.keys()].filter(
    (path) => !sealed.has(path) && !existsSync(encodeNames(`${place.root}/${path}`)),
  );
  if (dropped.length === 0) return [];
  return [
    `${counted(dropped.length, "held-out file")} that this checkout no longer has left the seal. Git's history has a copy.`,
  ];
}

function moving(place: Place, move: () => string[]): string[] {
  try {
    return place.state.locked(() => {
      return move();
    });
  } catch (error) {
    throw error instanceof PawlError ? new RefusedError(error.message) : error;
  }
}
