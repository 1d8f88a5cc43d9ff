// These programs run inside the gate. They are text so that they survive bundling.

import { JEST, MOCHA, VITEST } from "./node-runners.js";
import { NODE_TEST } from "./node-test.js";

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
`;

/** Loaded by every Node process. It listens to the runners from inside, and changes no argument. */
const PRELOAD = String.raw`
const { env, argv } = process;

function mainFile() {
  try { return require("node:fs").realpathSync(argv[1]); } catch { return ""; }
}

function start(main) {
  if (env.PAWL_MARKS) return require("./node-test.cjs").watchTestFile(main);
  if (!env.PAWL_REPORTS) return;
  const vitest = /^(.*\/vitest)\/(vitest\.mjs|dist\/cli[\w-]*\.m?js)$/.exec(main);
  if (vitest) {
    if (!/^(list|bench|init)$/.test(argv[2])) require("./vitest.cjs")(vitest[1]);
  } else if (/\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/.test(main)) require("./jest.cjs");
  else if (/\/mocha\/(bin\/_?mocha(\.js)?|lib\/cli(\/cli\.js)?)$/.test(main)) require("./mocha.cjs");
  else require("./node-test.cjs").watchRunner(main);
}

if (require("node:worker_threads").isMainThread) start(mainFile());
`;

/** The probes for node:test, Jest, Vitest and Mocha, by file name. */
export const NODE_PROBES = {
  "record.cjs": RECORD,
  "preload.cjs": PRELOAD,
  "node-test.cjs": NODE_TEST,
  "jest.cjs": JEST,
  "mocha.cjs": MOCHA,
  "vitest.cjs": VITEST,
};
