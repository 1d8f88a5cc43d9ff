// These programs run inside the gate. They are text so that they survive bundling.

import type { Probe } from "../runners/runner.js";

/** Shared by the JavaScript probes: appends records to this run's file. */
const RECORD = String.raw`
const fs = require("node:fs");
const { env } = process;
let path;

// Tests must not notice the probes, and a runner that they start is their subject, not their judge.
exports.conceal = () => {
  const { added, redirects } = require("./probes.json");
  for (const [name, { text, separator }] of Object.entries(added)) {
    if (env[name] === undefined || (name === "PYTHONPATH" && redirects)) continue;
    if (env[name] === text) delete env[name];
    else env[name] = env[name].replaceAll(text + separator, "").replaceAll(separator + text, "");
  }
  delete env.PAWL_REPORTS;
};
// Returns what puts the probes back, for a script that goes on to start another runner.
exports.remember = () => {
  const names = [...Object.keys(require("./probes.json").added), "PAWL_REPORTS"];
  const kept = names.filter((name) => name in env).map((name) => [name, env[name]]);
  return () => Object.assign(env, Object.fromEntries(kept));
};
exports.open = () => {
  path = env.PAWL_REPORTS + "/" + Date.now() + "-" + process.pid + ".records";
  exports.conceal();
  return path;
};
// In Mocha this process runs the tests too, and they may stub the file system or JSON.
const [{ openSync, writeSync, closeSync }, { stringify }] = [fs, JSON];
exports.append = (to, value) => {
  const file = openSync(to, "a");
  writeSync(file, stringify(value) + "\n");
  closeSync(file);
};
exports.write = (record) => exports.append(path, record);
// A test whose subtests were all skipped has not passed.
exports.withSubtests = (test, statuses) => {
  if (statuses.length === 0 || statuses.some((status) => status !== "skipped")) return test;
  const status = test.status === "passed" ? "skipped" : test.status;
  return { ...test, status, declared: true, subtests: { ran: 0, skipped: statuses.length } };
};
`;

/** A probe in another language runs this file, and applies each `NAME=value` or unsets each `NAME`. */
export const CONCEAL = "conceal.cjs";

const PRINT_CONCEALED = `
const before = { ...process.env };
require("./record.cjs").conceal();
for (const [name, was] of Object.entries(before)) {
  const value = process.env[name];
  if (value !== was) console.log(value === undefined ? name : name + "=" + value);
}
`;

/** Loaded by every Node process. It listens to the runners from inside, and changes no argument. */
const preload = (rows: readonly string[]): string => `
const { env, argv } = process;
const PROBES = [${rows.join(", ")}];

function mainFile() {
  try { return require("node:fs").realpathSync(argv[1]); } catch { return ""; }
}

function scriptOf(main) {
  if (main.includes("/node_modules/")) return "";
  try { return require("node:fs").readFileSync(main, "utf8"); } catch { return ""; }
}

function start(main) {
  if (env.PAWL_MARKS) return require("./node-test.cjs").watchTestFile(main);
  if (!env.PAWL_REPORTS) return;
  for (const [probe, pattern, script] of PROBES) {
    // A script may use more than one runner.
    if (script?.test(scriptOf(main))) require(probe);
    const match = pattern.exec(main);
    if (match) return require(probe).start?.(...match);
  }
}

if (require("node:worker_threads").isMainThread) start(mainFile());
`;

/** The files that load each runner's module into Node. The first runner that matches has the process. */
export function nodeFiles(probes: ReadonlyMap<string, Probe>): Record<string, string> {
  const modules = [...probes].flatMap(([slug, { node }]) => (node ? [{ slug, ...node }] : []));
  return {
    "record.cjs": RECORD,
    [CONCEAL]: PRINT_CONCEALED,
    "preload.cjs": preload(
      modules.map(({ slug, main, script }) => `["./${slug}.cjs", ${main}, ${script}]`),
    ),
    ...Object.fromEntries(modules.map(({ slug, source }) => [`${slug}.cjs`, source])),
  };
}
