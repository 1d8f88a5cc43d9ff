import { PawlError } from "@pawl/core";
import {
  candidateOfCommit,
  feedbackFor,
  type GateName,
  type GateResult,
  prove,
  type Receipt,
  runGate,
  runStableGate,
  withholdResult,
} from "@pawl/oracle";
import { configuredGates, describeDrift } from "@pawl/oracle/internal";
import { inertBlock, quote } from "@pawl/text";
import type { AgentResult } from "../agents/agent.js";
import { cleanText } from "../prompt/clean.js";
import type { Review } from "../review/judge-prompt.js";
import { REVIEW_TIMEOUT_MS, type ReviewRequest, reviewChange } from "../review/review.js";
import { Halt, type TickFacts } from "../rules/stops.js";
import { pay } from "./pay.js";
import { type Checked, oneLine, type Run } from "./run.js";

/** What the checks made of the branch. */
export interface Findings extends Pick<TickFacts, "done" | "review" | "heldOutFailed"> {
  readonly green: boolean;
  readonly feedback: readonly string[];
  /** What went wrong, in one line. */
  readonly failure?: string | undefined;
}

const NO_TESTS = { passed: 0, failed: 0, skipped: 0 };

/**
 * Runs the iteration gate, then the review, then the held-out gates, each only after the one
 * before has passed. While the work `isPartial`, the held-out gates are not run.
 */
export async function checkWork(run: Run, isPartial: boolean): Promise<Findings> {
  const checked = await checkIteration(run);
  if (!checked.iteration.passed)
    return {
      green: false,
      feedback: [gateFeedback(run, checked.iteration)],
      failure: problemsOf(run, checked.iteration).join("; "),
    };

  // An approval of one step is no approval of the whole.
  if (checked.reviewedPart && !isPartial && checked.review?.verdict === "approved")
    checked.review = undefined;
  checked.reviewedPart = isPartial;
  const isNewReview = checked.review === undefined && run.reviewer.kind !== "none";
  if (run.reviewer.kind !== "none") checked.review ??= await review(run, run.reviewer, isPartial);
  if (checked.review?.verdict === "rejected") {
    const feedback = [
      `The review rejected the work.\n${inertBlock(checked.review.reason, { label: "Its reason" })}`,
    ];
    return {
      green: true,
      review: isNewReview ? "rejected" : undefined,
      feedback,
      failure: checked.review.reason,
    };
  }
  const passed = { green: true, review: "approved" } as const;
  if (isPartial) return { ...passed, feedback: [] };

  const isNewProof = checked.receipt === undefined;
  checked.receipt ??= await proveWork(run, checked);
  const failed = checked.receipt.gates.filter((gate) => !gate.passed);
  run.state.overfit ||= failed.some(({ gate }) => gate === "acceptance");
  const advice =
    "The visible tests pass, so the code is right only for their inputs. Read the goal again, and handle every case that it describes.";
  return {
    ...passed,
    done: checked.receipt.done,
    failure: failed[0] && problemsOf(run, failed[0]).join("; "),
    heldOutFailed: isNewProof && failed.some(({ gate }) => gate !== "iteration"),
    feedback: failed.flatMap((gate) => [
      gateFeedback(run, gate),
      ...(gate.gate === "acceptance" ? [advice] : []),
    ]),
  };
}

/** The iteration gate's verdict on the branch. It runs once for each commit. */
export async function checkIteration(
  run: Run,
  gate: typeof runStableGate = runOnce,
): Promise<Checked> {
  const { oracle, state, signal } = run;
  if (run.checked?.commit === state.tip) return run.checked;
  const candidate = candidateOfCommit(oracle, state.tip);
  const iteration = await reported(run, "iteration", () => gate(oracle, candidate, { signal }));
  run.checked = { commit: state.tip, candidate, iteration };
  return run.checked;
}

/** Why a gate failed, for a prompt. */
export function gateFeedback({ place }: Run, result: GateResult): string {
  return inertBlock(cleanText(feedbackFor(result), place.host.env), { label: "Gate results" });
}

const runOnce: typeof runStableGate = (oracle, candidate, options) =>
  runGate(oracle, candidate, "iteration", options);

async function proveWork(run: Run, { candidate, iteration }: Checked): Promise<Receipt> {
  const { oracle, config, level, signal } = run;
  const repeats = config.safety.gate_stability_runs > 1;
  const results = [
    repeats
      ? await reported(run, "iteration", () => runStableGate(oracle, candidate, { signal }))
      : iteration,
  ];
  for (const gate of results[0]?.passed ? configuredGates(config).slice(1) : []) {
    results.push(await reported(run, gate, () => runGate(oracle, candidate, gate, { signal })));
  }
  const receipt = await prove(oracle, candidate, { level, results, signal });
  run.place.journal.append({
    type: "receipt",
    session: run.state.id,
    receipt: receipt.id,
    tree: receipt.tree,
    done: receipt.done,
  });
  for (const drift of receipt.done
    ? receipt.drift.filter(({ heldOut }) => !heldOut).slice(0, 10)
    : []) {
    run.emit({
      type: "notice",
      text: `Look at this before you merge: ${describeDrift({ ...drift, path: quote(drift.path) })}.`,
    });
  }
  return receipt;
}

async function reported(
  run: Run,
  gate: GateName,
  work: () => Promise<GateResult>,
): Promise<GateResult> {
  const started = Date.now();
  let result: GateResult | undefined;
  run.emit({ type: "gate-start", gate });
  try {
    const found = await work();
    run.signal.throwIfAborted();
    result = found;
    return result;
  } finally {
    const { passed = false, tests = NO_TESTS } =
      (result?.passed ? result : result && withholdResult(result)) ?? {};
    const problems = result === undefined ? ["it was cut off"] : problemsOf(run, result);
    run.emit({ type: "gate-end", gate, passed, tests, problems, durationMs: Date.now() - started });
  }
}

/** A later agent can read the journal, so it is told no more of a held-out gate than a prompt is. */
function problemsOf(run: Run, result: GateResult): string[] {
  return withholdResult(result).problems.map(({ message, names }) => {
    return oneLine(
      run,
      names.length === 0 ? message : `${message}: ${names.slice(0, 3).join(", ")}`,
    );
  });
}

async function review(
  run: Run,
  reviewer: ReviewRequest["reviewer"],
  partial: boolean,
): Promise<Review> {
  const { state, criteria } = run;
  const ask: ReviewRequest["ask"] = (agent, prompt, cell) =>
    pay(run, {
      ...{ role: "judge", agent, prompt, cell, timeoutMs: REVIEW_TIMEOUT_MS },
      make: (call): Promise<AgentResult> =>
        agent.judge?.(call) ?? Promise.reject(new PawlError(`${agent.name} cannot judge`)),
    });
  const started = Date.now();
  let found: Review = { verdict: "unavailable", reason: "it was cut off" };
  run.emit({ type: "review-start" });
  try {
    const from = partial ? (state.approved ?? state.base) : state.base;
    found = await reviewChange(run, { reviewer, criteria, partial, ask, from, to: state.tip });
  } finally {
    run.emit({ type: "review-end", ...found, durationMs: Date.now() - started });
  }
  run.signal.throwIfAborted();
  if (found.verdict === "unavailable")
    throw new Halt(
      "review_unavailable",
      `The work could not be reviewed: ${oneLine(run, found.reason)}`,
    );
  if (found.verdict === "approved") state.approved = state.tip;
  return found;
}
