import type { Runner } from "./runner.js";

/** Hears the events of Mocha's runner, beside the one reporter that Mocha allows. */
const PROBE = String.raw`
const Module = require("node:module");
const { extname, resolve } = require("node:path");
const { fileURLToPath } = require("node:url");
const { open, remember, write } = require("./record.cjs");

// Given options for Node, Mocha starts itself again, so only the process that loads the tests is probed.
const extension = Module._extensions[".js"];
Module._extensions[".js"] = function probe(module, file) {
  extension.apply(this, arguments);
  if (/\/mocha\/lib\/mocha\.c?js$/.test(file)) watch(module.exports);
  if (!/\/mocha\/lib\/cli\/run-helpers\.c?js$/.test(file)) return;
  // Since version 12, this file no longer loads the class.
  module.require("../mocha" + extname(file));
  if (Module._extensions[".js"] === probe) Module._extensions[".js"] = extension;
  const { handleRequires } = module.exports;
  module.exports.handleRequires = function () {
    begin();
    return handleRequires.apply(this, arguments);
  };
};

let restore;
let running = false;
let loading = "";
const skippedIn = new WeakMap();

function begin() {
  if (restore || !process.env.PAWL_REPORTS) return;
  restore = remember();
  open();
  write({ is: "start", runner: "mocha" });
}

function end() {
  write({ is: "end" });
  restore();
  [restore, running] = [undefined, false];
}

// Mocha stops at the first file that throws, so no test has a result.
function giveUp(error) {
  write({ is: "unloaded", file: loading });
  end();
  throw error;
}

function watch(Mocha) {
  // A Mocha that a test or a file of tests starts is its subject.
  let outermost;
  const judges = (mocha) => {
    if (!restore) outermost = undefined;
    begin();
    if (restore && !outermost) (outermost = mocha).suite.on("pre-require", (_, file) => { loading = file; });
    return outermost === mocha && !running;
  };
  const { run, loadFilesAsync } = Mocha.prototype;
  Mocha.prototype.loadFilesAsync = function () {
    const isJudge = judges(this);
    const loaded = loadFilesAsync.apply(this, arguments);
    return isJudge ? loaded.catch(giveUp) : loaded;
  };
  Mocha.prototype.run = function () {
    if (!judges(this)) return run.apply(this, arguments);
    running = true;
    try { return listen(run.apply(this, arguments)); } catch (error) { giveUp(error); }
  };
  const { skip } = Mocha.Runnable.prototype;
  Mocha.Runnable.prototype.skip = function () {
    const frames = [...String(new Error().stack).matchAll(/(file:\/\/)?(\/[^():\n]+):\d+:\d+/g)];
    const files = frames.map(([, url = "", path]) => (url ? fileURLToPath(url + path) : path));
    skippedIn.set(this, files.filter((file) => file !== __filename && !/\/(node_modules|mocha\/lib)\/|^\/process\//.test(file)));
    return skip.apply(this, arguments);
  };
}

// A skip in a hook holds for the tests under it.
function filesOfSkip(test) {
  const runnables = [test];
  for (let suite = test.parent; suite; suite = suite.parent) {
    runnables.push(...(suite._beforeAll ?? []), ...(suite._beforeEach ?? []));
  }
  const files = runnables.flatMap((each) => skippedIn.get(each) ?? []);
  // The first is the caller. The others may be any wrapper of the test.
  return files.slice(0, 1).filter((file) => file !== resolve(test.file ?? ""));
}

function listen(runner) {
  const results = new Map();
  const note = (status) => (test) => {
    const first = test.retriedTest?.() || test;
    if (results.get(first)?.status !== "failed") results.set(first, { status, retried: test.currentRetry?.() > 0 });
  };
  // With --bail, or after a hook fails, some tests never start.
  let stopped = false;
  const selected = [];
  runner.suite.eachTest((test) => {
    if (test.fullTitle().search(runner._grep) !== -1 !== Boolean(runner._invert)) selected.push(test);
  });
  runner.on("pass", note("passed")).on("fail", note("failed")).on("pending", note("skipped"));
  runner.on("fail", () => { stopped = true; });
  return runner.prependOnceListener("end", () => {
    for (const test of stopped ? selected : []) {
      if (!results.has(test)) results.set(test, { status: test.isPending() ? "skipped" : "missing" });
    }
    for (const [test, result] of results) {
      const file = test.file || (test.parent && test.parent.file) || "";
      const skippedIn = result.status === "skipped" ? filesOfSkip(test) : [];
      if (test.type === "hook" || file === "") write({ is: "unloaded", file });
      else write({ is: "test", file, name: test.titlePath().join(" > "), ...result, skippedIn, declared: skippedIn.length === 0 });
    }
    end();
  });
}
`;

const PROJECT = {
  "test/a.js": `let runs = 0;
    describe("sum", () => {
      it("adds", () => {});
      it("is flaky", function () { this.retries(1); if (runs++ === 0) throw new Error(); });
      it("needs a disk", function () { this.skip(); });
      it("breaks", () => { throw new Error(); });
      it("is last", () => {});
      it.skip("later");
    });`,
};
const RESULTS = [
  "passed test/a.js::sum > adds",
  "retried test/a.js::sum > is flaky",
  "declared test/a.js::sum > needs a disk",
  "failed test/a.js::sum > breaks",
  "declared test/a.js::sum > later",
];
const packages = ["mocha"];

/** Mocha, from its command line or from a script. */
export const mocha: Runner = {
  name: "mocha",
  probe: () => ({
    node: {
      main: /\/mocha\/(bin\/_?mocha(\.js)?|lib\/cli(\/cli\.js)?)$/,
      script: /(from|require\(|import\()\s*["']mocha["']/,
      source: PROBE,
    },
  }),
  examples: [
    ...["mocha --exit", "mocha --parallel --jobs 2", "node run.js"].map((command) => ({
      ...{ name: command, command, packages, prints: "3 passing" },
      files: { ...PROJECT, "run.js": `new (require("mocha"))().addFile("test/a.js").run();` },
      results: [...RESULTS, "passed test/a.js::sum > is last"],
    })),
    {
      name: "mocha --bail",
      command: "mocha --bail",
      packages,
      files: PROJECT,
      results: [...RESULTS, "missing test/a.js::sum > is last"],
    },
    {
      name: "a skip by the code under test",
      command: "mocha",
      packages,
      files: {
        "add.js": "beforeEach(function () { this.skip(); });",
        "test/a.js": `require("../add.js"); it("adds", () => {});`,
      },
      results: ["skipped test/a.js::adds"],
    },
  ],
};
