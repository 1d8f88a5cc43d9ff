import { approvedCodeIn } from "@pawl/guard";
import {
  type CheckOptions,
  candidateOfCommit,
  checkGaming,
  checkTests,
  decidingResult,
  describeDrift,
  feedbackFor,
  type GamingTerms,
  type GateResult,
  isForDependencies,
  isWaiting,
  lookAtDependencies,
  needsPerson,
  prove,
  type Receipt,
  type Waiting,
  whyNotDone,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { inertBlock, quote } from "@pawl/text";
import { Halt, type TickFacts } from "../rules/stops.js";
import { amendedOracle, askAboutWork, sendBackFor, withdrawStaleRequests } from "./amendments.js";
import { problemsOf, watchGates } from "./gate-events.js";
import { hasWork } from "./plan-progress.js";
import { reviewWork } from "./review-work.js";
import type { Checked, Run } from "./run.js";

/** What the checks made of the branch. */
export interface Findings extends Pick<TickFacts, "result" | "review" | "heldOutFailed"> {
  readonly green: boolean;
  readonly feedback: readonly string[];
  /** What went wrong, in one line. */
  readonly failure?: string | undefined;
}

const NOTHING_CHANGED = "Nothing has been changed yet, and an empty change is never done.";
const OVERFIT =
  "The visible tests pass, so the code is right only for their inputs. Read the goal again, and handle every case that it describes.";
const ASK_FOR_TEST =
  "Nothing broke, but no test shows that the goal was reached. Add one that fails without your change and passes with it. If no test could show that, change nothing and stop.";

/**
 * Runs the iteration gate, then the review, then the held-out gates, each only after the one
 * before has passed. While the work `isPartial`, the held-out gates are not run.
 *
 * @param words The agent's last message, which goes with a request to approve the work.
 */
export async function checkWork(run: Run, isPartial: boolean, words?: string): Promise<Findings> {
  const isNew = run.checked?.commit !== run.state.tip;
  const checked = await checkIteration(run);
  const { iteration, tests, waiting } = checked;
  withdrawStaleRequests(run, waiting);
  if (!tests.passed) {
    const failure = problemsOf(run, iteration).join("; ");
    const heldOutFailed = isNew && iteration.gate !== "iteration";
    return { green: false, feedback: [gateFeedback(run, iteration)], failure, heldOutFailed };
  }
  if (!hasWork(run, run.state.base, run.state.tip))
    return { green: true, feedback: sendBack(run, "Nothing has changed.", NOTHING_CHANGED) };
  // Suspect code alone is raised last, as a held-out failure would settle the question.
  const objection = waiting.amendment && objectTo(run, waiting);
  if (objection) return { green: true, ...objection };

  // An approval of one step is no approval of the whole.
  if (checked.reviewedPart && !isPartial && checked.review?.verdict === "approved")
    checked.review = undefined;
  checked.reviewedPart = isPartial;
  const isNewReview = checked.review === undefined;
  checked.review ??= await reviewWork(run, checked, isPartial);
  if (checked.review?.verdict === "rejected") {
    const { reason } = checked.review;
    const feedback = [
      `The review rejected the work.\n${inertBlock(reason, { label: "Its reason" })}`,
    ];
    return { green: true, review: isNewReview ? "rejected" : undefined, feedback, failure: reason };
  }
  const approved = { green: true, review: "approved" } as const;
  return { ...approved, ...(isPartial ? { feedback: [] } : await checkWhole(run, checked, words)) };
}

/** The iteration gate's verdict on the branch. It is given once for each commit. */
export async function checkIteration(run: Run, { once = true } = {}): Promise<Checked> {
  const { state } = run;
  if (run.checked?.commit === state.tip) return run.checked;
  const oracle = amendedOracle(run);
  const candidate = candidateOfCommit(oracle, state.tip);
  run.checked = await watchGates(run, async ({ onGate, onResult }) => {
    onGate("iteration");
    const tests = await checkTests(oracle, candidate, { ...termsOf(run), once });
    const iteration = decidingResult(tests) as GateResult;
    // The run keeps its own record, and the next must not take the edit for a person's.
    if (isForDependencies(iteration))
      lookAtDependencies({ ...oracle, records: run.place }, candidate.files, "agent");
    onResult(iteration);
    const code = tests.passed ? checkGaming(oracle, candidate, run.start, termsOf(run)) : undefined;
    const waiting = { amendment: tests.amendment, gaming: code?.gaming };
    return { commit: state.tip, candidate, oracle, tests, waiting, iteration };
  });
  return run.checked;
}

/** Why a gate failed, for a prompt. */
export function gateFeedback({ place }: Run, result: GateResult): string {
  return inertBlock(cleanText(feedbackFor(result), place.host.env), { label: "Gate results" });
}

/** Tells the person why work that passes its own tests is not done, and gives the agent's feedback. */
function sendBack(run: Run, reason: string, feedback: string): string[] {
  run.emit({ type: "notice", text: `Not done. ${reason}` });
  return [feedback];
}

/** Sends the agent back for what would wait for a person, unless it has been before. */
function objectTo(run: Run, waiting: Waiting): Omit<Findings, "green"> | undefined {
  const objection = sendBackFor(run, waiting);
  if (objection === undefined) return undefined;
  const [reason, failure] = waiting.amendment
    ? ["It changes what a frozen test expects.", "it changes what the frozen tests expect"]
    : ["Its code looks written to get past the checks.", "its code games the tests"];
  return { feedback: sendBack(run, reason, objection), failure };
}

function termsOf({ place, start, state, signal }: Run): CheckOptions & GamingTerms {
  const consents = state.granted.flatMap(({ subjects }) => subjects);
  return { start, consents, approved: approvedCodeIn(place, state.granted), signal };
}

async function checkWhole(
  run: Run,
  checked: Checked,
  words?: string,
): Promise<Omit<Findings, "green">> {
  const { state, config } = run;
  const isNewProof = checked.receipt === undefined;
  checked.receipt ??= await proveWork(run, checked);
  const { receipt } = checked;
  const { outcome, gates } = receipt;
  if (isWaiting(receipt)) {
    const objection = objectTo(run, receipt);
    if (objection !== undefined) return objection;
    askAboutWork(run, checked, receipt, words);
    const what = receipt.amendment ? "change to the frozen tests" : "suspect code";
    return { result: "waiting", feedback: [`Your ${what} waits for a person's approval.`] };
  }
  if (outcome === "done" || (outcome === "nothing-broke" && !config.gate.require_proof))
    return { result: "done", feedback: [] };
  if (outcome === "nothing-broke") {
    const result = state.askedForTest ? "unproved" : "untested";
    state.askedForTest = true;
    return {
      result,
      feedback: sendBack(run, "Nothing broke, but no test failed before.", ASK_FOR_TEST),
    };
  }
  if (needsPerson(checked.receipt))
    throw new Halt("error", `Not done: ${whyNotDone(checked.receipt)}.`);
  const failed = gates.filter((gate) => !gate.passed && !checked.tests.results.includes(gate));
  state.overfit ||= failed.some(({ gate }) => gate === "acceptance");
  return {
    failure: failed[0] && problemsOf(run, failed[0]).join("; "),
    heldOutFailed: isNewProof && failed.some(({ gate }) => gate !== "iteration"),
    feedback: failed.flatMap((gate) => [
      gateFeedback(run, gate),
      ...(gate.gate === "acceptance" ? [OVERFIT] : []),
    ]),
  };
}

async function proveWork(run: Run, { oracle, candidate, tests }: Checked): Promise<Receipt> {
  const { config, level, place, state } = run;
  const checked = config.safety.gate_stability_runs > 1 ? undefined : tests;
  const receipt = await watchGates(run, (watch) =>
    prove(oracle, candidate, { ...termsOf(run), ...watch, level, checked }),
  );
  const { id, tree, done, outcome, drift } = receipt;
  place.journal.append({ type: "receipt", session: state.id, receipt: id, tree, done, outcome });
  for (const each of done ? drift.filter(({ heldOut }) => !heldOut).slice(0, 10) : []) {
    const text = `Look at this before you merge: ${describeDrift({ ...each, path: quote(each.path) })}.`;
    run.emit({ type: "notice", text });
  }
  return receipt;
}
