import type { RunResult } from "@pawl/loop";

/** What was spent, and whether that is all of it. */
export function describeCost({
  costUsd,
  unmetered,
}: Pick<RunResult, "costUsd" | "unmetered">): string {
  if (!unmetered) return dollars(costUsd);
  return costUsd === 0 ? "unmetered" : `${dollars(costUsd)} and unmetered calls`;
}

/** An amount in cents, or more finely if it is below one. */
export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
