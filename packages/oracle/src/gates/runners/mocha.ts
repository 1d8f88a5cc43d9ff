import type { Runner } from "./runner.js";

/** Hears the events of Mocha's runner, beside the one reporter that Mocha allows. */
const PROBE = String.raw`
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

/** Mocha. */
export const mocha: Runner = {
  name: "mocha",
  probe: () => ({
    node: { main: /\/mocha\/(bin\/_?mocha(\.js)?|lib\/cli(\/cli\.js)?)$/, source: PROBE },
  }),
  examples: [
    {
      name: "a pass, a failure and a skip",
      command: "mocha a.test.js",
      packages: ["mocha"],
      files: {
        "a.test.js": `
          describe("sum", () => { it("adds", () => {}); it("breaks", () => { throw new Error(); }); });
          it.skip("later", () => {});`,
      },
      results: [
        "passed a.test.js::sum > adds",
        "failed a.test.js::sum > breaks",
        "declared a.test.js::later",
      ],
    },
  ],
};
