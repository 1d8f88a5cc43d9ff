import { utimesSync } from "node:fs";
import { dirname } from "node:path";
import { filterTree, type Tree, treeHash } from "@pawl/git";
import { pruneCache, readCache, writeCache } from "@pawl/state";
import * as z from "zod";
import { hashText } from "../files/store.js";
import { heldOutGates } from "./held-out/owed.js";
import { judgeRun } from "./judge.js";
import type { Oracle } from "./oracle.js";
import { type Observation, observe } from "./room/clean-room.js";
import { environmentDigest } from "./room/environment.js";
import { RUNNERS } from "./runners/runners.js";
import { configuredGates, type GateName } from "./settings.js";

/** One gate on one set of files, which are the output of `planRoom`. */
export interface GateTrial {
  readonly gate: GateName;
  readonly files: Tree;
  readonly signal?: AbortSignal | undefined;
  /** It checks an earlier run, perhaps on fewer tests, so that run cannot answer for it. */
  readonly isRerun?: boolean;
}

/** By command. One that has never been run to its end has `null`. */
type Durations = Readonly<Record<string, number | null>>;

interface Remembered extends Observation {
  readonly conditions: string;
}

const NAMES = z.array(z.string());
const DURATIONS = z.record(z.string(), z.number().nullable());
const REMEMBERED = z.object({
  run: z.object({ ok: z.boolean(), ending: z.object({ kind: z.string() }), output: z.string() }),
  report: z.object({
    formats: NAMES,
    tests: z.array(
      z.object({
        file: z.string(),
        name: z.string(),
        status: z.enum(["passed", "failed", "skipped", "missing"]),
      }),
    ),
    unloaded: NAMES,
    completed: NAMES,
    cutOff: NAMES,
  }),
  tampered: NAMES,
  dependencies: z.object({ kind: z.string(), digest: z.string() }),
  conditions: z.string(),
});

// Raise it when a probe or a reader names or counts tests differently. Older runs are then not used.
const RESULTS_VERSION = 2;
const KEPT = 60;
const LONG_MS = 15_000;
const KEPT_OUTPUT = 4_000;

/** Runs a gate now. What it shows is remembered, as today's work is tomorrow's start. */
export async function observeGate(oracle: Oracle, trial: GateTrial): Promise<Observation> {
  const { gate, files, signal, isRerun } = trial;
  const command = oracle.settings.gate[gate] ?? "";
  const seen = await observe(oracle, { command, files, heldOut: gate !== "iteration", signal });
  const { durationMs } = seen.run;
  const durations = readDurations(oracle);
  if (!isWhole(seen)) {
    // A run that was given up on after a long wait says that the gate is slow, and not how slow.
    if (seen.dependencies && durationMs > LONG_MS)
      writeDurations(oracle, { [command]: null, ...durations });
    return seen;
  }
  // The first sighting stays, so tests cannot be made unknown by running the same files again.
  const path = pathOf(oracle, trial);
  if (readCache(path, REMEMBERED) === undefined) remember(path, seen, conditionsOf(oracle, seen));
  if (!isRerun) writeDurations(oracle, { ...durations, [command]: durationMs });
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
  lasts: (seen: Observation) => boolean = (seen) => judgeRun(seen, undefined, []).length === 0,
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

/** How long the gates last took, one run of each. One that has never been started counts for nothing. */
export function lastDurationMs(oracle: Oracle): number {
  const durations = readDurations(oracle);
  const commands = oracle.settings.gate;
  // Held-out tests that have no gate set are first tried with the iteration gate's command.
  return [...new Set([...configuredGates(oracle.settings), ...heldOutGates(oracle)])]
    .map((gate) => durations[commands[gate] ?? commands.iteration ?? ""])
    .reduce<number>((sum, each = 0) => sum + (each ?? Infinity), 0);
}

/** Whether the gate was started, and was not cancelled. */
export function isWhole({ run, dependencies }: Observation): boolean {
  return run.ending.kind !== "cancelled" && dependencies !== undefined;
}

function writeDurations({ dir }: Oracle, durations: Durations): void {
  writeCache(`${dir}/gates/durations.json`, durations);
}

function readDurations({ dir }: Oracle): Durations {
  return readCache(`${dir}/gates/durations.json`, DURATIONS) ?? {};
}

function recall(path: string): Remembered | undefined {
  const found = readCache<Remembered>(path, REMEMBERED);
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
  const inRoom =
    gate === "iteration" ? filterTree(files, (path) => !oracle.isHeldOut(path)) : files;
  const outside = gate === "iteration" ? [] : [...oracle.basis().outside];
  const terms = [settings.gate[gate], settings.gate.timeout_seconds, settings.workspace, outside];
  const readers = [RESULTS_VERSION, ...RUNNERS.map(({ name }) => name)];
  const key = hashText(
    JSON.stringify([readers, terms, treeHash(inRoom), Boolean(isRerun), conditions]),
  );
  return `${dir}/gates/baselines/${gate}-${key.slice(0, 32)}.json`;
}
