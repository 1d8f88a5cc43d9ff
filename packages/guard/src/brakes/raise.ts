import { budgetLimits, judgeBudgetRequest, PawlError } from "@pawl/core";
import type { Amount } from "../entries.js";
import { fileRequest } from "../records/requests.js";
import { addRaise, type BudgetReport, type ConfiguredPlace, reportOf } from "./budget.js";
import { readPause, readStateFile } from "./pause.js";
import { spentOf, updateUsage } from "./usage.js";

/** An agent's plea for more tokens. */
export interface RaiseRequest {
  readonly session: string;
  readonly tokens: number;
  readonly reason: string;
  /** Whether the ledger holds unfinished work of the agent's. `STATE.md` is read besides. */
  readonly hasOpenItems: boolean;
}

/** Files the day's one request, if the rules let the agent ask. It raises nothing. */
export function requestRaise(
  site: ConfiguredPlace,
  { session, tokens, reason, hasOpenItems }: RaiseRequest,
): { readonly id: string } | { readonly refused: string } {
  return updateUsage(site, (usage) => {
    const spent = spentOf(usage);
    const limits = budgetLimits(site.config.budget);
    const answer = judgeBudgetRequest(
      {
        tokens,
        requestsToday: usage.request === undefined ? 0 : 1,
        urgentWorkLeft: hasOpenItems || listsUrgentWork(readStateFile(site)),
        paused: readPause(site) !== undefined,
      },
      limits,
      { runsToday: spent.runs, tokensToday: spent.tokens, subagentsThisRun: 0 },
      site.config.budget.report_only_at_percent,
    );
    if (!answer.allowed) return { refused: answer.because };

    const { id } = fileRequest(site, {
      ...{ session, attended: false, rule: "budget" },
      because: `${spent.tokens} of today's ${limits.max_tokens_per_day} tokens are spent, and the agent says: ${reason}`,
      attempt: `pawl budget request --tokens ${tokens}`,
      subjects: [{ kind: "budget", tokens, day: usage.day }],
    });
    usage.request = { id, tokens, granted: false };
    return { id };
  });
}

/** A person's raise of today's caps. With no amount, it grants the request that waits. */
export function raiseBudget(site: ConfiguredPlace, amount: Partial<Amount>): BudgetReport {
  return updateUsage(site, (usage) => {
    const asked = usage.request?.granted === false ? usage.request.tokens : 0;
    const { runs = 0, tokens = runs === 0 ? asked : 0 } = amount;
    if (runs + tokens === 0) {
      throw new PawlError("No request is waiting. Say how much with --tokens or --runs.");
    }
    const limits = budgetLimits(site.config.budget);
    if (tokens > 0 && limits.max_tokens_per_day === undefined) throw noCap("tokens");
    if (runs > 0 && limits.max_runs_per_day === undefined) throw noCap("runs");
    addRaise(site, usage, { runs, tokens });
    return reportOf(site, usage, undefined);
  });
}

function noCap(what: string): PawlError {
  return new PawlError(`There is no daily cap on ${what} to raise. See \`pawl budget\`.`);
}

/** Whether `STATE.md` has an item under High Priority that is not ticked off. */
function listsUrgentWork(state: string): boolean {
  const section = state
    .split(/^\uFEFF?#{1,2} /m)
    .find((part) => /^\W*high[ -]priority/i.test(part));
  return /^(?:[-*+]|\d+\.) +(?!\[x\]|\W*none\W*$)\S/im.test(section ?? "");
}
