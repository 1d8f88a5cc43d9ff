import type { Runner } from "./runner.js";

// A `--reporter` flag would show in `process.argv` and replace the reporters in the project's config.
/** Adds itself to the reporters that Jest has settled on. */
const PROBE = `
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
      for (const { ancestorTitles, title, status, invocations } of tests) {
        const ran = status === "passed" || status === "failed";
        const name = [...ancestorTitles, title].join(" > ");
        write({ is: "test", file, name, status: ran ? status : "skipped", declared: !ran, retried: invocations > 1 });
      }
    }
    write({ is: "end" });
  }
};
`;

/** Jest, also under react-scripts. */
export const jest: Runner = {
  name: "jest",
  probe: () => ({
    node: { main: /\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/, source: PROBE },
  }),
  examples: [
    {
      name: "a pass, a failure, a retry and a skip",
      command: "jest",
      packages: ["jest"],
      files: {
        "a.test.js": `let runs = 0; jest.retryTimes(1);
          describe("sum", () => { it("adds", () => {}); it("breaks", () => { throw new Error(); }); });
          it("is flaky", () => { if (runs++ === 0) throw new Error(); });
          it.skip("later", () => {});`,
        "package.json": "{}",
      },
      results: [
        "passed a.test.js::sum > adds",
        "failed a.test.js::sum > breaks",
        "retried a.test.js::is flaky",
        "declared a.test.js::later",
      ],
    },
  ],
};
