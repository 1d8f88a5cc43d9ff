// Links modules so that each runs when one of its exports is first used, and not when it is
// imported. An ordinary hook call uses about half of what it imports.
import { posix } from "node:path";
import { minifySync } from "rolldown/utils";
import { groupModules, isOurs, type Module } from "./groups.js";

/** A file of the bundle. */
export interface Chunk {
  readonly fileName: string;
  readonly code: string;
}

/** Where a module is: its chunk, and its position there. */
type Addresses = ReadonlyMap<string, readonly [chunk: string, index: number]>;

/**
 * Packs CommonJS modules, as Rolldown's `preserveModules` writes them, into chunks in `folder`.
 * `main.cjs` exports the entry's `main`.
 */
export function lazyChunks(modules: readonly Module[], folder: string): Chunk[] {
  const groups = [...groupModules(modules)];
  const addresses: Addresses = new Map(
    groups.flatMap(([chunk, members]) =>
      members.map(({ fileName }, index) => [fileName, [chunk, index]] as const),
    ),
  );
  return groups.map(([chunk, members]) => {
    const bodies = members.map((module) => {
      const code = linked(module, chunk, addresses);
      return `function (exports) {${isOurs(module) ? withLazyImports(code) : code}\n}`;
    });
    const code = `
      const $bodies = [${bodies.join(",\n")}];
      const $loaded = [];
      function $load(index) {
        if ($loaded[index] === undefined) $bodies[index](($loaded[index] = {}));
        return $loaded[index];
      }
      exports.load = $load;
      ${chunk === "main" ? "exports.main = $load(0).main;" : ""}`;
    return { fileName: `${folder}/${chunk}.cjs`, code: minified(chunk, code) };
  });
}

/** Points a module's `require` calls at the chunks. */
function linked({ fileName, code }: Module, from: string, addresses: Addresses): string {
  return code.replace(/\brequire\("(\.[^"]+)"\)/g, (call, path: string) => {
    const [chunk, index] = addresses.get(posix.join(posix.dirname(fileName), path)) ?? [];
    if (chunk === undefined) return call;
    return chunk === from ? `$load(${index})` : `require("./${chunk}.cjs").load(${index})`;
  });
}

/**
 * Moves each import to the places that use it. Only Pawl's own modules are known to have no side
 * effects that another relies on, so other packages keep their order among themselves.
 */
function withLazyImports(code: string): string {
  const uses = new Map<string, string>();
  const inlined = (text: string): string =>
    text.replace(/(?<![\w$])(?:require|import)_[\w$]+/g, (name) => uses.get(name) ?? name);
  const declarations = /^(?:const (require_[\w$]+)|var (import_[\w$]+)) = (.*);$/gm;
  return inlined(
    code.replace(declarations, (_, module?: string, interop?: string, value = "") => {
      uses.set(module ?? interop ?? "", module ? `(${value})` : `($${interop} ??= ${inlined(value)})`);
      return module ? "" : `var $${interop};`;
    }),
  );
}

function minified(name: string, code: string): string {
  // Plain ASCII is read several times as fast as other text.
  const options = { mangle: { toplevel: true }, codegen: { asciiOnly: true } };
  const { code: small, errors } = minifySync(`${name}.cjs`, code, options);
  if (errors.length > 0) throw new Error(`Cannot link ${name}: ${errors[0]?.message}`);
  return small;
}
