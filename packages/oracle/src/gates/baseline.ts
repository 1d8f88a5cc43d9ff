import { filterTree } from "@pawl/git";
import type { Ending } from "@pawl/sandbox";
import { type GateResult, resultOf } from "./gate-result.js";
import { isExcused, judgeRun, withStatus } from "./judge.js";
import { isWhole, recallGate } from "./observations.js";
import { candidateOf, type Oracle } from "./oracle.js";
import type { Observation } from "./room/clean-room.js";
import { planRoom } from "./room/plan.js";
import { excusedTests, type GateName } from "./settings.js";

/** What a gate did at the freeze. */
export interface KnownTests {
  readonly formats: readonly string[];
  readonly tests: number;
  readonly failing: number;
  readonly unloaded: number;
  /** The tests that failed and the files that could not load, less those that are excused. */
  readonly failingTests: readonly string[];
  readonly ending: Ending;
  readonly durationMs: number;
  /** The end of what it printed. */
  readonly output: string;
  /** The run as a gate's result, for `explainRoom`. */
  readonly result: GateResult;
}

/**
 * What a gate does on the source as it was at the freeze. It is run when first needed, so that a
 * freeze need run nothing. `now` is the run that is to be held to it.
 */
export function baselineOf(
  oracle: Oracle,
  gate: GateName,
  now: Observation | undefined,
  signal: AbortSignal | undefined,
): Promise<Observation> {
  const { frozen, source } = oracle.basis();
  // A test that a person has since agreed to delete is in the source, and no longer owed.
  const { files } = planRoom(
    oracle,
    filterTree(source, (path) => frozen.has(path) || !oracle.isFrozen(path)),
  );
  return recallGate(oracle, { gate, files, signal }, now, foundEveryTest);
}

/** Takes a gate's baseline now rather than on first need. The result is nothing if that did not finish. */
export async function recordKnownTests(
  oracle: Oracle,
  gate: GateName,
  { signal }: { readonly signal?: AbortSignal } = {},
): Promise<KnownTests | undefined> {
  if (signal?.aborted) return undefined;
  const seen = await baselineOf(oracle, gate, undefined, signal);
  if (!isWhole(seen)) return undefined;
  const { formats, tests, unloaded } = seen.report;
  const { ending, durationMs, output } = seen.run;
  const failed = withStatus(seen.report, "failed");
  const excused = excusedTests(oracle.settings);
  return {
    ...{ formats, tests: tests.length, failing: failed.length, unloaded: unloaded.length },
    // A failure with no name could be excused only along with every later one.
    failingTests: [...new Set([...failed, ...unloaded])].filter(
      (id) => id !== "" && !isExcused(excused, id),
    ),
    ...{ ending, durationMs, output },
    result: resultOf(
      oracle,
      candidateOf(oracle.basis().source),
      gate,
      seen,
      judgeRun(seen, undefined, excused),
    ),
  };
}

/** A run may have missed tests for want of a tool or a package. */
export function foundEveryTest({ run, report }: Observation): boolean {
  return report.unloaded.length === 0 && (run.ok || report.tests.length > 0);
}
