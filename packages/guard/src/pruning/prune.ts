import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { removeAbandoned, removeFolder, removeOrphanedStandIns, standInsOf } from "@pawl/sandbox";
import { isLocked, namesIn, randomId, statIfAny, tryLock } from "@pawl/state";
import { listStateFolders, type StateFolder } from "../identity/list.js";
import { type Place, stateHome } from "../project/place.js";
import { findUnusedObjects, removeObjects } from "./objects.js";
import {
  gateCacheIn,
  isInUse,
  isRunDone,
  type RunFolder,
  runFolderAt,
  runFoldersIn,
} from "./rebuildable.js";
import { findRemains } from "./removed-worktrees.js";

const DAY_MS = 24 * 60 * 60_000;
const UNUSED_MS = 14 * DAY_MS;
// What a killed process leaves: half a file, or its claim on a lock.
const LEFT_IN_STATE = /\.tmp$|(lock|\.holders)\.\d+\.[^/]*-[0-9a-f]{8}$/;
const LEFT_IN_TEMP = /^pawl-(index|merge|content|revert)-\w{6}$/;

/** How much to prune. */
export interface PruneOptions {
  /** It starts on nothing more after this long. */
  readonly patienceMs?: number;
  /** False leaves out the slow part: the repository's objects, and what kills have left. */
  readonly isThorough?: boolean;
  /** The folder of a run that has ended. Only that is pruned then, however the run ended. */
  readonly run?: string | undefined;
}

/**
 * Removes what Pawl can make again and is unlikely to need, for all of this user's repositories.
 * It is safe beside other processes and under a kill. What it cannot remove waits for the next time.
 */
export function pruneState(place: Place, options: PruneOptions = {}): void {
  const { patienceMs = Infinity, isThorough = true, run } = options;
  if (place.inMemory) return;
  const home = stateHome(place.host.env);
  const now = Date.now();
  const attempt = (step: () => void): void => {
    try {
      if (Date.now() < now + patienceMs) step();
    } catch {
      // Housekeeping must fail no command, and the state may be read-only here.
    }
  };
  attempt(() => {
    // Two who pruned at once would trip over each other.
    const release = existsSync(home) ? tryLock(`${home}/prune.lock`) : undefined;
    if (release === undefined) return;
    try {
      if (run !== undefined) pruneRun(home, runFolderAt(run), Infinity);
      else for (const step of stepsOf(place, home, now, isThorough)) attempt(step);
    } finally {
      release();
    }
  });
}

function* stepsOf(
  place: Place,
  home: string,
  now: number,
  isThorough: boolean,
): Generator<() => void> {
  const all = listStateFolders(home);
  yield () => removeFolder(`${home}/going`);
  const worktrees = all.filter(({ kind }) => kind === "worktree");
  for (const folder of worktrees) {
    yield () =>
      pruneGates(home, folder.dir, folder.presence === "gone" ? Infinity : now - UNUSED_MS);
    yield () => removeRemains(home, folder, all);
  }
  for (const { dir, presence } of all.filter(({ kind }) => kind === "repository")) {
    for (const run of runFoldersIn(dir))
      yield () => pruneRun(home, run, presence === "gone" ? Infinity : now - UNUSED_MS);
  }
  yield () => removeOrphanedStandIns(home);
  if (!isThorough) return;

  // State from Pawl 0.1 may not say whose it is.
  const own = worktrees.filter(({ repoDir = place.repoDir }) => repoDir === place.repoDir);
  const dirs = [...new Set([place.dir, ...own.map(({ dir }) => dir)])];
  yield () => removeLeftovers(home, [place.repoDir, ...dirs], now);
  yield () => pruneObjects(place, dirs, now);
  yield () => writeFileSync(`${place.repoDir}/pruned`, `${now}\n`);
}

/** Removes the rooms that were last used before a time, and with the last of them what they share. */
function pruneGates(home: string, dir: string, before: number): void {
  const { rooms, shared } = gateCacheIn(dir);
  for (const { path, lock } of rooms.filter(({ usedAt }) => usedAt < before)) {
    whileHolding(lock, () => discard(home, path, standInsOf(`${path}/room`)));
  }
  if (gateCacheIn(dir).rooms.length > 0) return;
  for (const path of shared) {
    if (rooms.length > 0 || (statIfAny(path)?.mtimeMs ?? 0) < before) discard(home, path);
  }
}

function pruneRun(home: string, { path, gatesDir, lock, isDone }: RunFolder, before: number): void {
  const spent = ["workspace", "workspace-git", "git"]
    .map((name) => `${path}/${name}`)
    .filter((each) => isDone && existsSync(each));
  const { rooms, shared } = gateCacheIn(gatesDir);
  const isIdle = isDone || (statIfAny(lock)?.mtimeMs ?? 0) < before;
  if (!isIdle || spent.length + rooms.length + shared.length === 0) return;
  whileHolding(lock, () => {
    // Another run may have come and gone since the folder was read.
    if (isRunDone(path) !== isDone) return;
    pruneGates(home, gatesDir, Infinity);
    for (const each of spent) discard(home, each, standInsOf(each));
  });
}

function removeRemains(home: string, folder: StateFolder, all: readonly StateFolder[]): void {
  if (findRemains(home, folder, all).length === 0 || isInUse(gateCacheIn(folder.dir))) return;
  whileHolding(`${folder.repoDir}/lock`, () => {
    // Something may have been set aside since.
    for (const path of findRemains(home, folder, all)) discard(home, path);
  });
}

/** A gate or a run holds a freeze for long, and may need objects that no record names any more. */
function pruneObjects({ repoDir, state }: Place, dirs: readonly string[], now: number): void {
  const isBusy = (): boolean =>
    dirs.some((dir) => isInUse(gateCacheIn(dir))) ||
    runFoldersIn(repoDir).some(({ lock }) => isLocked(lock));
  const find = (): string[] =>
    isBusy() ? [] : findUnusedObjects(repoDir, [repoDir, ...dirs], now);
  // Calls wait for the lock, so it is taken only when there is something to remove.
  if (find().length > 0) state.locked(() => removeObjects(repoDir, find(), now));
}

function removeLeftovers(home: string, dirs: readonly string[], now: number): void {
  const removeOld = (folder: string, pattern: RegExp, ageMs: number): void => {
    for (const name of namesIn(folder).filter((each) => pattern.test(each))) {
      const stats = statIfAny(`${folder}/${name}`);
      if (stats?.uid === process.getuid?.() && (stats?.mtimeMs ?? now) < now - ageMs)
        removeFolder(`${folder}/${name}`);
    }
  };
  for (const dir of dirs) {
    for (const below of ["", "/objects", "/gates", "/gates/rooms"])
      removeOld(dir + below, LEFT_IN_STATE, DAY_MS / 24);
    for (const below of ["/reviews", "/gates/snapshots"]) removeAbandoned(dir + below);
  }
  for (const parent of [`${home}/workspaces`, tmpdir()]) removeAbandoned(parent);
  removeOld(tmpdir(), LEFT_IN_TEMP, DAY_MS);
}

/** Takes a folder out of use in one step, so a kill leaves no half of it in place. */
function discard(home: string, path: string, standIns: readonly string[] = []): void {
  mkdirSync(`${home}/going`, { recursive: true, mode: 0o700 });
  renameSync(path, `${home}/going/${randomId()}`);
  for (const each of [...standIns, `${home}/going`]) removeFolder(each);
}

function whileHolding(lock: string, work: () => void): void {
  const release = tryLock(lock);
  try {
    if (release !== undefined) work();
  } finally {
    release?.();
  }
}
