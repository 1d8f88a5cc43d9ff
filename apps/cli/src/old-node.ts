// The launcher imports this first, as its other modules fail to load on a Node that is too old.
import { cannotRun } from "./cannot-run.js";

if (process.getBuiltinModule === undefined) {
  const { readFileSync } = require("node:fs") as typeof import("node:fs");
  const problem = `Node ${process.versions.node} is too old: a person must install 20.19, 22.12 or later`;
  cannotRun(problem, process.argv[2] === "hook" ? readFileSync(0, "utf8") : "");
}
