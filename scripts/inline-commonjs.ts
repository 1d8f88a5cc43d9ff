import { mkdirSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import type { Options } from "tsup";
import { noticesFor } from "../apps/cli/bundler/notices.js";
import { INLINED, NOTICES, packageOf } from "./workspace.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** What inlined code still imports: a user's own copy counts, or it is not installed at all. */
const NEVER_INLINED = ["@opentelemetry/api", "pg-native", "pg-cloudflare", "supports-color"];

/**
 * Copies the packages in `INLINED` into the library in `folder`, with all that they need and their
 * licences. Their `require` of Node's own modules becomes a call that also works in an ES module.
 * Any other package stays an import, where `check:manifests` finds it.
 */
export const inlineCommonJs = (folder: string): Plugin => ({
  name: "inline-commonjs",
  setup(build) {
    build.initialOptions.metafile = true;
    build.initialOptions.external = [];

    build.onResolve({ filter: /^[^./#]/ }, ({ path, importer, kind }) => {
      if (kind === "entry-point") return undefined;
      // A later Node has modules that this one lacks.
      const isNodes = isBuiltin(path) || path.startsWith("node:");
      if (isNodes && kind === "require-call") return { path, namespace: "builtin" };
      const name = packageOf(path);
      const isInlined = importer.includes("/node_modules/")
        ? !isNodes && !NEVER_INLINED.includes(name)
        : INLINED.includes(name);
      return isInlined ? undefined : { path, external: true };
    });
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));

    build.onEnd(({ metafile }) => {
      const modules = Object.keys(metafile?.inputs ?? {}).map((path) => resolve(path));
      const notices = noticesFor(modules);
      if (notices.trim() === "") return;
      mkdirSync(join(folder, "dist"), { recursive: true });
      writeFileSync(join(folder, NOTICES), notices);
    });
  },
});
