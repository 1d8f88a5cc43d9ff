import { mkdirSync, readdirSync, renameSync, rmdirSync, statSync } from "node:fs";
import { hasCode, randomId } from "./files.js";
import { isAlive } from "./processes.js";

// Only a holder whose process id has been reused looks alive for this long.
const ABANDONED_AFTER_MS = 10 * 60_000;
const POLL_MS = 4;
const held = new Set<string>();

/**
 * Runs `work` while no other process holds the lock at `path`. It is re-entrant, and a holder
 * that was killed is no obstacle.
 *
 * The lock is a folder whose one entry names its holder. Renaming onto a folder succeeds only
 * while it is empty, and a dead holder is removed by name, so two waiters cannot both win.
 */
export function withLock<T>(path: string, work: () => T): T {
  if (held.has(path)) return work();
  const holder = `${process.pid}-${randomId()}`;
  const claim = `${path}.${holder}`;
  mkdirSync(`${claim}/${holder}`, { recursive: true, mode: 0o700 });
  while (!take(claim, path)) {
    evictDead(path);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  held.add(path);
  try {
    return work();
  } finally {
    held.delete(path);
    release(path, holder);
  }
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

function evictDead(path: string): void {
  for (const holder of readdirSync(path)) {
    const since = statSync(`${path}/${holder}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const abandoned = Date.now() - since > ABANDONED_AFTER_MS;
    if (abandoned || !isAlive(Number.parseInt(holder, 10))) release(path, holder);
  }
}

function release(path: string, holder: string): void {
  try {
    rmdirSync(`${path}/${holder}`);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}
