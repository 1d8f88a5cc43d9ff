import type { Runner } from "./runner.js";

/** Hears what AVA's workers tell its main process, as its reporters do. */
const PROBE = String.raw`
const { pathToFileURL } = require("node:url");
const { open, write } = require("./record.cjs");

const BROKEN = /^(hook-failed|uncaught-exception|unhandled-rejection|worker-failed|internal-error|missing-ava-import)$/;
const tests = new Map();
const files = new Map();

function hear({ type, testFile: file = "", title: name, skip, todo, knownFailing }) {
  const note = (status) => tests.set(file + "\0" + name, { is: "test", file, name, status, declared: true });
  if (type === "selected-test") note(skip || todo ? "skipped" : "missing");
  else if (type === "test-passed") note(knownFailing ? "skipped" : "passed");
  else if (type === "test-failed") note("failed");
  else if (type === "process-exit") files.set(file, "cutOff");
  else if (BROKEN.test(type) && !files.has(file)) files.set(file, "unloaded");
}

function listen({ default: { prototype } }) {
  const { emitStateChange, suggestExitCode } = prototype;
  prototype.emitStateChange = function (event) {
    hear(event);
    return emitStateChange.apply(this, arguments);
  };
  // Every version asks this once, when its run is over.
  prototype.suggestExitCode = function () {
    write({ is: "start", runner: "ava" });
    for (const test of tests.values()) write(test);
    for (const [file, is] of files) write({ is, file });
    write({ is: "end" });
    return suggestExitCode.apply(this, arguments);
  };
}

exports.start = (_, home) => {
  open();
  // Whatever keeps AVA from loading, AVA itself will report.
  import(pathToFileURL(home + "/lib/run-status.js")).then(listen).catch(() => {});
};
`;

/** AVA. */
export const ava: Runner = {
  name: "ava",
  probe: () => ({ node: { main: /^(.*\/ava)\/(entrypoints\/)?cli\.m?js$/, source: PROBE } }),
  examples: [
    {
      name: "each way in which a test or a file ends",
      command: "ava",
      packages: ["ava"],
      files: {
        "package.json": "{}",
        "test/a.mjs": `import test from "ava";
          test("adds", (t) => { console.log("  ✔ fake"); t.pass(); });
          test("breaks", (t) => t.fail());
          test.skip("later", () => {});
          test.failing("known", (t) => t.fail());`,
        "test/b.mjs": `import "./nothing.mjs";`,
        "test/c.mjs": `import test from "ava"; test("exits", () => process.exit(0));`,
      },
      results: [
        "passed test/a.mjs::adds",
        "failed test/a.mjs::breaks",
        "declared test/a.mjs::later",
        "declared test/a.mjs::known",
        "unloaded test/b.mjs",
        "missing test/c.mjs::exits",
        "cut-off test/c.mjs",
      ],
      prints: "a › adds",
    },
  ],
};
