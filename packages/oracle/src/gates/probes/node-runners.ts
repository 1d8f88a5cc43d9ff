// A `--reporter` flag would show in `process.argv` and replace the reporters in the project's config.
// So each of these probes joins its runner after the runner has read both.

/** Adds itself to the reporters that Jest has settled on. */
export const JEST = `
const Module = require("node:module");
const { open, write } = require("./record.cjs");
open();

const load = Module._load;
Module._load = function (request) {
  const loaded = load.apply(this, arguments);
  if (request !== "jest-config") return loaded;
  async function readConfigs(...args) {
    const read = await loaded.readConfigs(...args);
    const reporters = [...(read.globalConfig.reporters || [["default", {}]]), [__filename, {}]];
    return { ...read, globalConfig: Object.freeze({ ...read.globalConfig, reporters }) };
  }
  return Object.create(loaded, { readConfigs: { value: readConfigs, enumerable: true } });
};

module.exports = class {
  onRunStart() { write({ is: "start", runner: "jest" }); }
  onRunComplete(_, { testResults }) {
    for (const { testFilePath: file, testExecError, testResults: tests } of testResults) {
      if (testExecError) write({ is: "unloaded", file });
      for (const { ancestorTitles, title, status } of tests) {
        const ran = status === "passed" || status === "failed";
        const name = [...ancestorTitles, title].join(" > ");
        write({ is: "test", file, name, status: ran ? status : "skipped", declared: !ran });
      }
    }
    write({ is: "end" });
  }
};
`;

/** Hears what Vitest tells its reporters. Vite never loads it, and may refuse a file outside the project. */
export const VITEST = `
const { readdirSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { open, write } = require("./record.cjs");

function visit(task, file, names) {
  const state = task.result?.state;
  if (task.tasks) {
    if (state === "fail" && task.result.errors?.length) write({ is: "unloaded", file });
    return task.tasks.forEach((inner) => visit(inner, file, [...names, inner.name]));
  }
  const declared = task.mode === "skip" || task.mode === "todo";
  const status = { pass: "passed", fail: "failed" }[state] ?? (declared ? "skipped" : "missing");
  // A test is also skipped when a hook before it fails, and must not be remembered as a skip.
  const starved = state === "skip" && (!declared || hasFailedSuite(task));
  write({ is: "test", file, name: names.join(" > "), declared,
    status: starved ? (hasFailedSuite(task) ? "failed" : "skipped") : status });
}

function hasFailedSuite(task) {
  const suite = task.suite ?? (task.file === task ? undefined : task.file);
  return suite !== undefined && (suite.result?.errors?.length > 0 || hasFailedSuite(suite));
}

function listen(vitest) {
  const report = vitest.report;
  let done = false;
  vitest.report = function (event, ...args) {
    if (event === "onInit") write({ is: "start", runner: "vitest" });
    // Vitest 3 sends both of these; earlier and later versions send one.
    if (!done && (event === "onTestRunEnd" || event === "onFinished")) {
      done = true;
      const files = (args[0] ?? []).map((each) => (event === "onFinished" ? each : each.task));
      for (const file of files) visit(file, file.filepath, []);
      write({ is: "end" });
    }
    return report.call(this, event, ...args);
  };
}

// From version 3 on, the class is exported by the chunk that the command line loads.
async function findClass(chunks) {
  for (const name of readdirSync(chunks).filter((name) => name.startsWith("cli-api."))) {
    const exported = Object.values(await import(pathToFileURL(chunks + "/" + name)));
    const found = exported.find((each) => each?.name === "Vitest" && each.prototype?.report);
    if (found) return listen(found.prototype);
  }
}

// Before that it is not, but its constructor hands itself to a logger as "ctx". No code of the
// project has run by then, and the trap is gone from then on.
function trapInstance() {
  Object.defineProperty(Object.prototype, "ctx", {
    configurable: true,
    set(value) {
      Object.defineProperty(this, "ctx", { value, writable: true, enumerable: true, configurable: true });
      if (typeof value?.report !== "function") return;
      delete Object.prototype.ctx;
      listen(value);
    },
  });
}

module.exports = (home) => {
  open();
  if (parseInt(require(home + "/package.json").version) < 3) trapInstance();
  // Whatever keeps Vitest from loading, Vitest itself will report.
  else findClass(home + "/dist/chunks").catch(() => {});
};
`;

/** Hears the events of Mocha's runner, beside the one reporter that Mocha allows. */
export const MOCHA = String.raw`
const Module = require("node:module");
const { open, write } = require("./record.cjs");

// Given options for Node, Mocha starts itself again, so only the process that loads the tests is probed.
const extension = Module._extensions[".js"];
Module._extensions[".js"] = function probe(module, file) {
  extension.apply(this, arguments);
  if (!/\/mocha\/lib\/cli\/run-helpers\.c?js$/.test(file)) return;
  if (Module._extensions[".js"] === probe) Module._extensions[".js"] = extension;
  watch(module);
};

function watch(helpers) {
  const Mocha = helpers.require("../mocha" + require("node:path").extname(helpers.filename));
  const { handleRequires } = helpers.exports;
  helpers.exports.handleRequires = function () {
    if (process.env.PAWL_REPORTS) open();
    return handleRequires.apply(this, arguments);
  };
  const { run, loadFilesAsync } = Mocha.prototype;
  let started = false;
  const start = () => {
    if (process.env.PAWL_REPORTS) open();
    write({ is: "start", runner: "mocha" });
    started = true;
  };
  Mocha.prototype.loadFilesAsync = function () {
    Mocha.prototype.loadFilesAsync = loadFilesAsync;
    start();
    // Mocha stops at the first file that throws, so no test has a result.
    let file = "";
    this.suite.on("pre-require", (_, name) => { file = name; });
    return loadFilesAsync.apply(this, arguments).catch((error) => {
      write({ is: "unloaded", file });
      write({ is: "end" });
      throw error;
    });
  };
  Mocha.prototype.run = function () {
    Mocha.prototype.run = run;
    if (!started) start();
    return listen(run.apply(this, arguments));
  };
}

function listen(runner) {
  const results = new Map();
  const note = (status) => (test) => {
    if (results.get(test) !== "failed") results.set(test, status);
  };
  runner.on("pass", note("passed")).on("fail", note("failed")).on("pending", note("skipped"));
  return runner.prependOnceListener("end", () => {
    for (const [test, status] of results) {
      const file = test.file || (test.parent && test.parent.file) || "";
      if (test.type === "hook" || file === "") write({ is: "unloaded", file });
      else write({ is: "test", file, name: test.titlePath().join(" > "), status, declared: status === "skipped" });
    }
    write({ is: "end" });
  });
}
`;
