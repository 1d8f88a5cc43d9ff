// An adapter's package in each form in which people build and install one.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { bash, PAWL, pawl, scratchDir, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";

const built = mkdtempSync(join(tmpdir(), "pawl-builds-"));
const SOURCES = join(ROOT, "examples/qwen-code/src");
const BUILDS = {
  "tsc-esm": "tsc --noCheck --noResolve --target es2022 --module esnext --outDir tsc-esm src/*.ts",
  "tsc-cjs":
    "tsc --noCheck --noResolve --target es2022 --module commonjs --outDir tsc-cjs src/*.ts",
  "tsup-esm": "tsup src/index.ts --format esm --shims -d tsup-esm",
  "tsup-cjs": "tsup src/index.ts --format cjs --shims -d tsup-cjs",
};

beforeAll(async () => {
  cpSync(SOURCES, join(built, "src"), { recursive: true });
  const peerDependencies = { "@pawl/core": "*", "@pawl/guard": "*", "@pawl/loop": "*" };
  writeFileSync(join(built, "package.json"), JSON.stringify({ peerDependencies }));
  const options = { cwd: built, preferLocal: true, localDir: ROOT, shell: true };
  for (const command of Object.values(BUILDS)) await execa(command, options);
});

afterAll(() => rmSync(built, { recursive: true }));

/** Puts a build into `folder`, as a package with these fields. */
function install(repo, folder, build, fields) {
  cpSync(join(built, build), repo.path(`${folder}/dist`), { recursive: true });
  repo.write({ [`${folder}/package.json`]: JSON.stringify({ name: "@acme/qwen", ...fields }) });
}

const project = () =>
  scratchRepo({
    ".gitignore": "node_modules/\n",
    "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n',
    "tests/a.js": "frozen\n",
  });
const init = (repo, name) => pawl(repo, ["init", "--yes", "--client", name]);
const clientCheck = (repo) =>
  JSON.parse(pawl(repo, ["doctor", "--json"]).stdout).checks.find(
    ({ name }) => name === "Client qwen-code",
  );

function expectGuards(repo, { stdout, stderr }) {
  expect(stdout + stderr).toContain("Pawl is on.");
  const [{ command }] = JSON.parse(repo.read(".qwen/settings.json")).hooks.PreToolUse[0].hooks;
  const send = (line) => {
    const call = { tool_name: "monitor", tool_use_id: "1", tool_input: { command: line } };
    const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: repo.root, ...call });
    return bash(repo, command, { input });
  };
  expect(send("cat tests/a.js")).toMatchObject({ exitCode: 0, stderr: "" });
  expect(send("rm tests/a.js").stderr).toContain("Rule: protected-path");
}

const ESM = { type: "module", exports: { ".": { import: "./dist/index.js" } } };

test.each([
  ["tsc-esm", ESM],
  ["tsc-cjs", { main: "dist/index.js" }],
  ["tsup-esm", { exports: "./dist/index.mjs" }],
  ["tsup-cjs", { exports: "./dist/index.js" }],
])("a scoped package that was built as %s guards", (build, fields) => {
  const repo = project();
  install(repo, "node_modules/@acme/qwen", build, fields);
  expectGuards(repo, init(repo, "@acme/qwen"));
});

test("so does a path to its folder, and one without `./` gets the hint", () => {
  const repo = project();
  install(repo, "tools/qwen", "tsc-esm", ESM);
  expect(init(repo, "tools/qwen").stderr).toContain("For a path, write `./tools/qwen`.");
  expectGuards(repo, init(repo, "./tools/qwen/"));
});

test("so does one beside a global Pawl", () => {
  const [repo, prefix] = [project(), scratchDir()];
  const modules = `${prefix}/lib/node_modules`;
  cpSync(dirname(PAWL), `${modules}/pawl/dist`, { recursive: true });
  symlinkSync(join(ROOT, "apps/cli/node_modules"), `${modules}/pawl/node_modules`);
  install(repo, relative(repo.root, `${modules}/@acme/qwen`), "tsc-esm", ESM);
  const line = `node '${modules}/pawl/dist/pawl.cjs' init --yes --client @acme/qwen`;
  expectGuards(repo, bash(repo, line));
});

test("doctor sees an upgrade by pnpm, which keeps each version in a folder of its own", () => {
  const repo = project();
  const link = (version) => {
    const folder = `.pnpm/@acme+qwen@${version}/node_modules/@acme/qwen`;
    rmSync(repo.path("node_modules"), { recursive: true, force: true });
    install(repo, `node_modules/${folder}`, "tsc-esm", { ...ESM, version });
    mkdirSync(repo.path("node_modules/@acme"));
    symlinkSync(`../${folder}`, repo.path("node_modules/@acme/qwen"));
  };
  link("1.0.0");
  expectGuards(repo, init(repo, "@acme/qwen"));
  expect(clientCheck(repo).state).toBe("ok");
  link("1.0.1");
  expect(clientCheck(repo).state).toBe("warn");
});

test.each([
  [
    "mine.mjs",
    `import { fileURLToPath } from "node:url";
    const __filename = fileURLToPath(import.meta.url);
    if (!__filename.startsWith(import.meta.dirname)) throw new Error(__filename);
    export * from "@acme/qwen";`,
  ],
  [
    "mine.cjs",
    `if (require("node:path").dirname(__filename) !== __dirname) throw new Error(__dirname);
    module.exports = require("@acme/qwen");`,
  ],
])("%s may ask where it is", (file, code) => {
  const repo = project();
  install(repo, "node_modules/@acme/qwen", "tsc-cjs", { main: "dist/index.js" });
  repo.write({ [file]: code });
  expectGuards(repo, init(repo, file));
});

test("a package that needs a file beside it is refused, and nothing is pinned", () => {
  const repo = project();
  install(repo, "node_modules/@acme/qwen", "tsc-esm", ESM);
  repo.write({
    "data.json": "{}",
    "mine.mjs": `import { createRequire } from "node:module";
      createRequire(import.meta.url)("./data.json");
      export * from "@acme/qwen";`,
  });
  expect(init(repo, "./mine.mjs").stderr).toMatch(/data\.json.*only what it imports/s);
  expect(bash(repo, "ls ~/.local/state/pawl/clients/*").stdout).toBe("");
});

test("a package that is not built yet is not called missing", () => {
  const repo = project();
  repo.write({ "qwen/package.json": JSON.stringify({ name: "qwen", ...ESM }) });
  repo.write({ "node_modules/pawl-qwen/package.json": '{ "main": "dist/index.js" }' });
  for (const name of ["./qwen", "pawl-qwen"])
    expect(init(repo, name).stderr).toContain("its entry point is missing. Build it");
});
