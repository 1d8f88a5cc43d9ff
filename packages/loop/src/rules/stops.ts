/** Why a run ended. Only `done` is a success. */
export type StopReason =
  | "done"
  | "safety_halt"
  | "review_unavailable"
  | "budget_ceiling"
  | "needs_approval"
  | "gave_up"
  | "unproved"
  | "no_progress"
  | "review_stall"
  | "plan_stall"
  | "acceptance_cap"
  | "time_limit"
  | "iteration_cap"
  | "paused"
  | "agent_error"
  | "interrupted"
  | "error";

/** The end of a run. `detail` is a sentence or two for a person. */
export interface Stop {
  readonly reason: StopReason;
  readonly detail: string;
}

/** What the stop rules count. */
export interface Tally {
  readonly ticks: number;
  /** Ticks in a row that changed nothing. */
  readonly idle: number;
  /** Fresh rejections since the last approval. */
  readonly rejections: number;
  readonly heldOutFailures: number;
  /** The most items of the plan that have been finished, and the ticks since that rose. */
  readonly planBest: number;
  readonly planIdle: number;
}

/** What one tick came to. A verdict that was remembered from an earlier tick is left out. */
export interface TickFacts {
  readonly changed: boolean;
  /**
   * Set once every check has passed. Work is `waiting` while a person has yet to approve its tests or code.
   * With no test that shows it, it is `untested`, and `unproved` once the agent has been asked for one.
   */
  readonly result?: "done" | "waiting" | "untested" | "unproved" | undefined;
  readonly review?: "approved" | "rejected" | undefined;
  readonly heldOutFailed?: boolean | undefined;
  /** `finished` counts only boxes that were ticked with the iteration gate green. */
  readonly plan?: { readonly open: number; readonly finished: number } | undefined;
  readonly gaveUp?: string | undefined;
  /** How many requests wait for a person. */
  readonly waiting?: number | undefined;
}

/** What a run has used up. */
export interface Usage {
  readonly costUsd: number;
  readonly elapsedMs: number;
}

/** The limits of `[stops]`, with the budget filled in. It is `Infinity` where nothing is metered. */
export interface Limits {
  readonly max_iter: number;
  readonly max_cost_usd: number;
  readonly max_seconds: number;
  readonly no_progress_after: number;
  readonly review_stall_after: number;
  readonly plan_stall_after: number;
  readonly max_acceptance_attempts: number;
}

/** The tally before the first tick. */
export const NO_TICKS: Tally = {
  ticks: 0,
  idle: 0,
  rejections: 0,
  heldOutFailures: 0,
  planBest: 0,
  planIdle: 0,
};

/** The tally after one more tick. */
export function countTick(
  tally: Tally,
  { changed, review, heldOutFailed, plan }: TickFacts,
): Tally {
  const finished = plan?.finished ?? 0;
  const isStuck = tally.ticks > 0 && (plan?.open ?? 0) > 0 && finished <= tally.planBest;
  return {
    ticks: tally.ticks + 1,
    idle: changed ? 0 : tally.idle + 1,
    rejections: review === "approved" ? 0 : tally.rejections + Number(review === "rejected"),
    heldOutFailures: tally.heldOutFailures + Number(heldOutFailed === true),
    planBest: Math.max(tally.planBest, finished),
    planIdle: isStuck ? tally.planIdle + 1 : 0,
  };
}

/** The first rule that ends the run, if any does. `tally` includes the last tick, if there was one. */
export function stopFor(
  tally: Tally,
  usage: Usage,
  limits: Limits,
  last?: TickFacts,
): Stop | undefined {
  const { result, gaveUp, waiting = 0 } = last ?? {};
  const isFinished = result !== undefined && result !== "untested";
  const isLastTick = tally.ticks >= limits.max_iter;
  const spent = `$${usage.costUsd.toFixed(2)} of the $${limits.max_cost_usd.toFixed(2)} budget is spent.`;
  const rules: readonly (readonly [StopReason, boolean, string])[] = [
    ["done", result === "done" && gaveUp === undefined && waiting === 0, "Every gate passed."],
    [
      "budget_ceiling",
      usage.costUsd >= limits.max_cost_usd,
      `${spent} Raise \`agent.max_cost_usd\` to go on.`,
    ],
    [
      "needs_approval",
      waiting > 0 && (isFinished || tally.idle > 0 || gaveUp !== undefined || isLastTick),
      "The rest of the work waits for a person.",
    ],
    ["gave_up", gaveUp !== undefined, `The agent gave up: ${gaveUp}`],
    [
      "unproved",
      result === "unproved" || (result === "untested" && isLastTick),
      "Nothing broke, but no test failed before the change and passes now.",
    ],
    [
      "no_progress",
      tally.idle >= limits.no_progress_after,
      `Nothing changed in ${times(tally.idle, "tick")}.`,
    ],
    [
      "review_stall",
      tally.rejections >= limits.review_stall_after,
      `The review gave ${times(tally.rejections, "rejection")} in a row.`,
    ],
    [
      "plan_stall",
      tally.planIdle >= limits.plan_stall_after,
      `No item of the plan was finished in ${times(tally.planIdle, "tick")}.`,
    ],
    [
      "acceptance_cap",
      tally.heldOutFailures >= limits.max_acceptance_attempts,
      `The held-out gates refused ${times(tally.heldOutFailures, "attempt")}. More would let the agent fit to them.`,
    ],
    [
      "time_limit",
      usage.elapsedMs >= limits.max_seconds * 1000,
      `The run's ${limits.max_seconds} seconds are up.`,
    ],
    ["iteration_cap", isLastTick, `The limit of ${times(limits.max_iter, "tick")} was reached.`],
  ];
  const rule = rules.find(([, holds]) => holds);
  return rule && { reason: rule[0], detail: rule[2] };
}

/** Ends a run from wherever it is. */
export class Halt extends Error implements Stop {
  constructor(
    readonly reason: StopReason,
    readonly detail: string,
  ) {
    super(detail);
  }
}

function times(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
