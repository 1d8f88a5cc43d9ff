import type { Runner } from "./runner.js";

/** Hears what Vitest tells its reporters. Vite never loads it, and may refuse a file outside the project. */
const PROBE = `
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
  write({ is: "test", file, name: names.join(" > "), declared, retried: task.result?.retryCount > 0,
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

exports.start = (_, home) => {
  if (/^(list|bench|init)$/.test(process.argv[2])) return;
  open();
  if (parseInt(require(home + "/package.json").version) < 3) trapInstance();
  // Whatever keeps Vitest from loading, Vitest itself will report.
  else findClass(home + "/dist/chunks").catch(() => {});
};
`;

/** Vitest, from version 2 on. */
export const vitest: Runner = {
  name: "vitest",
  probe: () => ({
    node: { main: /^(.*\/vitest)\/(vitest\.mjs|dist\/cli[\w-]*\.m?js)$/, source: PROBE },
  }),
  examples: [
    {
      name: "a pass, a failure, a retry and a skip",
      command: "vitest run --globals",
      packages: ["vitest"],
      files: {
        "a.test.js": `let runs = 0;
          describe("sum", () => { it("adds", () => {}); it("breaks", () => { throw new Error(); }); });
          it("is flaky", { retry: 1 }, () => { if (runs++ === 0) throw new Error(); });
          it.skip("later", () => {});`,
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
