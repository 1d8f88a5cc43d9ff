import { PawlError } from "@pawl/core";
import type { AgentResult } from "../agents/agent.js";
import { readAnchors } from "../prompt/anchors.js";
import type { Review } from "../review/judge-prompt.js";
import { REVIEW_TIMEOUT_MS, type ReviewRequest, reviewChange } from "../review/review.js";
import { Halt } from "../rules/stops.js";
import { compareTrees } from "../workspace/trees.js";
import { pay } from "./pay.js";
import { planFile } from "./plan-progress.js";
import { type Checked, oneLine, type Run } from "./run.js";

/** Has the branch reviewed. There is no review without a reviewer, or of a step that changed nothing. */
export async function reviewWork(
  run: Run,
  { tests }: Checked,
  partial: boolean,
): Promise<Review | undefined> {
  const { state, criteria, reviewer, config, bare, oracle } = run;
  const from = partial ? (state.approved ?? state.base) : state.base;
  if (reviewer.kind === "none" || compareTrees(bare, from, state.tip).length === 0)
    return undefined;
  if (state.reviewed === state.tip) return { verdict: "approved", reason: "" };

  const ask: ReviewRequest["ask"] = (agent, prompt, launch) =>
    pay(run, {
      ...{ role: "judge", agent, prompt, launch, timeoutMs: REVIEW_TIMEOUT_MS },
      make: (call): Promise<AgentResult> =>
        agent.judge?.(call) ?? Promise.reject(new PawlError(`${agent.name} cannot judge`)),
    });
  // The anchors are taken from the base, as the agent may have rewritten some of them since.
  const visible = { bare, commit: state.base, isHeldOut: oracle.isHeldOut };
  const task = {
    anchors: readAnchors(visible, config.prompt.anchors),
    plan: planFile(run, state.tip),
  };
  const started = Date.now();
  let found: Review = { verdict: "unavailable", reason: "it was cut off" };
  run.emit({ type: "review-start" });
  try {
    found = await reviewChange(run, {
      reviewer,
      criteria,
      ...task,
      tests,
      partial,
      ask,
      from,
      to: state.tip,
    });
  } finally {
    run.emit({ type: "review-end", ...found, durationMs: Date.now() - started });
  }
  run.signal.throwIfAborted();
  if (found.verdict === "unavailable")
    throw new Halt(
      "review_unavailable",
      `The work could not be reviewed: ${oneLine(run, found.reason)}`,
    );
  if (found.verdict === "approved") {
    state.approved = state.tip;
    if (!partial) state.reviewed = state.tip;
  }
  return found;
}
