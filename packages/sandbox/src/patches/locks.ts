import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { PawlError } from "@pawl/core";
import { hasCode, isRunning, type ProcessId, saveFile, thisProcess } from "@pawl/state";

/** An advisory lock to take. */
export interface LockRequest {
  readonly owner: string;
  /** Files, folders or globs, from the repository's root. */
  readonly paths: readonly string[];
  readonly ttlMs?: number | undefined;
  /** How long to wait for the paths. The default is not at all. */
  readonly waitMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A lock file of `loop-worktree`. Those made here also name the process that holds them. */
interface Lock {
  readonly owner: string;
  readonly paths: readonly string[];
  readonly lockedAt?: string | undefined;
  readonly expiresAt?: string | undefined;
  readonly holder?: ProcessId & { readonly machine: string };
}

const POLL_MS = 100;
// The mutex is held for one read and one write, so one this old was left by a crash.
const STALE_MUTEX_MS = 30_000;

/**
 * Takes a lock in `folder` that no overlapping one can be taken beside, and gives the function that
 * releases it. A lock lapses when its time is up or its process has died.
 */
export async function lockPaths(folder: string, request: LockRequest): Promise<() => void> {
  const { owner, waitMs = 0, signal } = request;
  if (!/^[\w.-]+$/.test(owner) || owner.endsWith(".wait")) {
    throw new PawlError(
      `${JSON.stringify(owner)} cannot own a lock. Use letters, digits, - and _.`,
    );
  }
  const deadline = Date.now() + waitMs;
  const file = join(folder, `${owner}.json`);
  for (;;) {
    const taken = await withMutex(folder, () => take(folder, file, request));
    if (typeof taken === "string") return () => release(file, taken);
    if (Date.now() >= deadline || signal?.aborted) {
      const until = taken.expiresAt === undefined ? "" : ` until ${taken.expiresAt}`;
      throw new PawlError(
        `${JSON.stringify(taken.owner)} holds a lock on ${taken.paths.join(", ")}${until}. ` +
          "Wait for it with --lock-wait, or lock other paths.",
      );
    }
    await delay(POLL_MS);
  }
}

/** Whether two patterns could name one file. In doubt they do: a wildcard fits any name. */
export function mayOverlap(one: string, other: string): boolean {
  const [left = [], right = []] = [one, other].map((pattern) => {
    return pattern.split("/").filter((name) => name !== "" && name !== ".");
  });
  for (const [depth, name] of left.entries()) {
    const twin = right[depth];
    if (twin === undefined || name.includes("**") || twin.includes("**")) return true;
    if (name !== twin && !/[*?[{]/.test(name + twin)) return false;
  }
  return true;
}

/** Gives the text that was written, or the lock that is in the way. */
function take(folder: string, file: string, { owner, paths, ttlMs }: LockRequest): string | Lock {
  const names = fs.readdirSync(folder).filter((name) => /(?<!\.wait)\.json$/.test(name));
  const held = names.flatMap((name) => readLock(join(folder, name)) ?? []).filter(isHeld);
  const obstacle = held.find((lock) => {
    // An owner may replace its own lock, but not while another run relies on it.
    if (lock.owner === owner) return lock.holder !== undefined;
    return lock.paths.some((theirs) => paths.some((ours) => mayOverlap(ours, theirs)));
  });
  if (obstacle !== undefined) return obstacle;
  const lockedAt = new Date();
  const expiresAt = ttlMs === undefined ? undefined : new Date(lockedAt.getTime() + ttlMs);
  const holder = { ...thisProcess(), machine: thisMachine() };
  const text = JSON.stringify({ version: 1, owner, paths, lockedAt, expiresAt, holder });
  saveFile(file, text);
  return text;
}

// Once it has lapsed, the file may be a later run's.
function release(file: string, text: string): void {
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) fs.rmSync(file);
}

function readLock(file: string): Lock | undefined {
  try {
    const lock: Lock = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)));
    if (lock.paths.every((path) => typeof path === "string")) return lock;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
  }
  throw new PawlError(`The lock ${file} is damaged. Delete it if nothing holds it.`);
}

function isHeld({ lockedAt, expiresAt, holder }: Lock): boolean {
  if (expiresAt !== undefined && Date.parse(expiresAt) <= Date.now()) return false;
  return (
    holder?.machine !== thisMachine() ||
    isRunning(holder, lockedAt ? Date.parse(lockedAt) : undefined)
  );
}

function thisMachine(): string {
  return `${hostname()} ${thisProcess().namespace}`;
}

/** `loop-worktree` takes this same file before it changes a lock, so `withLock` would not keep it out. */
async function withMutex<T>(folder: string, work: () => T): Promise<T> {
  const mutex = join(folder, ".mutex");
  fs.mkdirSync(folder, { recursive: true });
  while (!create(mutex)) {
    const since = fs.statSync(mutex, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - since > STALE_MUTEX_MS) fs.rmSync(mutex, { force: true });
    await delay(POLL_MS);
  }
  try {
    return work();
  } finally {
    fs.rmSync(mutex, { force: true });
  }
}

function create(file: string): boolean {
  try {
    fs.writeFileSync(file, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}
