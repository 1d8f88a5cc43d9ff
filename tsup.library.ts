import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { inlineCommonJs } from "./scripts/inline-commonjs.js";
import { entriesOf } from "./scripts/workspace.js";

const entries = entriesOf(JSON.parse(readFileSync("package.json", "utf8")));

/**
 * How every library's JavaScript is built. It runs in the package's own folder.
 * `scripts/build-types.ts` writes the declarations, for all packages at once.
 */
export default defineConfig({
  entry: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
  format: "esm",
  target: "node20",
  clean: ["!**/*.d.ts"],
  // The plugin decides what stays an import.
  noExternal: [/./],
  esbuildPlugins: [inlineCommonJs],
  // The base config has no path aliases.
  tsconfig: "../../tsconfig.base.json",
});
