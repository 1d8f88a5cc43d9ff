import type { Config } from "@pawl/config";
import { type BudgetLimits, type BudgetStatus, budgetLimits, budgetStatus } from "@pawl/core";
import type { Amount, CountedRun } from "../entries.js";
import type { Place } from "../project/place.js";
import { readRequests, withdrawRequests } from "../records/requests.js";
import { countTokens, readUsage, runOf, spentOf, type Usage, updateUsage } from "./usage.js";

/** A worktree and its config. A `Project` is one, and so is a repository that `pawl run` is in. */
export interface ConfiguredPlace extends Place {
  readonly config: Config;
}

/** How today's budget stands. */
export interface BudgetReport {
  readonly day: string;
  /** The caps, with today's raises in them. */
  readonly limits: BudgetLimits;
  /** Whether the cap on tokens is the default, as no file states one. */
  readonly isDefault: boolean;
  readonly raised: Amount;
  readonly spent: Amount;
  readonly status: BudgetStatus;
  readonly request: Usage["request"];
}

/** Whether any cap holds, as one does unless tokens are `"unlimited"`. If not, no call is metered. */
export function hasBudget({ budget }: Config): boolean {
  return Object.keys(budgetLimits(budget)).length > 0;
}

/** How the budget stands for a session, or for any run under way. Nothing is stored. */
export function readBudget(site: ConfiguredPlace, session?: string): BudgetReport {
  const usage = readUsage(site);
  // Between two writes, a session's transcript is a little ahead of its stored count.
  for (const run of usage.runs) if (!run.ended) countTokens(site, usage, run);
  return reportOf(site, usage, runOf(usage, session));
}

/**
 * Counts what every run of today has recorded, and takes in what the ledger holds.
 *
 * @param recorded Today's tokens in the ledger, by the id of the run that spent them.
 */
export function refreshBudget(
  site: ConfiguredPlace,
  recorded?: ReadonlyMap<string, number>,
): BudgetReport {
  return updateUsage(site, (usage) => {
    for (const run of usage.runs) {
      if (run === runOf(usage, run.session)) countTokens(site, usage, run);
    }
    if (recorded !== undefined && !usage.supervised) {
      const tokens = [...recorded.values()].reduce((sum, each) => sum + each, 0);
      const runs = [...recorded.keys()].filter((id) => runOf(usage, id) === undefined).length;
      // A ledger that was lost or swapped must not hand back what is already spent.
      usage.elsewhere = {
        runs: Math.max(runs, usage.elsewhere.runs),
        tokens: Math.max(tokens, usage.elsewhere.tokens),
      };
    }
    takeApprovedRaise(site, usage);
    return reportOf(site, usage, undefined);
  });
}

/** Counts a `pawl run` among today's runs, once, and says whether it may work. */
export function admitRun(site: ConfiguredPlace, runId: string): BudgetStatus {
  return updateUsage(site, (usage) => reportOf(site, usage, openRun(site, usage, runId)).status);
}

/** Tells the hooks in a run's workspace, which have a state of their own, what is spent outside. */
export function lendBudget(site: ConfiguredPlace, workspace: Place): void {
  if (!hasBudget(site.config)) return;
  const outer = readUsage(site);
  updateUsage(workspace, (usage) => {
    // The ticks so far are in the ledger by now.
    for (const run of usage.runs) {
      countTokens(workspace, usage, run);
      run.tokens = 0;
    }
    usage.elsewhere = { runs: 0, tokens: spentOf(outer).tokens };
    usage.raised = outer.raised;
    usage.supervised = true;
  });
}

/** The session's run, started if need be, and admitted if the day has room for it. */
export function openRun(site: ConfiguredPlace, usage: Usage, session: string): CountedRun {
  const latest = runOf(usage, session);
  const run = latest?.ended === false ? latest : newRun(session);
  if (run !== latest) usage.runs.push(run);
  takeApprovedRaise(site, usage);
  const most = limitsOf(site, usage).max_runs_per_day ?? Infinity;
  run.admitted ||= usage.supervised === true || spentOf(usage).runs < most;
  return run;
}

/** Adds to today's caps. Any raise of tokens answers the day's request. */
export function addRaise(place: Place, usage: Usage, { runs, tokens }: Amount): void {
  usage.raised = { runs: usage.raised.runs + runs, tokens: usage.raised.tokens + tokens };
  place.journal.append({ type: "budget-raise", runs, tokens });
  if (usage.request === undefined || tokens === 0) return;
  withdrawRequests(place, [usage.request.id]);
  usage.request = { ...usage.request, granted: true };
}

/** How the budget stands for one run. One that was admitted is never stopped by a later one. */
export function reportOf(
  site: ConfiguredPlace,
  usage: Usage,
  run: CountedRun | undefined,
): BudgetReport {
  const { day, raised, request } = usage;
  const limits = limitsOf(site, usage);
  const spent = spentOf(usage);
  const own = usage.supervised ? usage.runs : run ? [run] : [];
  const used = {
    runsToday: run?.admitted === false ? spent.runs + 1 : 0,
    tokensToday: spent.tokens,
    subagentsThisRun: own.reduce((sum, { subagents }) => sum + subagents, 0),
  };
  const { budget } = site.config;
  const status = budgetStatus(limits, used, budget.report_only_at_percent);
  const isDefault =
    budgetLimits(budget, budget.loop, Infinity).max_tokens_per_day === undefined &&
    limits.max_tokens_per_day !== undefined;
  return { day, limits, isDefault, raised, spent, status, request };
}

function newRun(session: string): CountedRun {
  const startedAt = new Date().toISOString();
  return {
    session,
    startedAt,
    admitted: false,
    ended: false,
    tokens: 0,
    subagents: 0,
    countedTo: "",
  };
}

function limitsOf({ config }: ConfiguredPlace, { raised }: Usage): BudgetLimits {
  const limits = budgetLimits(config.budget);
  const { max_runs_per_day: runs, max_tokens_per_day: tokens } = limits;
  return {
    ...limits,
    ...(runs !== undefined && { max_runs_per_day: runs + raised.runs }),
    ...(tokens !== undefined && { max_tokens_per_day: tokens + raised.tokens }),
  };
}

/** Adds the day's request to the cap, once a person has approved it. */
export function takeApprovedRaise(place: Place, usage: Usage): void {
  const { request } = usage;
  if (request === undefined || request.granted) return;
  const isApproved = readRequests(place).some(({ id, approval }) => id === request.id && approval);
  if (isApproved) addRaise(place, usage, { runs: 0, tokens: request.tokens });
}

/** How the day stands by its snapshot. With no cap there is nothing to read. */
export function todaysBudget(site: ConfiguredPlace): BudgetStatus | undefined {
  return hasBudget(site.config) ? readBudget(site).status : undefined;
}
