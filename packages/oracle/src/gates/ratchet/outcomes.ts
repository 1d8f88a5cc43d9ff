import { type TestResult, testId } from "../reports/test-report.js";
import type { Observation } from "../room/clean-room.js";
import type { GateName } from "../settings.js";

/** The tests of one run by id. Of those that share an id, the worst stands for all. */
export type Outcomes = ReadonlyMap<string, TestResult>;

/** A test as its file's text shows it. An empty `test` is the whole file. */
export interface WrittenTest {
  readonly path: string;
  readonly test: string;
}

const WORST_LAST: readonly TestResult["status"][] = ["skipped", "passed", "missing", "failed"];

/** The tests of a run. A gate with no per-test results counts as one. */
export function outcomesOf(gate: GateName, { run, report }: Observation): Outcomes {
  const whole = { ...wholeGate(gate), status: run.ok ? "passed" : "failed" } as const;
  const rank = (test: TestResult | undefined): number =>
    test === undefined ? -1 : WORST_LAST.indexOf(test.status) + (test.retried ? 0.5 : 0);
  const outcomes = new Map<string, TestResult>();
  for (const test of report.formats.length === 0 ? [whole] : report.tests) {
    if (rank(test) > rank(outcomes.get(testId(test)))) outcomes.set(testId(test), test);
  }
  return outcomes;
}

/** The one test that a gate stands for. */
export function wholeGate(gate: GateName): TestResult {
  return { file: "", name: `the ${gate} gate`, status: "missing" };
}

/** The tests of a run that passed. */
export function passing(outcomes: Outcomes): TestResult[] {
  return [...outcomes.values()].filter(({ status }) => status === "passed");
}

/** Whether a run has this test, and it passed. */
export function passes(outcomes: Outcomes, test: TestResult): boolean {
  return outcomes.get(testId(test))?.status === "passed";
}

/**
 * Whether a result is of a test that is written so. Runners add groups and parameters to a name,
 * and some give a package or a class in place of the file.
 */
export function isResultOf({ path, test }: WrittenTest, { file, name }: TestResult): boolean {
  const parts = (text: string): string => `\0${text.replace(/ > |::|[/[(]/g, "\0")}\0`;
  const extension = path.slice(path.lastIndexOf("."));
  if (test === "") return file === path;
  return (file === path || !file.endsWith(extension)) && parts(name).includes(parts(test));
}
