// Each built library works from a plain esbuild ESM bundle, run where nothing is installed.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { PROXIED_URL, scratchDir, startProxy } from "@pawl/testkit";
import { type BuildOptions, build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import {
  POSTGRES,
  POSTGRES_BIN,
  startPostgres,
} from "../../packages/ledger/src/testing/postgres.js";
import { examplesIn, outputPattern, readPages } from "../../scripts/markdown.js";
import { ROOT, workspacePackages } from "../../scripts/workspace.js";
import { serve } from "../edge/helpers.js";
import { exampleProject, runExample } from "./project.js";

/**
 * What cannot be bundled, by the library that loads it. It must be installed beside the bundle.
 * libsql is a native addon, libpg-query reads a WebAssembly file from its own folder, and esbuild
 * starts a program.
 */
const UNBUNDLED = {
  "packages/ledger": "libsql",
  "packages/mcp": "libpg-query",
  "packages/setup": "esbuild",
};

const project = exampleProject();
const libraries = workspacePackages().filter(({ manifest }) => !manifest.bin);

async function bundle(code: string, options: BuildOptions = {}) {
  const outfile = join(scratchDir(), "bundle.mjs");
  const { metafile } = await build({
    stdin: { contents: code, loader: "ts", resolveDir: project },
    absWorkingDir: project,
    bundle: true,
    format: "esm",
    platform: "node",
    outfile,
    // The checkout's own config would lead to the sources.
    tsconfigRaw: {},
    metafile: true,
    logLevel: "silent",
    ...options,
  });
  return { file: outfile, inputs: metafile.inputs };
}

/** Bundles a program and runs it, with only those of `UNBUNDLED` installed that are named. */
async function run(code: string, installed: string[] = [], env = {}, options = {}) {
  const { file } = await bundle(code, options);
  for (const [dir, name] of Object.entries(UNBUNDLED)) {
    if (!installed.includes(name)) continue;
    mkdirSync(join(file, "../node_modules"), { recursive: true });
    symlinkSync(join(ROOT, dir, "node_modules", name), join(file, "../node_modules", name));
  }
  return runExample(file, env);
}

const program = (name: string): string =>
  readFileSync(join(import.meta.dirname, "programs", name), "utf8");

test.for(libraries.map((each) => [each.name, each]))(
  "%s runs its README's example",
  async ([, { dir }]) => {
    const example = readPages()
      .filter(({ file }) => file === `${dir}/README.md`)
      .flatMap(examplesIn)
      .find((each) => !each.notRun && each.expected.length > 0);
    if (example === undefined) throw new Error(`${dir}/README.md has no example that prints.`);
    const installed = UNBUNDLED[dir] ? [UNBUNDLED[dir]] : [];
    expect(await run(example.code, installed)).toMatch(outputPattern(example.expected));
  },
);

test("no part of any library needs `require`, which an ES module lacks", async () => {
  const entries = libraries.flatMap(({ name, manifest }) =>
    Object.keys(manifest.exports).map((path) => join(name, path)),
  );
  const code = entries.map((entry, index) => `export * as m${index} from "${entry}";`).join("\n");
  const { file, inputs } = await bundle(`${code}\nconsole.log("loaded");`);
  const requires = Object.entries(inputs).flatMap(([path, { imports }]) =>
    imports
      .filter((each) => each.kind === "require-call" && isBuiltin(each.path))
      .map((each) => `${path} requires ${each.path}`),
  );
  expect(requires, "Add the dependency to INLINED in scripts/workspace.ts").toEqual([]);
  expect(await runExample(file)).toBe("loaded");
});

test("a trace reaches its collector", async () => {
  expect(await run(program("trace.js"))).toBe("application/x-protobuf true undefined");
});

test("without libpg-query, no SQL is taken for a read", async () => {
  expect(await run(program("sql.js"))).toBe("opaque");
  expect(await run(program("sql.js"), ["libpg-query"])).toBe("read-only");
});

test("with esbuild beside it, a bundle can pin a person's code", async () => {
  const code = `import { writeFileSync } from "node:fs";
    import { bundleCode } from "@pawl/setup";
    writeFileSync("mine.ts", "export const answer: number = 42;");
    const pinned = await bundleCode({ specifier: "./mine.ts", from: process.cwd(), libraries: {} });
    console.log(pinned.code.includes("answer=42"));`;
  expect(await run(code, ["esbuild"])).toBe("true");
});

test("a vendor's SDK is bundled if it is installed, and asked for if not", async () => {
  expect(await run(program("vendors.js"))).toBe("");
  const alias = { openai: "not-installed", "@anthropic-ai/sdk": "not-installed" };
  expect(await run(program("vendors.js"), [], {}, { alias })).toMatch(
    /npm install @anthropic-ai\/sdk.*\n.*npm install openai/,
  );
});

test.skipIf(!POSTGRES_BIN)(`the ledger works on ${POSTGRES}`, async () => {
  const { url, stop } = await startPostgres();
  onTestFinished(stop);
  expect(await run(program("postgres.js"), [], { DATABASE_URL: url })).toBe("Fix login");
});

test("a request goes through a proxy", async () => {
  const { env } = await startProxy(await serve((_, __, response) => response.end("hello")));
  const code = `import { proxiedFetch } from "@pawl/http";
    console.log(await (await proxiedFetch(process.env)("${PROXIED_URL}")).text());`;
  expect(await run(code, [], env)).toBe("hello");
});
