import { type BudgetStatus, budgetLimits } from "@pawl/core";
import { type EventSource, PROBE_SESSION } from "../events.js";
import { statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";
import { type ConfiguredPlace, hasBudget, openRun, reportOf, takeApprovedRaise } from "./budget.js";
import { countTokens, mostUncounted, readSnapshot, runOf, updateUsage } from "./usage.js";

/** The file in which loop-engineering keeps one line for each run. */
export const RUN_LOG = "loop-run-log.md";

// How far a session's count may run ahead of the stored one: a share of the cap, and what each
// call then reads again.
const UNSAVED_SHARE = 0.001;
const UNSAVED_BYTES = 32 * 1024;

/**
 * `meter`, for a call. It runs before every one, so that one long turn cannot outrun the cap.
 * Most calls change too little to be worth the lock and a write, and only look.
 */
export function meterCall(
  site: ConfiguredPlace,
  source: EventSource,
  startsSubagent: boolean,
): BudgetStatus | undefined {
  if (!isMetered(site, source)) return undefined;
  const seen = startsSubagent ? undefined : look(site, source);
  return seen?.level === "normal" ? seen : meter(site, source, startsSubagent);
}

/**
 * Counts what an unattended session has used so far, and says what it may still do. A subagent is
 * counted in the same step that allows it, so that several asked for at once cannot all get through.
 */
export function meter(
  site: ConfiguredPlace,
  source: EventSource,
  startsSubagent = false,
): BudgetStatus | undefined {
  if (!isMetered(site, source)) return undefined;
  return updateUsage(site, (usage) => {
    if (!hasAnythingToCount(site, source)) {
      takeApprovedRaise(site, usage);
      return reportOf(site, usage, undefined).status;
    }
    const run = openRun(site, usage, source.session);
    run.client ??= source.client;
    run.transcript ??= source.transcript;
    countTokens(site, usage, run);
    const { status } = reportOf(site, usage, run);
    if (startsSubagent && status.maySpawn && status.level === "normal") run.subagents += 1;
    return status;
  });
}

/** Counts tokens that a session reports itself. */
export function addTokens(site: ConfiguredPlace, session: string, tokens: number): void {
  if (!isMetered(site, { session })) return;
  updateUsage(site, (usage) => {
    openRun(site, usage, session).tokens += tokens;
  });
}

/** Ends a session's run, if it has one. Should the session be resumed, that is another run. */
export function endRun(site: ConfiguredPlace, session: string): void {
  if (!isMetered(site, { session })) return;
  updateUsage(site, (usage) => {
    const run = runOf(usage, session);
    if (run === undefined) return;
    countTokens(site, usage, run);
    run.ended = true;
  });
}

/** Whether the worktree keeps a run log. A link is not followed, since an agent can plant one. */
export function hasRunLog({ root }: Place): boolean {
  return statOf(`${root}/${RUN_LOG}`)?.isFile() === true;
}

/** How the budget stands at worst, unless there is something that should be stored. */
function look(site: ConfiguredPlace, source: EventSource): BudgetStatus | undefined {
  const usage = readSnapshot(site);
  if (usage === undefined) return undefined;
  if (!hasAnythingToCount(site, source)) return reportOf(site, usage, undefined).status;
  const run = runOf(usage, source.session);
  if (run?.ended !== false || run.transcript !== source.transcript) return undefined;
  const unsaved = mostUncounted(site, usage, run, UNSAVED_BYTES);
  run.tokens += unsaved;
  const { status, limits } = reportOf(site, usage, run);
  return unsaved < (limits.max_tokens_per_day ?? Infinity) * UNSAVED_SHARE ? status : undefined;
}

function isMetered(site: ConfiguredPlace, { session }: Pick<EventSource, "session">): boolean {
  return session !== PROBE_SESSION && (hasBudget(site.config) || hasRunLog(site));
}

/** A session with no transcript, such as an embedded guard's, counts only as a run. */
function hasAnythingToCount(site: ConfiguredPlace, { transcript }: EventSource): boolean {
  if (transcript !== undefined || hasRunLog(site)) return true;
  const limits = budgetLimits(site.config.budget);
  return (limits.max_runs_per_day ?? limits.max_subagents_per_run) !== undefined;
}
