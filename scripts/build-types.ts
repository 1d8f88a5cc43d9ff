// Writes each library's declarations into its dist/, with one file for each entry.
// One compiler run serves all the packages, where a run for each would read the shared types anew.
import { rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { entriesOf, ROOT, workspacePackages } from "./workspace.js";

const EMITTED = join(ROOT, ".turbo/types");
const libraries = workspacePackages().filter(({ manifest }) => !manifest.bin);

/** Emits a declaration file for each source file. `npm run typecheck` does the checking. */
function emit(): void {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
  const options = ts.getParsedCommandLineOfConfigFile(
    join(ROOT, "tsconfig.json"),
    { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
    host,
  )?.options;
  const sources = libraries.flatMap(({ dir, manifest }) =>
    entriesOf(manifest).map((entry) => join(ROOT, dir, `src/${entry}.ts`)),
  );
  const program = ts.createProgram(sources, { ...options, rootDir: ROOT, outDir: EMITTED });
  const problems = [...program.getOptionsDiagnostics(), ...program.emit().diagnostics];
  if (problems.length > 0) {
    throw new Error(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
  }
}

/** Joins what a package's entries reach, so that nothing else is published. */
async function bundle(dir: string, entries: readonly string[]): Promise<void> {
  const dist = join(ROOT, dir, "dist");
  const inputs = entries.map((entry) => [entry, join(EMITTED, dir, `src/${entry}.d.ts`)]);
  const build = await rollup({
    input: Object.fromEntries(inputs),
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    plugins: [dts({ tsconfig: join(ROOT, "tsconfig.base.json") })],
    onwarn({ code, message }) {
      if (code === "UNRESOLVED_IMPORT") throw new Error(`${dir}: ${message}`);
      console.warn(`${dir}: ${message}`);
    },
  });
  for (const old of globSync("**/*.d.ts", { cwd: dist, absolute: true })) rmSync(old);
  await build.write({
    dir: dist,
    entryFileNames: "[name].d.ts",
    chunkFileNames: "[name]-[hash].d.ts",
  });
}

rmSync(EMITTED, { recursive: true, force: true });
emit();
for (const { dir, manifest } of libraries) await bundle(dir, entriesOf(manifest));
rmSync(EMITTED, { recursive: true });
