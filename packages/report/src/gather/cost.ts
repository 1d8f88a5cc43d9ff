import { budgetLimits } from "@pawl/core";
import { hasBudget, type Project, readBudget } from "@pawl/guard";
import { quote } from "@pawl/text";
import type { Meter } from "../model.js";
import { clockTime } from "../words.js";
import { isOf, type Recorded } from "./entries.js";
import type { ReportedRun } from "./runs.js";
import type { Sources } from "./sources.js";

const isUsage = isOf("session-usage", "session-budget");

/** What a run had cost by the end of each tick. */
export function runMeter({ outline, entries }: ReportedRun): Meter {
  const totals = new Map<string, number>();
  for (const entry of entries) {
    if ("totalUsd" in entry && entry.tick !== 0) totals.set(`tick ${entry.tick}`, entry.totalUsd);
  }
  const paidCalls = entries.filter(isOf("agent-end"));
  const isGuessed = paidCalls.some(({ estimated }) => estimated);
  return {
    title: `The run on ${quote(outline.branch)}`,
    unit: "usd",
    spent: Math.max(0, ...totals.values()),
    limit: Number.isFinite(outline.budgetUsd) ? outline.budgetUsd : null,
    steps: Array.from(totals, ([label, total]) => ({ label, total })),
    isPartial: paidCalls.some(({ costUsd }) => costUsd === "unmetered"),
    note: isGuessed ? "Some calls gave no cost, and are counted at a high guess." : undefined,
  };
}

/** The tokens of each UTC day in the period, since a night often spans two. */
export function dailyMeters({ project, journal, period }: Sources): Meter[] {
  if (project === undefined || period.run !== undefined || !hasBudget(project.config)) return [];
  const today = readBudget(project);
  const days = new Set([...period.entries.filter(isUsage).map(({ day }) => day), today.day]);
  // A cap that nobody set is no news until something counts against it.
  if (today.isDefault && days.size === 1 && today.spent.tokens === 0) return [];
  return [...days].map((day) => {
    const meter = replayDay(
      project,
      day,
      journal.filter(isUsage).filter((entry) => entry.day === day),
    );
    if (day !== today.day) return meter;
    const most = today.limits.max_runs_per_day;
    const note = most === undefined ? undefined : `${today.spent.runs} of ${most} runs are used.`;
    const limit = today.limits.max_tokens_per_day ?? null;
    return { ...meter, spent: today.spent.tokens, limit, note };
  });
}

function replayDay(
  { config }: Project,
  day: string,
  entries: readonly Recorded<"session-usage" | "session-budget">[],
): Meter {
  const byRun = new Map<number, number>();
  const byMinute = new Map<string, number>();
  let totals: Recorded<"session-budget">["totals"] | undefined;
  let spent = 0;
  for (const entry of entries) {
    if (entry.type === "session-budget") totals = entry.totals;
    else byRun.set(entry.index, entry.run.tokens);
    spent = [...byRun.values()].reduce((sum, each) => sum + each, totals?.elsewhere.tokens ?? 0);
    byMinute.set(clockTime(entry.at), spent);
  }
  const cap = budgetLimits(config.budget).max_tokens_per_day;
  return {
    title: `Tokens on ${day} (UTC)`,
    unit: "tokens",
    spent,
    limit: cap === undefined ? null : cap + (totals?.raised.tokens ?? 0),
    steps: Array.from(byMinute, ([label, total]) => ({ label, total })),
  };
}
