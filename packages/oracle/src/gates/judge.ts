import { describeEnding } from "@pawl/sandbox";
import { withoutDuration } from "./reports/tap.js";
import { type TestReport, type TestResult, testId } from "./reports/test-report.js";
import type { Observation } from "./room/clean-room.js";

/** One reason why a gate failed. */
export interface Problem {
  readonly kind:
    | "setup"
    | "dependencies"
    | "exit"
    | "failed"
    | "missing"
    | "skipped"
    | "unloaded"
    | "cut-off"
    | "no-tests"
    | "tampered"
    | "uncommitted"
    | "flaky"
    | "not-run"
    | "held-out";
  readonly message: string;
  /** The tests or files concerned. */
  readonly names: readonly string[];
}

/** What a gate did on the source as it was at the freeze. */
export type Baseline = Pick<Observation, "report" | "tampered">;

const NO_SUBTESTS = { ran: 0, skipped: 0 };

/**
 * Decides one run of a gate: it passes when there are no problems. Without a baseline, it finds
 * only the problems that no baseline could excuse.
 *
 * @param others The exact ids of the failures that are left to other tasks.
 */
export function judgeRun(
  seen: Observation,
  baseline: Baseline | undefined,
  excused: readonly string[],
  isFrozen: (path: string) => boolean = () => false,
  others: ReadonlySet<string> = new Set(),
): Problem[] {
  const { run, report } = seen;
  if (seen.dependencies === undefined) {
    return [
      { kind: "setup", message: `the setup command ${describeEnding(run.ending)}`, names: [] },
    ];
  }
  const counts = (id: string): boolean => !isExcused(excused, id) && !others.has(id);
  const failures = [...withStatus(report, "failed"), ...report.unloaded];
  // Known failures explain a failing exit code, and nothing else does.
  const explained = run.ending.kind === "exited" && failures.length > 0;
  const listed: [Problem["kind"], string, readonly string[]][] = [
    ["failed", "failed", withStatus(report, "failed")],
    ["unloaded", "could not load, or failed outside a test", report.unloaded],
    ["missing", "did not finish", withStatus(report, "missing")],
    ...(baseline === undefined ? [] : againstBaseline(seen, baseline, isFrozen)),
  ];
  const problems: Problem[] = listed
    .map(([kind, message, names]) => ({ kind, message, names: names.filter(counts) }))
    .filter(({ names }) => names.length > 0);
  if (!run.ok && !explained) {
    problems.unshift({
      kind: "exit",
      message: `the command ${describeEnding(run.ending)}`,
      names: [],
    });
  }
  if (
    problems.length + others.size === 0 &&
    report.formats.length > 0 &&
    withStatus(report, "passed").length === 0
  ) {
    return [{ kind: "no-tests", message: "no test ran and passed", names: [] }];
  }
  return problems;
}

function againstBaseline(
  { report, tampered }: Observation,
  baseline: Baseline,
  isFrozen: (path: string) => boolean,
): [Problem["kind"], string, string[]][] {
  const known = numbered(baseline.report);
  const now = numbered(report);
  const absent = [...known].filter(([key, { status }]) => status !== "skipped" && !now.has(key));
  const skips = [...now].filter(([key, test]) => isNewlySkipped(test, known.get(key), isFrozen));

  const hadTests = (file: string): boolean =>
    baseline.report.tests.some((test) => test.file === file);
  const newlyPassed = [...now].filter(
    ([key, { status }]) => status === "passed" && !known.has(key),
  );
  // A file's tests may be declared by a frozen helper, but not by the code under test.
  const helperPassed = newlyPassed.some(
    ([, { file }]) => isFrozen(file) && !report.completed.includes(file),
  );
  const reports = (file: string): boolean =>
    file === ""
      ? newlyPassed.length > 0
      : (helperPassed && report.completed.includes(file)) ||
        report.tests.some((test) => test.status === "passed" && isIn(file, test));
  const silent = baseline.report.unloaded.filter(
    (file) => !reports(file) && !report.unloaded.includes(file),
  );
  // A test file that has always ended its own process is judged by its known tests alone.
  const cutOff = report.cutOff.filter(
    (file) => !(baseline.report.cutOff.includes(file) && hadTests(file)),
  );
  const idsOf = (tests: [string, TestResult][]): string[] => tests.map(([, test]) => testId(test));
  return [
    ["cut-off", "stopped before the end", cutOff],
    ["missing", "ran at the freeze, and not now", idsOf(absent)],
    ["skipped", "newly skipped", idsOf(skips)],
    ["unloaded", "could not load at the freeze, and has no passing test now", silent],
    [
      "tampered",
      "written to while the gate ran",
      tampered.filter((path) => !baseline.tampered.includes(path)),
    ],
  ];
}

function isNewlySkipped(
  test: TestResult,
  before: TestResult | undefined,
  isFrozen: (path: string) => boolean,
): boolean {
  const isOwn = test.declared === true || (test.skippedIn?.every(isFrozen) ?? false);
  const { ran, skipped } = test.subtests ?? NO_SUBTESTS;
  // A test that had no result may be skipped by its own text or helpers, though not by the code under test.
  if (before === undefined || before.status === "missing") {
    return (test.status === "skipped" || skipped > 0) && !isOwn;
  }
  const then = before.subtests ?? NO_SUBTESTS;
  // A test that used to fail early may reach a skip of its own now, but no subtest may stop running.
  if (skipped > then.skipped && (!isOwn || ran < then.ran)) return true;
  const skipsAsBefore = isOwn && skipped > 0 && skipped <= then.skipped;
  return test.status === "skipped" && before.status !== "skipped" && !skipsAsBefore;
}

/** Tests by id. Those that share one are told apart by their order. */
function numbered({ tests }: TestReport): Map<string, TestResult> {
  const times = new Map<string, number>();
  return new Map(
    tests.map((test) => {
      const id = testId(test);
      times.set(id, (times.get(id) ?? 0) + 1);
      return [`${times.get(id)} ${id}`, test];
    }),
  );
}

/** The ids of the tests with one status. */
export function withStatus({ tests }: TestReport, status: TestResult["status"]): string[] {
  return tests.filter((test) => test.status === status).map(testId);
}

/** A folder holds files, and in JUnit a module holds classes. */
export function isIn(file: string, test: TestResult): boolean {
  const folder = file.endsWith("/") ? file : `${file}/`;
  return (
    test.file === file ||
    [folder, `${file}.`, `${file}$`].some((start) => test.file.startsWith(start))
  );
}

/** Whether one of these entries excuses a test or a file. */
export function isExcused(excused: readonly string[], id: string): boolean {
  return excused.some(
    (entry) => covers(entry, id) || covers(withoutDuration(entry), id) || isPythonName(entry, id),
  );
}

/** unittest and JUnit call `tests/test_a.py::Calc::test_add` by `tests.test_a.Calc.test_add`. */
function isPythonName(entry: string, id: string): boolean {
  const dotted = (text: string): string => `.${text.replace(/\.py::|::|\//g, ".")}.`;
  return (
    id.includes(".py::") &&
    /^\w+(\.\w+)+(::\w+)?$/.test(entry) &&
    dotted(id).includes(dotted(entry))
  );
}

/** An entry is a test's id, its name with or without its groups, or a file or group that holds it. */
function covers(entry: string, id: string): boolean {
  const [file, name] = entry.split(/::(.*)/s);
  const inFile = name === undefined || id.startsWith(`${file}::`);
  const isName = inFile && ["::", " > "].some((mark) => id.endsWith(mark + (name ?? entry)));
  return (
    id === entry || isName || ["::", " > ", "/", "["].some((mark) => id.startsWith(entry + mark))
  );
}
