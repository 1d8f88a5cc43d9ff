import type { Libraries } from "@pawl/guard";
import type { Plugin } from "esbuild";

/** Stands in for each of Pawl's libraries with its names alone, which `runPinned` gives their values. */
export function supplying(libraries: Libraries): Plugin {
  const namesOf = (library: string): string[] => Object.keys(libraries[library] ?? {});
  return {
    name: "pawl",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^@pawl\// }, ({ path, kind }) => {
        const namespace = kind === "import-statement" ? "pawl" : "pawl-whole";
        return Object.hasOwn(libraries, path) ? { path, namespace } : undefined;
      });
      onLoad({ filter: /./, namespace: "pawl" }, ({ path }) => ({
        contents: asModule(path, namesOf(path)),
      }));
      onLoad({ filter: /./, namespace: "pawl-whole" }, ({ path }) => ({
        contents: asCommonJs(path, namesOf(path)),
      }));
    },
  };
}

/** The names that are not used fall away. The rest are asked for at the start, so a missing one shows. */
function asModule(library: string, names: readonly string[]): string {
  return names
    .map((name) => `export const ${name} = /* @__PURE__ */ pawlImport("${library}", "${name}");`)
    .join("\n");
}

/** `require` does not tell which names will be used, and a hook has only some, so each waits for its use. */
function asCommonJs(library: string, names: readonly string[]): string {
  return `
    const names = ${JSON.stringify(` ${names.join(" ")} `)};
    const has = (name) => names.includes(" " + String(name) + " ");
    const get = (name) => pawlImport("${library}", name);
    module.exports = new Proxy({ __esModule: true }, {
      get: (own, name) => (has(name) ? get(name) : own[name]),
      ownKeys: () => names.trim().split(" "),
      getOwnPropertyDescriptor: (_, name) =>
        has(name) ? { get: () => get(name), enumerable: true, configurable: true } : undefined,
    });`;
}
