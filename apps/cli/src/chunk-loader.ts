import type { Script } from "node:vm";
import { readAll } from "./raw-io.js";

const fs = process.getBuiltinModule("node:fs");
const vm = process.getBuiltinModule("node:vm");
const UNUSED_AFTER_MS = 30 * 24 * 3_600_000;

/** Runs a chunk once and gives its exports. Each `variant` has a cache of its own. */
type Load = (file: string, variant?: string) => unknown;

/**
 * Gives a `require` for the CLI's chunks that runs them from compiled code, which takes a fraction
 * of the time of parsing them. With no `cacheDir` they are only run. The build wraps each
 * chunk in a function, as Node does with a CommonJS module.
 */
export function chunkLoader(cacheDir: string | undefined): Load {
  const loaded = new Map<string, { exports: unknown }>();

  return function load(file, variant = "") {
    const known = loaded.get(file);
    if (known !== undefined) return known.exports;
    const module = { exports: {} };
    loaded.set(file, module);

    const folder = file.slice(0, file.lastIndexOf("/"));
    const cache = cacheDir && `${cacheDir}/${file.split("/").slice(-2).join("-")}${variant}.v8`;
    const requireHere = (id: string): unknown => {
      if (id.startsWith("./")) return load(folder + id.slice(1));
      return process.getBuiltinModule(id) ?? require(id);
    };
    const script = compile(file, cache, variant !== "");
    script.runInThisContext()(module.exports, requireHere, module, file, folder);
    return module.exports;
  };
}

/**
 * V8 caches only the functions that have run, and a small cache loads faster than a full one.
 * So the cache is saved again after later runs, ever more rarely, and comes to hold what this
 * user's calls need. Its last byte counts those saves.
 *
 * @param dropsFirst Leaves the first run out of it, as a first call sets up what no later one does.
 */
function compile(filename: string, cache: string | undefined, dropsFirst: boolean): Script {
  const source = readFile(filename).toString();
  const stored = cache !== undefined && fs.existsSync(cache) ? readFile(cache) : undefined;
  const isUsed = stored !== undefined && !(dropsFirst && stored.at(-1) === 1);
  const script = new vm.Script(source, {
    filename,
    ...(isUsed && { cachedData: stored.subarray(0, -1) }),
  });
  const saves = script.cachedDataRejected ? 0 : (stored?.at(-1) ?? 0);
  if (cache !== undefined && Math.random() * saves ** 3 < 8) {
    // A large program saves the cache of many chunks as it exits.
    process.setMaxListeners(0).once("exit", () => save(cache, script, saves + 1));
  }
  return script;
}

/** Reads into memory that is already in use, as new pages cost more than the reading does. */
function readFile(path: string): Buffer {
  const descriptor = fs.openSync(path, "r");
  const bytes = readAll(descriptor);
  fs.closeSync(descriptor);
  return bytes;
}

function save(cache: string, script: Script, saves: number): void {
  const folder = cache.slice(0, cache.lastIndexOf("/"));
  const temporary = `${cache}.${process.pid}`;
  try {
    const isNew = fs.mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
    fs.writeFileSync(temporary, Buffer.concat([script.createCachedData(), Buffer.of(saves)]), {
      mode: 0o600,
    });
    fs.renameSync(temporary, cache);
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
