import type { Ending, Run } from "@pawl/sandbox";
import { readCache, writeCache } from "./cache.js";
import { type Baseline, covers, withStatus } from "./judge.js";
import type { Oracle } from "./oracle.js";
import { type Observation, observe } from "./room/clean-room.js";
import { environmentDigest } from "./room/environment.js";
import { planRoom } from "./room/plan.js";
import { excusedTests, type GateName } from "./settings.js";
import { pick } from "./tree/tree.js";

/** How many tests a gate had at the freeze. */
export interface KnownTests {
  readonly formats: readonly string[];
  readonly tests: number;
  readonly failing: number;
  readonly unloaded: number;
  /** The ids of failing tests, and the files that cannot load, less those that are excused. */
  readonly failingTests: readonly string[];
  readonly ending: Ending;
  readonly durationMs: number;
  readonly output: string;
}

interface Stored extends Baseline {
  readonly run?: Run;
  /** Set when the run may have missed tests for want of a tool or a package. See `conditionsOf`. */
  readonly onlyUnder?: string | undefined;
}

/**
 * What a gate does on the source as it was at the freeze. It is run when first needed, so that a
 * freeze need run nothing. `now` is the run that is to be held to it.
 */
export async function baselineOf(
  oracle: Oracle,
  gate: GateName,
  now: Observation,
  signal: AbortSignal | undefined,
): Promise<Baseline> {
  const stored = readCache<Stored>(pathOf(oracle, gate));
  const conditions = conditionsOf(oracle, now);
  if (stored !== undefined && (stored.onlyUnder ?? conditions) === conditions) return stored;
  const seen = await observeFrozen(oracle, gate, signal);
  keepBaseline(oracle, gate, seen, conditions);
  return seen;
}

/** Takes a gate's baseline now rather than on first need. The result is nothing if that did not finish. */
export async function recordKnownTests(
  oracle: Oracle,
  gate: GateName,
  { signal }: { readonly signal?: AbortSignal } = {},
): Promise<KnownTests | undefined> {
  if (!signal?.aborted && readCache<Stored>(pathOf(oracle, gate))?.run === undefined) {
    keepBaseline(oracle, gate, await observeFrozen(oracle, gate, signal));
  }
  const { report, run } = readCache<Stored>(pathOf(oracle, gate)) ?? {};
  if (report === undefined || run === undefined) return undefined;
  const { formats, tests, unloaded } = report;
  const failed = withStatus(report, "failed");
  const excused = excusedTests(oracle.settings);
  const failingTests = [...failed, ...unloaded].filter((id) => !excused.some((e) => covers(e, id)));
  const { ending, durationMs, output } = run;
  const counts = { tests: tests.length, failing: failed.length, unloaded: unloaded.length };
  return { formats, ...counts, failingTests, ending, durationMs, output };
}

/** Remembers a run on the source of the freeze. */
export function keepBaseline(
  oracle: Oracle,
  gate: GateName,
  seen: Observation,
  conditions: string = conditionsOf(oracle, seen),
): void {
  const { run, report, tampered, dependencies } = seen;
  if (run.ending.kind === "cancelled" || dependencies === undefined) return;
  const isPartial = !run.ok && (report.tests.length === 0 || report.unloaded.length > 0);
  const stored: Stored = { run, report, tampered, onlyUnder: isPartial ? conditions : undefined };
  writeCache(pathOf(oracle, gate), stored);
}

/** Whether a gate's baseline has been taken. */
export function hasBaseline(oracle: Oracle, gate: GateName): boolean {
  return readCache(pathOf(oracle, gate)) !== undefined;
}

function observeFrozen(
  oracle: Oracle,
  gate: GateName,
  signal: AbortSignal | undefined,
): Promise<Observation> {
  const { frozen, source } = oracle.basis();
  // A test that a person has since agreed to delete is in the source, and no longer owed.
  const { files } = planRoom(
    oracle,
    pick(source, (path) => frozen.has(path) || !oracle.isFrozen(path)),
  );
  const command = oracle.settings.gate[gate] ?? "";
  return observe(oracle, { command, files, heldOut: gate !== "iteration", signal });
}

/** When any of this changes, what kept tests from running at the freeze may have been installed since. */
function conditionsOf(oracle: Oracle, { dependencies, report }: Observation): string {
  return [dependencies?.digest, environmentDigest(oracle), ...report.formats].join(" ");
}

function pathOf({ dir, digest }: Oracle, gate: GateName): string {
  return `${dir}/gates/baselines/${digest}-${gate}.json`;
}
