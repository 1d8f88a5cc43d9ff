import { roundUsd } from "@pawl/core";

/** What decides how much one task may have. */
export interface CapFacts {
  readonly budgetUsd: number;
  /** The most that any one run may spend. */
  readonly runUsd: number;
  /** The part of a cap that a judge may spend on top of it. */
  readonly judgeShare: number;
  readonly isMetered: boolean;
  readonly jobs: number;
  readonly items: number;
}

/**
 * The part of the night's budget that is kept for a task. Every job can have its part at once, and
 * no task has more than half unless it is the only one.
 */
export function shareOfTask(facts: CapFacts): number {
  const { budgetUsd, runUsd, judgeShare, isMetered, jobs, items } = facts;
  const parts = Math.max(1, Math.min(items, Math.max(2, jobs)));
  const share = Math.min(runUsd * (1 + judgeShare), budgetUsd / parts);
  // Rounded down, so that the shares together never pass the budget.
  return isMetered ? Math.floor(share * 1e9 + 1e-3) / 1e9 : 0;
}

/** What a run may spend of its share, so that its judge stays within that too. */
export function capWithin(shareUsd: number, { judgeShare }: Pick<CapFacts, "judgeShare">): number {
  return roundUsd(shareUsd / (1 + judgeShare));
}
