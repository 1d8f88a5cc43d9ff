// The hook's bundle is linked by our own code, and runs each module only when it is first used.
import { dirname } from "node:path";
import { runInNewContext } from "node:vm";
import { claudeCode } from "@pawl/claude-code";
import { requirePlace, runHook } from "@pawl/guard";
import { bash, claudePayload, hook, PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { lazyChunks } from "../../apps/cli/bundler/lazy-chunks.js";
import { rewrite } from "../../apps/cli/bundler/rewrite.js";
import { chunkLoader } from "../../apps/cli/src/chunk-loader.js";
import { builtInPrograms } from "../../packages/shell/src/programs/index.js";
import { guarded, hostOf } from "./session.js";

const fs = process.getBuiltinModule("node:fs");

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** The built hook, in this process. Each call starts with no module run, as a real one does. */
function builtHook(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { writeSync } = fs;
  // As on the one version of Node where the hook ends by `process.exit`, and leaves nothing behind.
  vi.spyOn(process, "versions", "get").mockReturnValue({ ...process.versions, node: "20.19.0" });
  const exit = vi.spyOn(process, "exit").mockImplementation(() => undefined as never);
  let printed: string[];
  vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, ...rest) => {
    if (descriptor > 2) return writeSync(descriptor, bytes, ...rest);
    printed[descriptor] += bytes;
    return bytes.length;
  });
  return async (input) => {
    printed = ["", "", ""];
    const { main } = chunkLoader(undefined)(`${dirname(PAWL)}/hook/main.cjs`) as { main };
    await main("claude-code", input, { program: PAWL });
    return { exitCode: exit.mock.lastCall?.[0], stdout: printed[1], stderr: printed[2] };
  };
}

test("the built hook answers an example of every program as its sources do", async () => {
  // With every file protected, a denial names all that a line was found to change.
  const repo = await guarded({ "pawl.toml": '[safety]\nprotected_paths = ["**"]\n' });
  const host = { ...hostOf(repo), installDirs: [dirname(PAWL)] };
  const built = builtHook(host.env);
  const lines = builtInPrograms().flatMap(({ examples }) =>
    Object.keys(examples?.() ?? {}).slice(-1),
  );
  const exitCodes = new Set();
  for (const command of lines) {
    const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: "call" };
    const input = JSON.stringify(claudePayload(repo, "PreToolUse", call));
    const reply = await built(input);
    expect.soft(reply, command).toEqual(await runHook(claudeCode, input, host));
    exitCodes.add(reply.exitCode);
  }
  expect(exitCodes).toEqual(new Set([0, 2]));
}, 180_000);

test("the job queue is one chunk of the CLI, and no part of the hook", () => {
  const dist = dirname(PAWL);
  const holders = fs
    .readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter(
      (file) => file.endsWith(".cjs") && fs.readFileSync(`${dist}/${file}`).includes("pgboss"),
    );
  expect(holders).toEqual([expect.stringMatching(/^cli\/postgres-leases-/)]);
});

test("the built hook knows which SQL functions only read", async () => {
  const query = (sql) => ({ tool_name: "mcp__postgres__query", tool_input: { sql } });
  const repo = await guarded();
  expect(hook(repo, "PreToolUse", query("select count(*) from users"))).toMatchObject({
    exitCode: 0,
    stderr: "",
  });
  expect(hook(repo, "PreToolUse", query("select setval('ids', 1)")).exitCode).toBe(2);
});

test("the built hook keeps secrets of both tables out of the journal", async () => {
  const repo = await guarded();
  const token = `ghp_${"a1B".repeat(12)}`;
  for (const command of [`send ${token}`, "mysql -phunter2 shop", "echo plain words"])
    hook(repo, "PreToolUse", { tool_name: "Bash", tool_input: { command } });
  const { entries } = requirePlace(repo.root, hostOf(repo)).journal.read();
  expect(entries.filter(({ type }) => type === "call").map(({ attempt }) => attempt)).toEqual([
    "send [redacted]",
    "mysql -p[redacted] shop",
    "echo plain words",
  ]);
});

test("the built hook follows an archive through zcat", async () => {
  const repo = await guarded();
  expect(bash(repo, "tar -czf old.tgz tests").exitCode).toBe(0);
  const call = { tool_name: "Bash", tool_input: { command: "zcat old.tgz | tar -x" } };
  expect(hook(repo, "PreToolUse", call).stderr).toContain("Rule: protected-path");
});

test("the built hook runs a JavaScript gate at Stop, and reads its tests' results", () => {
  const repo = scratchRepo({
    "pawl.toml":
      '[gate]\niteration = "node --test tests/"\n[safety]\nprotected_paths = ["tests/"]\n',
    "sum.js": "module.exports = 0;\n",
    "tests/sum.test.js":
      'require("node:test")("adds up", () => require("node:assert").equal(require("../sum.js"), 2));\n',
  });
  pawl(repo, ["freeze"]);
  hook(repo, "UserPromptSubmit", { prompt: "go" });
  repo.write({ "sum.js": "module.exports = 1;\n" });
  expect(hook(repo, "Stop")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("adds up"),
  });
  repo.write({ "sum.js": "module.exports = 2;\n" });
  expect(hook(repo, "Stop")).toMatchObject({ exitCode: 0, stderr: "" });
  expect(pawl(repo, ["status"]).stdout).toContain("Done: receipt");
});

test("the parsers of source files are a chunk of their own, which only changed source loads", async () => {
  const folder = `${dirname(PAWL)}/hook`;
  const hasGrammar = (name) => fs.readFileSync(`${folder}/${name}`, "utf8").includes("nodeNames");
  expect(fs.readdirSync(folder).filter(hasGrammar)).toEqual(["parsers.cjs"]);

  const repo = await guarded({ "pawl.toml": '[gate]\niteration = "true"\n' });
  const built = builtHook(hostOf(repo).env);
  const read = vi.spyOn(fs, "openSync");
  const loadsParsers = async (event, fields = {}) => {
    await built(JSON.stringify(claudePayload(repo, event, fields)));
    return read.mock.calls.some(([path]) => `${path}`.endsWith("/parsers.cjs"));
  };
  const write = { tool_name: "Write", tool_input: { file_path: repo.path("a.js"), content: "1;" } };
  expect(await loadsParsers("UserPromptSubmit", { prompt: "go" })).toBe(false);
  expect(await loadsParsers("PreToolUse", write)).toBe(false);
  repo.write({ "a.js": "1;" });
  expect(await loadsParsers("Stop")).toBe(true);
});

test("a program that a module holds as text is left as it is", () => {
  const text = 'é😀\nexports.a = require("./main.js").main;\n\\n';
  const code = `const main = String.raw\`${text}\${1}${text}\`;\nexports.main = main;`;
  const module = { fileName: "main.js", code, imports: [], dynamicImports: [], isEntry: true };
  const exports = {};
  runInNewContext(lazyChunks([module], "hook")[0].code, { exports, module: {} });
  expect(exports).toMatchObject({ main: `${text}1${text}` });
});

test("an export is linked by its place in the list, however it is imported, or the build fails", () => {
  const linked = (code) =>
    rewrite({ fileName: "a.js", code, imports: [], dynamicImports: [], isEntry: true }, (name) =>
      name === "b.js" ? { load: "b()", order: ["one", "two"] } : undefined,
    );
  expect(linked('const require_b = require("./b.js");\nf(require_b.two);')).toContain(
    "f((b())[1])",
  );
  expect(linked('f(require("./b.js").two);')).toContain("f((b())[1])");
  expect(
    linked('const require_b = require("./b.js");\nconst { a = require_b.one } = c;'),
  ).toContain("{ a = (b())[0] }");
  expect(() => linked('f(require("./b.js"));')).toThrow("Cannot link");
});

test("a namespace of the hook runs only the module of the export that is asked for", () => {
  const module = (fileName, code, imports = []) => {
    return { fileName, code, imports, dynamicImports: [], isEntry: fileName === "main.js" };
  };
  const index = `const require_runtime = require("./runtime.js");
const require_a = require("./a.js");
const require_b = require("./b.js");
var all = require_runtime.__exportAll({ a: () => require_a.a, b: () => require_b.b });
exports.a = require_a.a;
exports.b = require_b.b;
Object.defineProperty(exports, "all", { get: () => all });`;
  const modules = [
    module("main.js", 'exports.main = require("./index.js");', ["index.js"]),
    module("index.js", index, ["runtime.js", "a.js", "b.js"]),
    module("runtime.js", ""),
    ...["a", "b"].map((name) => module(`${name}.js`, `exports.${name} = ran.push("${name}");`)),
  ];
  modules[0].dynamicImports = ["index.js"];
  const [exports, ran] = [{}, []];
  runInNewContext(lazyChunks(modules, "hook")[0].code, { exports, module: {}, ran });
  expect([exports.main.all.b, exports.main.b, exports.main.all.c, ran]).toEqual([
    1,
    1,
    undefined,
    ["b"],
  ]);
  expect({ ...exports.main.all }).toEqual({ a: 2, b: 1 });
});
