import type { Runner } from "./runner.js";

/**
 * The probe for node:test. `--test`, `run()` and a test file run by itself all send their events
 * through one kind of stream, so it listens there. It writes as events come, since
 * `--test-force-exit` waits for no reporter.
 */
const PROBE = String.raw`
const fs = require("node:fs");
const { resolve } = require("node:path");
const { Readable } = require("node:stream");
const { append, conceal, open, withSubtests, write } = require("./record.cjs");
const { env } = process;

const pathOf = (file = "") => (file.startsWith("file:") ? require("node:url").fileURLToPath(file) : file);
const textOf = (file) => { try { return fs.readFileSync(file, "utf8"); } catch { return ""; } };
const isPlainScript = (file) => !/node:test|\b(test|it|describe)\s*[(.]/.test(textOf(file));
const declaresTests = (text) =>
  /(from|require\(|import\(?)\s*["']node:test["']/.test(text) &&
  /(?<![.\w])(test|it|describe|suite)(\.\w+)?\s*\(/.test(text);

const streams = new Map();
const wholeFiles = new Map();
let marks;

exports.start = (main) => {
  const isRunner = process.execArgv.includes("--test");
  const isTestFile = !isRunner && declaresTests(textOf(main));
  if (isRunner || isTestFile) begin();
  if (isTestFile) watchAssert();
  const inherited = Object.getPrototypeOf(Readable.prototype);
  Readable.prototype.emit = function emit(type, data) {
    if (typeof type === "string" && type.startsWith("test:") && this.constructor.name === "TestsStream") {
      // A run that a test file starts is its subject.
      const isNew = !streams.has(this) && type === "test:enqueue" && !(isTestFile && streams.size > 0);
      if (isNew) streams.set(this, { names: [], inner: [], ended: false });
      if (isNew && marks === undefined) begin();
      if (streams.has(this)) hear(streams.get(this), type, data);
      else if (isRunner && streams.size === 0 && endsRun(type, data)) finish();
    }
    return inherited.emit.apply(this, arguments);
  };
};

function begin() {
  marks = open() + ".marks";
  write({ is: "start", runner: "node:test" });
  // The probe goes on to the processes of test files, and to no others.
  const { prototype } = require("node:child_process").ChildProcess;
  const spawn = prototype.spawn;
  prototype.spawn = function (options) {
    const pairs = options.envPairs || [];
    if (pairs.some((pair) => pair.startsWith("NODE_TEST_CONTEXT="))) {
      const { text } = require("./probes.json").added.NODE_OPTIONS;
      const isOptions = (pair) => pair.startsWith("NODE_OPTIONS=");
      const own = pairs.filter(isOptions).map((pair) => pair.slice("NODE_OPTIONS=".length));
      const added = ["NODE_OPTIONS=" + [text, ...own].join(" "), "PAWL_MARKS=" + marks];
      options.envPairs = [...pairs.filter((pair) => !isOptions(pair)), ...added];
    }
    return spawn.apply(this, arguments);
  };
}

const endsRun = (type, data) => type === "test:plan" && data.nesting === 0;

function hear(stream, type, data) {
  const { names, inner } = stream;
  if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
  if (endsRun(type, data)) {
    stream.ended = true;
    if ([...streams.values()].every(({ ended }) => ended)) finish();
  }
  if (type !== "test:pass" && type !== "test:fail") return;
  const file = pathOf(data.file);
  const passed = type === "test:pass";
  const skipped = [data.skip, data.todo].some((flag) => flag !== undefined && flag !== false);
  const { type: kind, error } = data.details || {};
  // A test's result comes after those of its subtests.
  const subtests = inner.splice(data.nesting + 1).flat();
  if (data.nesting === 0 && resolve(data.name) === file) wholeFiles.set(file, passed);
  else if (passed ? kind === "suite" && !skipped : error && error.failureType === "subtestsFailed") return;
  else if (kind === "suite" && !skipped) write({ is: "unloaded", file });
  else {
    const name = [...names.slice(0, data.nesting), data.name].join(" > ");
    const status = skipped ? "skipped" : passed ? "passed" : "failed";
    const test = withSubtests({ is: "test", file, name, status, declared: skipped }, subtests);
    (inner[data.nesting] ??= []).push(test.status);
    write(test);
  }
}

function finish() {
  const lines = textOf(marks).split("\n").filter(Boolean);
  for (const [file, passed] of wholeFiles) if (!passed) write({ is: "unloaded", file });
  for (const [file, how] of new Map(lines.map((line) => JSON.parse(line)))) {
    if (wholeFiles.get(file) === false) continue;
    if (how !== "ended") write({ is: "cutOff", file });
    else if (!wholeFiles.has(file)) write({ is: "completed", file });
    else if (isPlainScript(file)) write({ is: "test", file, name: "(runs to its end)", status: "passed" });
  }
  write({ is: "end" });
  // A script may call run() again.
  wholeFiles.clear();
  fs.rmSync(marks, { force: true });
}

// node:test takes exit code 0 from a test file for a pass, however early it came.
exports.watchTestFile = (file) => {
  const to = env.PAWL_MARKS;
  delete env.PAWL_MARKS;
  conceal();
  // Node 24 hands a test file the runner's NODE_OPTIONS as arguments too.
  const at = process.execArgv.indexOf("--require=" + __dirname + "/preload.cjs");
  if (at !== -1) process.execArgv.splice(at, 1);
  const mark = (how) => append(to, [file, how]);
  const exit = process.exit;
  mark("started");
  process.once("beforeExit", () => mark("ended"));
  process.exit = function (code) {
    const caller = String(new Error().stack).split("\n")[2] || "";
    if (caller.includes("node:internal/test_runner") || caller.includes(file)) mark("ended");
    return exit.apply(this, arguments);
  };
  watchAssert();
};

function watchAssert() {
  const assert = require("node:assert");
  const accepts = (check) => { try { check(0, 1); return true; } catch { return false; } };
  process.once("exit", () => {
    const names = ["ok", "equal", "strictEqual", "deepEqual", "deepStrictEqual"];
    if (!names.some((name) => accepts(assert[name]) || accepts(assert.strict[name]))) return;
    fs.writeSync(2, "node:assert was replaced: it accepts a check that must fail.\n");
    process.exitCode = 1;
  });
}
`;

/** Node's own runner, which any script may load. */
export const nodeTest: Runner = {
  name: "node:test",
  probe: () => ({ node: { main: /^.*$/, source: PROBE } }),
  examples: [
    {
      name: "skips in subtests",
      command: "node --test",
      files: {
        "a.test.js": `const { test } = require("node:test");
          test("none", async (t) => { await t.test("a", (t) => t.skip()); });
          test("some", async (t) => { await t.test("a", (t) => t.skip()); await t.test("b", () => {}); });`,
      },
      results: [
        "declared a.test.js::none",
        "declared a.test.js::none > a",
        "passed a.test.js::some",
        "declared a.test.js::some > a",
        "passed a.test.js::some > b",
      ],
    },
    {
      name: "a pass, a failure and a skip",
      command: "node --test",
      files: {
        "a.test.mjs": `import { describe, it } from "node:test";
          describe("sum", () => { it("adds", () => {}); it("breaks", () => { throw new Error(); }); });
          it.skip("later", () => {});`,
      },
      results: [
        "passed a.test.mjs::sum > adds",
        "failed a.test.mjs::sum > breaks",
        "declared a.test.mjs::later",
      ],
    },
  ],
};
