// Bundles the CLI into dist/: a launcher, and CommonJS chunks that it loads through a code cache.
// Rolldown puts a module only in the chunks that use it. esbuild, which builds the libraries,
// would load all that a package's index can reach.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, build, type OutputChunk, type OutputOptions } from "rolldown";
import { type Chunk, lazyChunks } from "./bundler/lazy-chunks.js";
import { noticesFor } from "./bundler/notices.js";
import { indexedClues, indexedPrograms, withoutExamples } from "./bundler/plugins.js";
import manifest from "./package.json" with { type: "json" };

const here = import.meta.dirname;
const dist = join(here, "dist");
const { dependencies, peerDependencies }: Partial<Record<string, unknown>> = manifest;
const installed = Object.keys(Object.assign({}, dependencies, peerDependencies));

/** Bundles `src/<entry>.ts`. */
async function bundle(
  entry: string,
  layout: OutputOptions,
  {
    plugins = [],
    define = {},
  }: Pick<BuildOptions, "plugins"> & { define?: Record<string, string> } = {},
): Promise<OutputChunk[]> {
  const { output } = await build({
    cwd: here,
    input: `src/${entry}.ts`,
    tsconfig: join(here, "../../tsconfig.json"),
    platform: "node",
    resolve: { mainFields: ["module", "main"] },
    external: (id) => installed.some((each) => id === each || id.startsWith(`${each}/`)),
    transform: { target: "node20", define },
    checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
    plugins: [plugins, withoutExamples],
    write: false,
    // Code that is run from a cache cannot use `import()`.
    output: { format: "cjs", dynamicImportInCjs: false, ...layout },
  });
  return output.filter((file) => file.type === "chunk");
}

/** A program in `folder`. Each file costs a little to load, so all that it starts with is in one. */
function inFolder(folder: string): OutputOptions {
  return {
    entryFileNames: `${folder}/main.cjs`,
    chunkFileNames: `${folder}/[name]-[hash].cjs`,
    minify: true,
    charset: "ascii",
    codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
  };
}

/** A chunk as the launcher runs it: a function, like a CommonJS module in Node. */
function wrapped({ fileName, code }: Chunk): Chunk {
  return { fileName, code: `(function(exports,require,module,__filename,__dirname){${code}\n})` };
}

// Each entry is bundled apart, so that it holds only what it can use.
const hook = await bundle(
  "hook",
  { preserveModules: true, exports: "named", esModule: false, generatedCode: { symbols: false } },
  { plugins: [indexedPrograms, indexedClues] },
);
const commands = [
  ...(await bundle("drop-ins", inFolder("drop-ins"))),
  ...(await bundle("main", inFolder("cli"))),
];
const chunks = [...lazyChunks(hook, "hook"), ...commands];
const digest = chunks.reduce((hash, { code }) => hash.update(code), createHash("sha256"));
const launcher = await bundle(
  "launcher",
  { entryFileNames: "pawl.cjs", minify: true },
  { define: { BUILD_ID: JSON.stringify(digest.digest("hex").slice(0, 16)) } },
);

rmSync(dist, { recursive: true, force: true });
for (const { fileName, code } of [...chunks.map(wrapped), ...launcher]) {
  mkdirSync(dirname(join(dist, fileName)), { recursive: true });
  writeFileSync(join(dist, fileName), code, { mode: code.startsWith("#!") ? 0o755 : 0o644 });
}
const modules = [...hook, ...commands, ...launcher].flatMap(({ moduleIds }) => moduleIds);
writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), noticesFor(modules));
