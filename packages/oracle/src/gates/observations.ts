import { utimesSync } from "node:fs";
import { dirname } from "node:path";
import { hashText } from "../files/store.js";
import { pruneCache, readCache, writeCache } from "./cache.js";
import type { Oracle } from "./oracle.js";
import { type Observation, observe } from "./room/clean-room.js";
import { environmentDigest } from "./room/environment.js";
import { configuredGates, type GateName } from "./settings.js";
import { pick, type Tree, treeHash } from "./tree/tree.js";

/** One gate on one set of files, which are the output of `planRoom`. */
export interface GateTrial {
  readonly gate: GateName;
  readonly files: Tree;
  readonly signal?: AbortSignal | undefined;
  /** It checks an earlier run, perhaps on fewer tests, so that run cannot answer for it. */
  readonly isRerun?: boolean;
}

interface Remembered extends Observation {
  readonly conditions: string;
}

const KEPT = 60;
const KEPT_OUTPUT = 4_000;

/** Runs a gate now. What it shows is remembered, as today's work is tomorrow's start. */
export async function observeGate(oracle: Oracle, trial: GateTrial): Promise<Observation> {
  const { gate, files, signal, isRerun } = trial;
  const command = oracle.settings.gate[gate] ?? "";
  const seen = await observe(oracle, { command, files, heldOut: gate !== "iteration", signal });
  if (!isWhole(seen)) return seen;
  // The first sighting stays, so tests cannot be made unknown by running the same files again.
  const path = pathOf(oracle, trial);
  if (readCache(path) === undefined) remember(path, seen, conditionsOf(oracle, seen));
  if (!isRerun) {
    const durations = { ...readDurations(oracle), [command]: seen.run.durationMs };
    writeCache(`${oracle.dir}/gates/durations.json`, durations);
  }
  return seen;
}

/**
 * What a gate does on some files. It runs only if that is not known.
 *
 * @param now The run that it is to be compared with. A result from other tools or dependencies
 *   than that run's is good only if it `lasts`.
 */
export async function recallGate(
  oracle: Oracle,
  trial: GateTrial,
  now: Observation | undefined,
  lasts: (seen: Observation) => boolean = ({ run }) => run.ok,
): Promise<Observation> {
  const first = recall(pathOf(oracle, trial));
  if (first === undefined) return observeGate(oracle, trial);
  if (lasts(first)) return first;
  if (now === undefined) return observeGate(oracle, trial);
  const conditions = conditionsOf(oracle, now);
  if (first.conditions === conditions) return first;
  const path = pathOf(oracle, trial, conditions);
  const later = recall(path);
  if (later !== undefined) return later;
  const seen = await observeGate(oracle, trial);
  if (isWhole(seen)) remember(path, seen, conditions);
  return seen;
}

/** How long the gates last took, one run of each. One that has never run counts for nothing. */
export function lastDurationMs(oracle: Oracle): number {
  const durations = readDurations(oracle);
  return configuredGates(oracle.settings)
    .map((gate) => durations[oracle.settings.gate[gate] ?? ""] ?? 0)
    .reduce((sum, each) => sum + each, 0);
}

/** Whether the gate was started, and was not cancelled. */
export function isWhole({ run, dependencies }: Observation): boolean {
  return run.ending.kind !== "cancelled" && dependencies !== undefined;
}

function readDurations({ dir }: Oracle): Record<string, number> {
  return readCache(`${dir}/gates/durations.json`) ?? {};
}

function recall(path: string): Remembered | undefined {
  const found = readCache<Remembered>(path);
  if (found !== undefined) utimesSync(path, new Date(), new Date());
  return found;
}

function remember(path: string, seen: Observation, conditions: string): void {
  const run = { ...seen.run, output: seen.run.output.slice(-KEPT_OUTPUT) };
  writeCache(path, { ...seen, run, conditions });
  pruneCache(dirname(path), KEPT);
}

/** When any of this changes, what kept a test from passing may have been installed since. */
function conditionsOf(oracle: Oracle, { dependencies, report }: Observation): string {
  // A snapshot follows from the files themselves.
  const installed = dependencies?.kind === "snapshot" ? "" : dependencies?.digest;
  return [installed, environmentDigest(oracle), ...report.formats].join(" ");
}

function pathOf(oracle: Oracle, { gate, files, isRerun }: GateTrial, conditions = ""): string {
  const { settings, dir } = oracle;
  const inRoom = gate === "iteration" ? pick(files, (path) => !oracle.isHeldOut(path)) : files;
  const outside = gate === "iteration" ? [] : [...oracle.basis().outside];
  const terms = [settings.gate[gate], settings.gate.timeout_seconds, settings.workspace, outside];
  const key = hashText(JSON.stringify([terms, treeHash(inRoom), Boolean(isRerun), conditions]));
  return `${dir}/gates/baselines/${gate}-${key.slice(0, 32)}.json`;
}
