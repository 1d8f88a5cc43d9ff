import type { Project } from "@pawl/guard";
import type { Rules, Todo } from "@pawl/ledger";
import { hasLedger, type LastNight, readLastNight, withLedger } from "@pawl/runtime";
import { type Period, withNight } from "./period.js";

/** What a report takes from the ledger. */
export interface LedgerFacts extends LastNight {
  /** The period, which now holds the whole night. */
  readonly period: Period;
  readonly rules: Rules;
  readonly owed: readonly Todo[];
  /** The items that ended in the period. */
  readonly ended: readonly Todo[];
}

/** Opens the ledger once, and only if there is one. */
export async function readLedger(
  project: Project | undefined,
  asked: Period,
): Promise<LedgerFacts | undefined> {
  if (project === undefined || !hasLedger(project)) return undefined;
  return withLedger(project, async (ledger) => {
    const { night, blocked } = await readLastNight(project, ledger, asked.nightsSince);
    const period = night ? withNight(asked, night.startedAt) : asked;
    return {
      night: night?.tasks.length ? night : undefined,
      blocked,
      period,
      // The rest of the report is in the reader's zone, which need not be the ledger's.
      rules: { ...ledger.rules, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
      owed: await ledger.todos.list(),
      ended: await ledger.todos.endedAfter(Date.parse(period.from)),
    };
  });
}
