// npm run bench -- CORPUS_FOLDER [PART...] [history CLONE...]
// docs/benchmarks.md explains each part, and what the corpus folder holds.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { measureCheck } from "./check.js";
import { measureCleanRoom } from "./clean-room.js";
import { measureHarm } from "./harm.js";
import { measureHistory } from "./history.js";
import { measureHook } from "./hook.js";
import { measureJournal } from "./journal.js";
import { measureLargeFile } from "./large-file.js";
import { measureLedger } from "./ledger.js";
import { measureLoop } from "./loop.js";
import { measureMcp } from "./mcp.js";
import { measureProof } from "./proof.js";
import { measureProtocol } from "./protocol.js";
import { measureGrowth, measureJobs } from "./queue.js";
import { measureShell } from "./shell.js";
import { measureEffects, measureVerdicts } from "./verdicts.js";

const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
const [folder = "", ...asked] = process.argv.slice(2);
// All that follows `history` is a clone, even one that is named like a part.
const clones = asked.splice(asked.indexOf("history") + 1 || asked.length).map(fromCaller);

const PARTS: Readonly<Record<string, (corpus: string) => unknown>> = {
  effects: measureEffects,
  harm: measureHarm,
  verdicts: measureVerdicts,
  shell: measureShell,
  mcp: measureMcp,
  hook: measureHook,
  protocol: () => measureProtocol(),
  check: () => measureCheck(),
  "clean-room": () => measureCleanRoom(),
  proof: () => measureProof(),
  journal: () => measureJournal(),
  "large-file": () => measureLargeFile(),
  ledger: () => measureLedger(),
  loop: () => measureLoop(),
  "queue-jobs": () => measureJobs(),
  "queue-growth": () => measureGrowth(),
  history: () => measureHistory(clones),
};

const corpus = fromCaller(folder);
const missing = [corpus, ...clones.map((clone) => `${clone}/.git`)].filter((p) => !existsSync(p));
if (folder === "" || missing.length > 0 || asked.some((name) => !(name in PARTS))) {
  for (const path of missing) console.error(`${path} does not exist.`);
  const parts = Object.keys(PARTS).join(" | ");
  console.error(`Usage: npm run bench -- CORPUS_FOLDER [${parts} CLONE...]...`);
  process.exit(1);
}

// It nearly triples the time that Node takes to start, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}: ${JSON.stringify(await PARTS[name]?.(corpus), rounded, 2)}`);
}
