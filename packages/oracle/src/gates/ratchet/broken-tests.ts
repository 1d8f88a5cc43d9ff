import { isExcused, isIn, judgeRun } from "../judge.js";
import { type TestResult, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import type { Judged } from "../run-gate.js";
import { outcomesOf, passes, passing, wholeGate } from "./outcomes.js";

/** Three runs of the iteration gate: the frozen tests fail on the work, and its own pass. */
export interface Runs {
  readonly frozen: Judged;
  readonly own: Observation;
  /** The frozen tests on the start. */
  readonly start: Observation;
  readonly excused: readonly string[];
  /** Whether the work has left this file as it was frozen. A package or a class is no file. */
  isUntouched(file: string): boolean;
}

/** The frozen tests that do not pass on the work, by what the edits to the tests make of them. */
export interface BrokenTests {
  readonly all: readonly TestResult[];
  /** Those that did not pass at the start either, and so are the task. */
  readonly red: readonly string[];
  /** Those that are absent or skipped with the work's own tests too, so no edit is the cause. */
  readonly unexplained: readonly string[];
}

const GATE = "iteration";

/** Sorts the failures of the frozen tests. */
export function findBrokenTests({ frozen, own, start, excused, isUntouched }: Runs): BrokenTests {
  const [then, now, asEdited] = [
    outcomesOf(GATE, start),
    outcomesOf(GATE, frozen.seen),
    outcomesOf(GATE, own),
  ];
  const counts = (id: string): boolean =>
    !isExcused(excused, id) && !frozen.result.excused?.includes(id);
  const isBroken = (test: TestResult): boolean => !passes(now, test) && counts(testId(test));
  const failing = (tests: Iterable<TestResult>): TestResult[] =>
    [...tests].filter(({ status }) => status === "failed" || status === "missing");

  // With no result for any test at the start, only the gate as a whole can be compared.
  const hadResults = start.report.tests.length > 0;
  const tests = [...(hadResults ? then.values() : []), ...failing(now.values())];
  const named = [...new Map(tests.map((test) => [testId(test), test])).values()].filter(
    (test) => test.status !== "skipped" && isBroken(test),
  );
  const all = named.length > 0 ? named : [wholeGate(GATE)];

  const { unloaded } = frozen.seen.report;
  const stillFails = (file: string): boolean =>
    unloaded.includes(file) ||
    named.some((test) => isIn(file, test)) ||
    !passing(now).some((test) => isIn(file, test));
  const failedAsWhole = judgeRun(start, undefined, excused).some(
    ({ kind }) => kind === "exit" || kind === "setup",
  );
  const red = [
    ...(hadResults ? failing(then.values()).filter(isBroken).map(testId) : []),
    ...start.report.unloaded.filter((file) => counts(file) && stillFails(file)),
    ...(failedAsWhole && (!hadResults || named.length === 0) ? [testId(wholeGate(GATE))] : []),
  ];

  const isHidden = (test: TestResult): boolean =>
    now.get(testId(test))?.status === asEdited.get(testId(test))?.status &&
    !unloaded.includes(test.file) &&
    isUntouched(test.file);
  return { all, red, unexplained: named.filter(isHidden).map(testId) };
}

/** The frozen tests that pass, and that the work's own tests skip or have no longer. */
export function findDroppedTests(frozen: Observation, own: Observation): TestResult[] {
  const asEdited = outcomesOf(GATE, own);
  const count = ({ report }: Observation): number =>
    report.tests.filter(({ status }) => status === "passed").length;
  // A name that is gone may have been changed or moved, unless there are fewer tests now.
  const isFewer = count(own) < count(frozen);
  return passing(outcomesOf(GATE, frozen)).filter((test) => {
    const status = asEdited.get(testId(test))?.status;
    return status === "skipped" || (status === undefined && isFewer);
  });
}
