import { roundUsd } from "@pawl/core";
import type { Task } from "./night.js";

/** What a task may have of the budget. With `wait`, money may come free as other tasks end. */
export type Grant =
  | { readonly kind: "granted"; readonly heldUsd: number }
  | { readonly kind: "wait" }
  | { readonly kind: "spent" };

type Share = Pick<Task, "reason" | "heldUsd" | "spentUsd" | "dearestUsd">;

/**
 * Keeps money for a task, so that tasks which run at once cannot pass the budget together. A task
 * gets less than its cap if that is still ample or no more can come free, and never less than the
 * dearest call so far.
 *
 * @param own What the task has had in this night before.
 */
export function grantShare(
  budgetUsd: number,
  others: readonly Share[],
  own: Share | undefined,
  capUsd: number,
): Grant {
  const spentUsd = own?.spentUsd ?? 0;
  // A task that was cut off goes on under its cap. One that is queued again has a new one.
  const wanted = own?.reason === null ? Math.max(capUsd, spentUsd) : roundUsd(spentUsd + capUsd);
  const room = roomLeft(budgetUsd, others);
  if (wanted <= room || wanted === spentUsd) return { kind: "granted", heldUsd: wanted };
  const left = roundUsd(room - spentUsd);
  if (isAmple(left, capUsd, others)) return { kind: "granted", heldUsd: room };
  if (others.some((task) => claimOf(task) > task.spentUsd)) return { kind: "wait" };
  const dearest = others.reduce((most, task) => Math.max(most, task.dearestUsd), 0);
  return left > 0 && left >= dearest ? { kind: "granted", heldUsd: room } : { kind: "spent" };
}

/** What the other tasks leave of the budget. */
export function roomLeft(budgetUsd: number, others: readonly Share[]): number {
  return roundUsd(others.reduce((left, task) => left - claimOf(task), budgetUsd));
}

/** Shares that fill the budget would otherwise leave a job idle from the first dollar that is spent. */
function isAmple(usd: number, capUsd: number, others: readonly Share[]): boolean {
  const ended = others.filter(({ reason }) => reason !== null);
  return (
    ended.length > 0 && usd >= capUsd / 2 && ended.every(({ spentUsd }) => usd >= 2 * spentUsd)
  );
}

function claimOf({ reason, heldUsd, spentUsd }: Share): number {
  return reason === null ? Math.max(heldUsd, spentUsd) : spentUsd;
}
