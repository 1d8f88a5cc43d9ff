import { filterTree } from "@pawl/git";
import type { GateTrial } from "../observations.js";
import type { Oracle } from "../oracle.js";
import { type TestResult, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import { outcomesOf } from "./outcomes.js";

/**
 * Runs a gate again to see whether some tests agree with themselves. Other test files are left out
 * of the room, so that it costs little. Where that keeps the tests from showing as they did, as
 * when the command names every file, the whole gate is run.
 */
export async function rerunTests(
  oracle: Oracle,
  trial: GateTrial,
  first: Observation,
  tests: readonly TestResult[],
  run: (trial: GateTrial) => Promise<Observation>,
): Promise<Observation> {
  const wanted = new Set(tests.map(({ file }) => file));
  const others = new Set(first.report.tests.map(({ file }) => file));
  const isOther = (path: string): boolean =>
    others.has(path) && !wanted.has(path) && oracle.isFrozen(path);
  const files = filterTree(trial.files, (path) => !isOther(path));
  if (files.size < trial.files.size) {
    const narrow = await run({ ...trial, files, isRerun: true });
    const [was, is] = [outcomesOf(trial.gate, first), outcomesOf(trial.gate, narrow)];
    const agrees = (test: TestResult): boolean =>
      was.get(testId(test))?.status === is.get(testId(test))?.status &&
      first.report.unloaded.includes(test.file) === narrow.report.unloaded.includes(test.file);
    if (tests.every(agrees)) return narrow;
  }
  return run({ ...trial, isRerun: true });
}
