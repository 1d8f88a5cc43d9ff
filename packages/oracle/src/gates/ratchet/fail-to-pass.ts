import { treeHash } from "@pawl/git";
import { followMoves, withUnplaced } from "../inline/results.js";
import { isExcused, isIn } from "../judge.js";
import { type GateTrial, isWhole, observeGate, recallGate } from "../observations.js";
import type { Candidate, Oracle } from "../oracle.js";
import { type TestResult, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import { planRoom } from "../room/plan.js";
import type { GateName } from "../settings.js";
import { isResultOf, outcomesOf, passes, passing, type WrittenTest } from "./outcomes.js";
import { withTests } from "./own-tests.js";
import { rerunTests } from "./rerun.js";

/** The ids of the tests that show the work to have changed something. */
export interface Evidence {
  readonly failToPass: readonly string[];
  /** Tests that would count, had they not disagreed with themselves on a rerun or a retry. */
  readonly flaky: readonly string[];
}

/** A gate that has passed on the work, and the tree that the work started from. */
export interface Comparison {
  /** The oracle with the tests that were run. */
  readonly oracle: Oracle;
  readonly gate: GateName;
  readonly candidate: Candidate;
  readonly seen: Observation;
  readonly start: Candidate;
  readonly rewritten?: readonly WrittenTest[];
  /** Another run on the same source, which saves a rerun of the tests that passed in it too. */
  readonly alsoSeen?: Observation | undefined;
  /** The ids of tests that another gate has already spoken for. */
  readonly counted?: ReadonlySet<string>;
  readonly signal?: AbortSignal | undefined;
}

export const NO_EVIDENCE: Evidence = { failToPass: [], flaky: [] };

/** Finds the tests that pass on the work, and fail or cannot load on the start. */
export async function findFailToPass(comparison: Comparison): Promise<Evidence> {
  const { oracle, gate, candidate, seen, start, signal } = comparison;
  const [atWork, atStart] = [planRoom(oracle, candidate.files), planRoom(oracle, start.files)];
  const now: GateTrial = { gate, files: atWork.files, signal };
  const then: GateTrial = { gate, files: atStart.files, signal };
  if (treeHash(now.files) === treeHash(then.files)) return NO_EVIDENCE;

  const recall = async (trial: GateTrial): Promise<Observation> => {
    const run = await recallGate(oracle, trial, seen);
    return withUnplaced(
      followMoves(run, seen, [atStart.inline, atWork.inline]),
      seen,
      atStart.inline,
    );
  };
  const before = await recall(then);
  const quarantined = (oracle.settings.quarantine ?? []).map(({ test }) => test);
  const failed = failuresAmong(passing(outcomesOf(gate, seen)), gate, before).filter(
    (test) => !isExcused(quarantined, testId(test)) && !comparison.counted?.has(testId(test)),
  );
  const found = await withoutBystanders(comparison, failed, before);
  if (found.length === 0) return NO_EVIDENCE;

  const failsAgain = failuresAmong(
    found,
    gate,
    await rerunTests(oracle, then, before, found, recall),
  );
  const again = await passingAgain(
    comparison,
    now,
    failsAgain.filter(({ retried }) => !retried),
  );
  signal?.throwIfAborted();
  const steady = new Set(again.map(testId));
  return {
    failToPass: [...steady],
    flaky: found.map(testId).filter((id) => !steady.has(id)),
  };
}

/** The tests that failed in a run, or had no chance to pass. One that the run did not know is neither. */
function failuresAmong(
  tests: readonly TestResult[],
  gate: GateName,
  run: Observation,
): TestResult[] {
  if (!isWhole(run)) return [];
  const outcomes = outcomesOf(gate, run);
  const { report } = run;
  const neverStarted = !run.run.ok && report.tests.length === 0 && report.unloaded.length === 0;
  const stopped = [...report.unloaded, ...(run.run.ok ? [] : report.cutOff)];
  // A name that is not of a test's file, such as that of a report, may stand for any of them.
  const hasNoFile = (name: string): boolean => name === "" || name.includes(" ");
  return tests.filter((test) => {
    const status = outcomes.get(testId(test))?.status;
    if (status !== undefined) return status === "failed" || status === "missing";
    return neverStarted || stopped.some((file) => hasNoFile(file) || isIn(file, test));
  });
}

/** Leaves out the untouched tests that could not load only because a new one is beside them. */
async function withoutBystanders(
  { oracle, gate, seen, start, rewritten = [], signal }: Comparison,
  tests: readonly TestResult[],
  before: Observation,
): Promise<readonly TestResult[]> {
  const reported = outcomesOf(gate, before);
  const hasRun = (test: TestResult): boolean =>
    reported.get(testId(test))?.status === "failed" && !before.report.unloaded.includes(test.file);
  const isSure = (test: TestResult): boolean =>
    hasRun(test) || rewritten.some((written) => isResultOf(written, test));
  if (tests.every(isSure)) return tests;
  const { testChanges, inline } = planRoom(oracle, start.files);
  const asItWas = withTests(oracle, testChanges);
  const trial = { gate, files: planRoom(asItWas, start.files).files, signal };
  const outcomes = outcomesOf(
    gate,
    followMoves(await recallGate(asItWas, trial, seen), seen, [inline]),
  );
  return tests.filter((test) => isSure(test) || !passes(outcomes, test));
}

async function passingAgain(
  { oracle, gate, seen, alsoSeen }: Comparison,
  trial: GateTrial,
  tests: readonly TestResult[],
): Promise<readonly TestResult[]> {
  const passingIn = (run: Observation): TestResult[] => {
    const outcomes = outcomesOf(gate, run);
    return tests.filter((test) => passes(outcomes, test) && !outcomes.get(testId(test))?.retried);
  };
  if (tests.length === (alsoSeen ? passingIn(alsoSeen).length : 0)) return tests;
  return passingIn(
    await rerunTests(oracle, trial, seen, tests, (each) => observeGate(oracle, each)),
  );
}
