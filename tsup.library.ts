import { join } from "node:path";
import { defineConfig } from "tsup";
import { inlineCommonJs } from "./scripts/inline-commonjs.js";
import { entriesOf, ROOT, workspacePackages } from "./scripts/workspace.js";

const libraries = workspacePackages()
  .filter(({ manifest }) => !manifest.bin)
  .map(({ dir, manifest }) => ({ folder: join(ROOT, dir), manifest }));
const own = libraries.filter(({ folder }) => folder === process.cwd());

/**
 * How the libraries' JavaScript is built: in a package's folder its own, and elsewhere all of them
 * in one process, as starting tsup costs more than a build. `build:types` writes the declarations.
 */
export default defineConfig(
  (own.length > 0 ? own : libraries).map(({ folder, manifest }) => ({
    name: manifest.name,
    entry: Object.fromEntries(
      entriesOf(manifest).map((each) => [each, `${folder}/src/${each}.ts`]),
    ),
    outDir: `${folder}/dist`,
    format: "esm",
    target: "node20",
    clean: ["!**/*.d.ts"],
    removeNodeProtocol: false,
    // The plugin decides what stays an import.
    noExternal: [/./],
    esbuildPlugins: [inlineCommonJs(folder)],
    // The base config has no path aliases.
    tsconfig: join(ROOT, "tsconfig.base.json"),
  })),
);
