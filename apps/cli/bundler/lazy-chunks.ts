// Links modules so that each runs when one of its exports is first used, and not when it is
// imported. An ordinary hook call uses about half of what it imports.
import { minifySync } from "rolldown/utils";
import { groupModules, type Module } from "./groups.js";
import { exportOrder, isLazy, type Link, rewrite } from "./rewrite.js";

/** A file of the bundle. */
export interface Chunk {
  readonly fileName: string;
  readonly code: string;
}

/** Packs modules into chunks in `folder`. `main.cjs` exports the entry's `main`. */
export function lazyChunks(modules: readonly Module[], folder: string): Chunk[] {
  const groups = [...groupModules(modules)];
  const usedByName = new Set(
    modules.flatMap((module) => [
      ...(module.isEntry || !isLazy(module) ? [module.fileName] : []),
      ...(isLazy(module) ? [] : module.imports),
      ...module.dynamicImports,
    ]),
  );
  const places = new Map(
    groups.flatMap(([chunk, members]) =>
      members.map((module, index) => {
        const order = usedByName.has(module.fileName) ? undefined : exportOrder(module);
        return [module.fileName, { chunk, index, order }] as const;
      }),
    ),
  );
  return groups.map(([name, members]) => {
    const others = new Set<string>();
    const linkTo = (fileName: string): Link | undefined => {
      const place = places.get(fileName);
      if (place === undefined) return undefined;
      if (place.chunk !== name) others.add(place.chunk);
      const load = place.chunk === name ? "$load" : loaderOf(place.chunk);
      return { load: `${load}(${place.index})`, order: place.order };
    };
    const code = `
      const $bodies = [${members.map((module) => rewrite(module, linkTo)).join(",\n")}];
      const $loaded = [];
      function $load(index) {
        return ($loaded[index] ??= $bodies[index](($loaded[index] = {})) ?? $loaded[index]);
      }
      ${[...others].map(declareLoader).join("\n")}
      exports.load = $load;
      module.ran = $loaded;
      ${name === "main" ? "exports.main = $load(0).main;" : ""}`;
    return { fileName: `${folder}/${name}.cjs`, code: minified(name, code) };
  });
}

/** The name of the function that runs the modules of another chunk. */
function loaderOf(chunk: string): string {
  return `$load_${chunk.replace(/\W/g, "_")}`;
}

/** It requires the chunk once, as every use of an import goes through it. */
function declareLoader(chunk: string): string {
  const loader = loaderOf(chunk);
  return `var ${loader}$;
    function ${loader}(index) { return (${loader}$ ??= require("./${chunk}.cjs").load)(index); }`;
}

function minified(name: string, code: string): string {
  // Plain ASCII is read several times as fast as other text.
  const options = { mangle: { toplevel: true }, codegen: { asciiOnly: true } };
  const { code: small, errors } = minifySync(`${name}.cjs`, code, options);
  if (errors.length > 0) throw new Error(`Cannot link ${name}: ${errors[0]?.message}`);
  // Every name that is declared has been shortened, so one of Rolldown's is a use that was missed.
  const missed = /\b(?:require|import)_\w+\./.exec(small);
  if (missed !== null) throw new Error(`Cannot link ${name}: ${missed[0]} is left.`);
  return small;
}
