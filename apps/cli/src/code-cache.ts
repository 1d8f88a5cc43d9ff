// V8 caches only the functions that have run, and a small cache loads faster than a full one. So
// a cache is saved again after some later runs, and comes to hold what this user's calls need.
import type { Script } from "node:vm";
import { readFile } from "./raw-io.js";

const fs = process.getBuiltinModule("node:fs");
const vm = process.getBuiltinModule("node:vm");
const UNUSED_AFTER_MS = 30 * 24 * 3_600_000;
// The file ends in a byte for each module, set if it has run, and one that counts the saves.
const TAIL_BYTES = 1024;
// Saving takes longer than most calls, so a run does each of these only with such a chance.
const LOOKS_FOR_NEW_MODULES = 1 / 3;
const STARTS_AFRESH = 1 / 1000;
// It is one for all scripts, so that most runs save none.
const draw = Math.random();

/** Where a script's compiled code is kept. */
export interface Cache {
  readonly file: string;
  /** Keeps the source too, where the file's name does not vouch for it. V8 checks only its length. */
  readonly holdsSource?: boolean;
  /** Leaves the first run out, as a first call sets up what no later one does. */
  readonly dropsFirst?: boolean;
  /** A list with an entry at the place of each of the script's modules that has run by now. */
  readonly ran?: () => readonly unknown[] | undefined;
}

/** Runs a script, from its cache if it has one, and gives its value. */
export function runCached(source: string, filename: string, cache: Cache | undefined): unknown {
  if (cache === undefined) return new vm.Script(source, { filename }).runInThisContext();
  const head = cache.holdsSource ? source : "";
  const stored = draw < STARTS_AFRESH ? undefined : readStored(cache.file, head);
  const isUsed = stored !== undefined && !(cache.dropsFirst && stored.at(-1) === 1);
  const script = new vm.Script(source, {
    filename,
    ...(isUsed && { cachedData: stored.subarray(0, -TAIL_BYTES) }),
  });
  const saves = script.cachedDataRejected ? 0 : (stored?.at(-1) ?? 0);
  const isDue = draw * saves ** 3 < 8;
  if (isDue || (cache.ran !== undefined && draw < LOOKS_FOR_NEW_MODULES)) {
    const tail = new Uint8Array(TAIL_BYTES);
    if (isUsed && saves > 0) tail.set(stored.subarray(-TAIL_BYTES));
    tail[TAIL_BYTES - 1] = Math.min(saves + 1, 255);
    // A large program saves the cache of many chunks as it exits.
    process.setMaxListeners(0).on("exit", () => {
      if (markModules(tail, cache.ran?.()) || isDue) save(cache.file, head, script, tail);
    });
  }
  return script.runInThisContext();
}

/** What follows `head` in the file, if it starts with that. */
function readStored(file: string, head: string): Buffer | undefined {
  if (!fs.existsSync(file)) return undefined;
  const bytes = readFile(file);
  if (head === "") return bytes;
  const size = Buffer.from(head).length;
  return bytes.subarray(0, size).toString() === head ? bytes.subarray(size) : undefined;
}

/** Marks the modules that have run, and tells whether any had no mark. */
function markModules(marks: Uint8Array, ran: readonly unknown[] = []): boolean {
  let isNew = false;
  ran.forEach((_, index) => {
    if (index >= TAIL_BYTES - 1 || marks[index] === 1) return;
    marks[index] = 1;
    isNew = true;
  });
  return isNew;
}

function save(file: string, head: string, script: Script, tail: Uint8Array): void {
  const folder = file.slice(0, file.lastIndexOf("/"));
  const temporary = `${file}.${process.pid}`;
  try {
    const isNew = fs.mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
    const bytes = Buffer.concat([Buffer.from(head), script.createCachedData(), tail]);
    fs.writeFileSync(temporary, bytes, { mode: 0o600 });
    fs.renameSync(temporary, file);
    if (isNew) removeUnused(`${folder}/..`);
  } catch {
    // On a read-only or full disk the program only starts more slowly.
  }
}

/** Each upgrade of Pawl or Node leaves a folder of caches behind. One that is still needed comes back. */
function removeUnused(parent: string): void {
  for (const folder of fs.readdirSync(parent).map((name) => `${parent}/${name}`)) {
    const isOld = Date.now() - fs.statSync(folder).mtimeMs > UNUSED_AFTER_MS;
    if (isOld) fs.rmSync(folder, { recursive: true, force: true });
  }
}
