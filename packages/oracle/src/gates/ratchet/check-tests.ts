import { includesSubject, type Subject, subjectOfWeakening, type Weakening } from "@pawl/core";
import { type GateResult, withProblem } from "../gate-result.js";
import { followMoves, isResultOfInline } from "../inline/results.js";
import type { Problem } from "../judge.js";
import { observeGate, recallGate } from "../observations.js";
import { type Candidate, candidateOf, type Oracle } from "../oracle.js";
import { findDependencyEdits, refusalFor } from "../packages/check.js";
import { type TestResult, testId } from "../reports/test-report.js";
import { planRoom } from "../room/plan.js";
import { type GateOptions, type Judged, judgeGate, judgeStableGate } from "../run-gate.js";
import { excusedTests } from "../settings.js";
import { checkTask, withAwaitedTests } from "../task/check-task.js";
import { findEditedRed, judgeBehindRed } from "../task/others-tests.js";
import { type Amendment, amendmentOf } from "./amendment.js";
import { findBrokenTests, findDroppedTests } from "./broken-tests.js";
import { findLostInCommit } from "./committed-tests.js";
import { withoutAgreedTests } from "./consents.js";
import { type Evidence, findFailToPass, NO_EVIDENCE } from "./fail-to-pass.js";
import { isResultOf, outcomesOf, passes } from "./outcomes.js";
import { judgeOwnTests, withTests } from "./own-tests.js";
import { rerunTests } from "./rerun.js";
import { readTestEdits, writtenId } from "./test-edits.js";

/** What the work is measured from, and what a person has to say about it. */
export interface CheckOptions extends GateOptions {
  /** By default, the merge base of a commit's oracle, or else the source at the freeze. */
  readonly start?: Candidate | undefined;
  /** With a person there, rewriting a test that was red at the start is an amendment. */
  readonly attended?: boolean | undefined;
  /** The subjects of the `test-safety` findings that a person has consented to. */
  readonly consents?: readonly Subject[] | undefined;
  /** Whether the frozen tests run only once, whatever `gate_stability_runs` says. */
  readonly once?: boolean | undefined;
  /** Spares the runs that look for fail-to-pass tests, where the work has been proved in parts. */
  readonly skipEvidence?: boolean | undefined;
  /** The digest of what waits, which a person accepts. */
  readonly accept?: string | undefined;
}

/** What the iteration gate makes of the work, with the frozen tests and with the work's own. */
export interface TestCheck extends Evidence {
  /** Whether nothing stands in the way but, perhaps, the amendment. */
  readonly passed: boolean;
  readonly results: readonly GateResult[];
  readonly amendment?: Amendment | undefined;
  /** The oracle that judged, which lacks the tests that a person has let go. */
  readonly oracle?: Oracle | undefined;
  /** The tests that the work has rewritten, and the files in which it has changed other lines. */
  readonly rewritten: readonly string[];
  /** The id of every test that was run. */
  readonly ran: ReadonlySet<string>;
}

const GATE = "iteration";
const NEVER_AMENDED: readonly Problem["kind"][] = ["setup", "tampered", "flaky", "uncommitted"];

/** The tree that the work is measured from. */
export function startOf(oracle: Oracle, { start }: Pick<CheckOptions, "start">): Candidate {
  return start ?? candidateOf(oracle.fork?.() ?? oracle.basis().source);
}

/** The three runs: the frozen tests on the work, its own tests on it, and those on the start. */
export async function checkTests(
  oracle: Oracle,
  candidate: Candidate,
  options: CheckOptions = {},
): Promise<TestCheck> {
  const { used, unused } = findDependencyEdits(oracle, candidate, options.accept);
  if (used !== undefined) return refused([refusalFor(oracle, candidate, used)]);
  const check = await runWithTask(oracle, candidate, options);
  if (check.passed || unused === undefined) return check;
  // The tests may pass in the checkout, and the agent should know why.
  const explain = (result: GateResult): GateResult =>
    result.passed ? result : { ...result, problems: [...result.problems, unused] };
  return { ...check, results: check.results.map(explain) };
}

async function runWithTask(
  oracle: Oracle,
  candidate: Candidate,
  options: CheckOptions,
): Promise<TestCheck> {
  const { task, settings } = oracle;
  const { iteration = "" } = settings.gate;
  // With no gate in the config, an item's stands in, and may name a test that is yet to be written.
  const isItems = task !== undefined && [task.own, ...task.kept].includes(iteration);
  const judge = isItems ? await withAwaitedTests(oracle, iteration, candidate, options) : oracle;
  const check = await runTests(judge, candidate, options);
  if (task === undefined || !check.passed) return check;
  const gates = await checkTask(oracle, candidate, check.amendment, options);
  const failed = gates.results.filter(({ passed }) => !passed);
  if (failed.length > 0) return refused([...failed, ...check.results]);
  const failToPass = [...new Set([...check.failToPass, ...gates.failToPass])];
  return { ...check, results: [...check.results, ...gates.results], failToPass };
}

async function runTests(
  given: Oracle,
  candidate: Candidate,
  options: CheckOptions,
): Promise<TestCheck> {
  const { signal, consents = [] } = options;
  const start = startOf(given, options);
  const { testChanges, inline } = planRoom(given, candidate.files);
  const { weakenings, rewritten } = readTestEdits(testChanges, given.settings);
  const agreed = weakenings.filter((each) => includesSubject(consents, subjectOfWeakening(each)));
  const oracle = withoutAgreedTests(given, testChanges, weakenings, agreed);

  const frozen = await judgeFrozenTests(oracle, candidate, options);
  const mayBeAmended =
    testChanges.some(({ path, inline }) => inline !== undefined || oracle.isEditable(path)) &&
    !frozen.result.problems.some(({ kind }) => NEVER_AMENDED.includes(kind));
  if (!frozen.result.passed && !mayBeAmended) return refused([frozen.result]);

  const amended = withTests(given, testChanges);
  const own =
    testChanges.length === 0 ? frozen : await judgeOwnTests(oracle, amended, candidate, options);
  const results = own === frozen ? [frozen.result] : [frozen.result, own.result];
  if (!own.result.passed) return refused(results);
  const edited = findEditedRed(frozen, own.seen, testChanges, [...rewritten, ...weakenings]);
  if (edited !== undefined) return refused([withProblem(own.result, edited)]);
  const behind = await judgeBehindRed(oracle, amended, candidate, own, options);
  if (behind !== undefined) return refused([behind]);

  const broken = frozen.result.passed
    ? []
    : await explainFailure(oracle, candidate, { frozen, own, start }, options);
  if ("kind" in broken) return refused([withProblem(frozen.result, broken), own.result]);

  // An example that the gate turns out not to run is only prose. Rustdoc does not name a Markdown file.
  const { formats, tests: ran } = frozen.seen.report;
  const isInDocs = (each: Weakening): boolean => inline.weakenings.includes(each);
  const isProse = (each: Weakening): boolean =>
    isInDocs(each) &&
    !each.path.endsWith(".md") &&
    formats.length > 0 &&
    !ran.some((test) => isResultOfInline(each, test));
  // A consent to a suite or a table covers tests whose names the text does not show.
  const countsRuns = given.settings.changes?.test_safety !== false && agreed.length === 0;
  const unrun = (countsRuns ? findDroppedTests(frozen.seen, own.seen) : []).filter(
    (test) =>
      !weakenings.some((each) => (isInDocs(each) ? isResultOfInline : isResultOf)(each, test)),
  );
  const written = weakenings.filter((each) => !agreed.includes(each) && !isProse(each));
  const tests = {
    broken: broken.map(testId),
    dropped: [...written.map(writtenId), ...unrun.map(testId)],
  };
  const evidence = options.skipEvidence
    ? NO_EVIDENCE
    : await findFailToPass({
        ...{ oracle: amended, gate: GATE, candidate, seen: own.seen, start, rewritten, signal },
        alsoSeen: own === frozen ? undefined : frozen.seen,
      });
  const waits = tests.broken.length + tests.dropped.length > 0;
  return {
    passed: true,
    results,
    oracle,
    amendment: waits ? amendmentOf(testChanges, tests) : undefined,
    rewritten: rewritten.map(writtenId),
    ran: new Set([frozen, own].flatMap(({ seen }) => seen.report.tests.map(testId))),
    ...evidence,
  };
}

/** The check of a config that has no iteration gate. */
export const NOTHING_TO_CHECK: TestCheck = { ...refused([]), passed: true };

function refused(results: readonly GateResult[]): TestCheck {
  return { passed: false, results, rewritten: [], ran: new Set(), ...NO_EVIDENCE };
}

async function judgeFrozenTests(
  oracle: Oracle,
  candidate: Candidate,
  options: CheckOptions,
): Promise<Judged> {
  const { result, seen } = await (options.once
    ? judgeGate(oracle, candidate, GATE, options)
    : judgeStableGate(oracle, candidate, options));
  const names = findLostInCommit(oracle, candidate);
  const message = "frozen, but missing or changed in the last commit; commit the frozen version";
  const lost: Problem = { kind: "uncommitted", message, names };
  return { result: names.length === 0 ? result : withProblem(result, lost), seen };
}

/** The frozen tests that the edits to the tests have broken, or why no person need be asked. */
async function explainFailure(
  oracle: Oracle,
  candidate: Candidate,
  { frozen, own, start }: { frozen: Judged; own: Judged; start: Candidate },
  { attended, signal }: CheckOptions,
): Promise<readonly TestResult[] | Problem> {
  const { files, testChanges, inline } = planRoom(oracle, candidate.files);
  const atStart = planRoom(oracle, start.files);
  const then = { gate: GATE, files: atStart.files, signal } as const;
  const { all, red, unexplained } = findBrokenTests({
    frozen,
    own: own.seen,
    start: followMoves(await recallGate(oracle, then, frozen.seen), frozen.seen, [
      atStart.inline,
      inline,
    ]),
    excused: excusedTests(oracle.settings),
    isUntouched: (file) => files.has(file) && !testChanges.some(({ path }) => path === file),
  });
  if (unexplained.length > 0) {
    const message = "no longer run, and no edit to a test is the cause";
    return { kind: "missing", message, names: unexplained };
  }
  if (red.length > 0 && !attended) {
    const message = "red at the start, so it is the task: make it pass as it was frozen";
    return { kind: "failed", message, names: red };
  }
  const again = await rerunTests(oracle, { gate: GATE, files, signal }, frozen.seen, all, (trial) =>
    observeGate(oracle, trial),
  );
  signal?.throwIfAborted();
  const outcomes = outcomesOf(GATE, again);
  const names = all.filter((test) => passes(outcomes, test)).map(testId);
  if (names.length === 0) return all;
  return { kind: "flaky", message: "failed, then passed on the same files", names };
}
