import type { Compile } from "@pawl/guard";
import { runCached } from "./code-cache.js";
import { readFile } from "./raw-io.js";

/** Runs a chunk once and gives its exports. Each `variant` has a cache of its own. */
type Load = (file: string, variant?: string) => unknown;

/** A chunk of the hook lists its modules in `ran` as they run. */
interface Chunk {
  readonly exports: object;
  readonly ran?: readonly unknown[];
}

/**
 * Gives a `require` for the CLI's chunks that runs them from compiled code, which takes a fraction
 * of the time of parsing them. With no `cacheDir` they are only run. The build wraps each
 * chunk in a function, as Node does with a CommonJS module.
 */
export function chunkLoader(cacheDir: string | undefined): Load {
  const loaded = new Map<string, Chunk>();

  return function load(file, variant = "") {
    const known = loaded.get(file);
    if (known !== undefined) return known.exports;
    const module: Chunk = { exports: {} };
    loaded.set(file, module);

    const folder = file.slice(0, file.lastIndexOf("/"));
    const requireHere = (id: string): unknown => {
      if (id.startsWith("./")) return load(folder + id.slice(1));
      return process.getBuiltinModule(id) ?? require(id);
    };
    const cache =
      cacheDir === undefined
        ? undefined
        : {
            file: cacheFile(cacheDir, file + variant),
            dropsFirst: variant !== "",
            ran: () => module.ran,
          };
    const run = runCached(readFile(file).toString(), file, cache) as ReturnType<Compile>;
    run(module.exports, requireHere, module, file, folder);
    return module.exports;
  };
}

/** Compiles an added client's adapter through a cache too. */
export function cachedCompiler(cacheDir: string | undefined): Compile | undefined {
  if (cacheDir === undefined) return undefined;
  return (body, parameters, { filename }) =>
    runCached(`(function(${parameters}){${body}\n})`, filename, {
      file: cacheFile(cacheDir, filename),
      holdsSource: true,
    }) as ReturnType<Compile>;
}

function cacheFile(cacheDir: string, file: string): string {
  return `${cacheDir}/${file.split("/").slice(-2).join("-")}.v8`;
}
