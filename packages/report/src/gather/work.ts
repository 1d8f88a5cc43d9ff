import type { Report } from "../model.js";
import { type Fold, runOf, savedBy } from "./entries.js";
import { isAgentWork } from "./period.js";

/** Who worked in a period, and how much. */
export interface PeriodWork {
  readonly totals: Report["totals"];
  /** The ids of its runs, oldest first. */
  readonly runs: ReadonlySet<string>;
  /** The place in the period of each run's last work. That in the checkout is under `undefined`. */
  readonly lastWork: ReadonlyMap<string | undefined, number>;
  /** The time of the first call in the checkout. */
  readonly firstCall: string | undefined;
}

/** Counts a period's work. */
export function foldWork(): Fold<PeriodWork> {
  const totals = { ticks: 0, calls: 0, denied: 0, repaired: 0 };
  const runs = new Set<string>();
  const lastWork = new Map<string | undefined, number>();
  let firstCall: string | undefined;
  let position = 0;
  return {
    add(entry) {
      const run = runOf(entry);
      const call = entry.type === "call" ? entry : undefined;
      position += 1;
      if (run !== undefined) runs.add(run);
      else firstCall ??= call?.at;
      if (isAgentWork(entry) && call?.effect !== "read-only") lastWork.set(run, position);
      if (entry.type === "tick-start") totals.ticks += 1;
      if (call !== undefined) totals.calls += 1;
      if (call?.outcome === "deny") totals.denied += 1;
      if (savedBy(entry) !== undefined) totals.repaired += 1;
    },
    result: () => ({ totals, runs, lastWork, firstCall }),
  };
}
