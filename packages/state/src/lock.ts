import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { hasCode, randomId, statIfAny } from "./files.js";
import { canCheck, isRunning, thisProcess } from "./processes.js";

// A lock is a folder whose one entry names its holder. Renaming onto a folder succeeds only while
// it is empty, and a dead holder is removed by name, so two who race cannot both win.

// Short work that takes this long has hung.
const ABANDONED_AFTER_MS = 10 * 60_000;
// A holder in another pid namespace cannot be checked, and its container may be gone for good.
const UNCHECKED_FOR_MS = 10_000;
const POLL_MS = 4;
const held = new Set<string>();

/**
 * Runs short `work` while no other process holds the lock at `path`, and waits for that. It is
 * re-entrant, and a holder that was killed is no obstacle.
 */
export function withLock<T>(path: string, work: () => T): T {
  if (held.has(path)) return work();
  let release = enterIfFree(path) ?? tryLock(path, ABANDONED_AFTER_MS);
  while (release === undefined) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    release = tryLock(path, ABANDONED_AFTER_MS);
  }
  held.add(path);
  try {
    return work();
  } finally {
    held.delete(path);
    release();
  }
}

/**
 * Takes the lock at `path` and gives the function that releases it, or `undefined` if it is held,
 * even by this process. A holder that was killed, or has had it for `maxAgeMs`, is no obstacle.
 */
export function tryLock(path: string, maxAgeMs = Infinity): (() => void) | undefined {
  const holder = newHolder();
  const claim = `${path}.${holder}`;
  mkdirSync(claim, { recursive: true, mode: 0o700 });
  writeFileSync(`${claim}/${holder}`, "");
  if (take(claim, path) || (evictDead(path, maxAgeMs) && take(claim, path))) {
    return () => release(path, holder);
  }
  rmSync(claim, { recursive: true });
  return undefined;
}

/** Whether a living process holds the lock at `path`. */
export function isLocked(path: string): boolean {
  return existsSync(path) && readdirSync(path).some((holder) => holds(path, holder, Infinity));
}

/**
 * Takes a free lock by adding a name to its folder and finding no other there. That is ten times as
 * quick as replacing the folder, which frees a block of the disk. Two who race may both give way.
 */
function enterIfFree(path: string): (() => void) | undefined {
  const holder = newHolder();
  try {
    writeFileSync(`${path}/${holder}`, "");
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
  if (`${readdirSync(path)}` === holder) return () => release(path, holder);
  release(path, holder);
  return undefined;
}

function newHolder(): string {
  const { pid, started = "", namespace } = thisProcess();
  return `${pid}.${started}.${namespace}-${randomId()}`;
}

function take(claim: string, path: string): boolean {
  try {
    renameSync(claim, path);
    return true;
  } catch (error) {
    if (hasCode(error, "ENOTEMPTY", "EEXIST")) return false;
    throw error;
  }
}

/** The result says whether that has left the lock free. */
function evictDead(path: string, maxAgeMs: number): boolean {
  const holders = readdirSync(path);
  const dead = holders.filter((holder) => !holds(path, holder, maxAgeMs));
  for (const holder of dead) rmSync(`${path}/${holder}`, { recursive: true, force: true });
  return dead.length === holders.length;
}

function holds(path: string, holder: string, maxAgeMs: number): boolean {
  const [pid, started, namespace] = holder.replace(/-.*/, "").split(".");
  const takenAt = statIfAny(`${path}/${holder}`)?.mtimeMs ?? -Infinity;
  const age = Date.now() - takenAt;
  const id = { pid: Number(pid), started: started || undefined, namespace };
  if (age >= (canCheck(id) ? maxAgeMs : UNCHECKED_FOR_MS)) return false;
  // Without /proc the holder gave no start time, and to learn whether its id was reused takes `ps`.
  return isRunning(id, age > UNCHECKED_FOR_MS ? takenAt : undefined);
}

function release(path: string, holder: string): void {
  try {
    unlinkSync(`${path}/${holder}`);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}
