import { budgetLimits, spendDay } from "@pawl/core";
import { hasBudget, type Project, readBudget } from "@pawl/guard";
import { quote } from "@pawl/text";
import type { Meter } from "../model.js";
import { clockTime } from "../words.js";
import { type Fold, isOf, type Recorded } from "./entries.js";
import { justBefore } from "./period.js";
import type { ReportedRun } from "./runs.js";
import type { Sources } from "./sources.js";

/** How one UTC day's tokens were spent. */
export interface Day {
  readonly byRun: Map<number, number>;
  /** The total so far, by the ISO time of each minute in which it was recorded. */
  readonly byMinute: Map<string, number>;
  inRuns: number;
  totals?: Recorded<"session-budget">["totals"];
}

const USAGE = ["session-usage", "session-budget"] as const;
const isUsage = isOf(...USAGE);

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
    note: isGuessed
      ? "Some calls gave no cost or had no price, and are counted at a high guess."
      : undefined,
  };
}

/** Replays the days in which the period has usage, each from its start. */
export function foldDays({ journal, period }: Sources): Fold<ReadonlyMap<string, Day>> {
  const days = new Map<string, Day>();
  const replay = (entry: Recorded): void => {
    if (!isUsage(entry)) return;
    const day = days.get(entry.day) ?? newDay();
    days.set(entry.day, day);
    if (entry.type === "session-budget") day.totals = entry.totals;
    else {
      day.inRuns += entry.run.tokens - (day.byRun.get(entry.index) ?? 0);
      day.byRun.set(entry.index, entry.run.tokens);
    }
    day.byMinute.set(entry.at.slice(0, 16), spentOn(day));
  };
  return {
    add(entry) {
      if (
        isUsage(entry) &&
        !days.has(entry.day) &&
        entry.day === spendDay(Date.parse(period.from))
      ) {
        const at = { from: entry.day, to: justBefore(period.from) };
        for (const earlier of journal.search({ where: { at, type: USAGE } })) replay(earlier);
      }
      replay(entry);
    },
    result: () => days,
  };
}

/** The tokens of each UTC day in the period, since a night often spans two. */
export function dailyMeters(
  { project, period }: Sources,
  replayed: ReadonlyMap<string, Day>,
): Meter[] {
  if (project === undefined || period.run !== undefined || !hasBudget(project.config)) return [];
  const today = readBudget(project);
  const days = new Set([...replayed.keys(), today.day]);
  // A cap that nobody set is no news until something counts against it.
  if (today.isDefault && days.size === 1 && today.spent.tokens === 0) return [];
  return [...days].map((day) => {
    const meter = meterOf(project, day, replayed.get(day) ?? newDay());
    if (day !== today.day) return meter;
    const most = today.limits.max_runs_per_day;
    const note = most === undefined ? undefined : `${today.spent.runs} of ${most} runs are used.`;
    const limit = today.limits.max_tokens_per_day ?? null;
    return { ...meter, spent: today.spent.tokens, limit, note };
  });
}

function newDay(): Day {
  return { byRun: new Map(), byMinute: new Map(), inRuns: 0 };
}

function spentOn({ inRuns, totals }: Day): number {
  return inRuns + (totals?.elsewhere.tokens ?? 0);
}

function meterOf({ config }: Project, name: string, day: Day): Meter {
  const cap = budgetLimits(config.budget).max_tokens_per_day;
  return {
    title: `Tokens on ${name} (UTC)`,
    unit: "tokens",
    spent: spentOn(day),
    limit: cap === undefined ? null : cap + (day.totals?.raised.tokens ?? 0),
    steps: Array.from(day.byMinute, ([minute, total]) => ({
      label: clockTime(`${minute}Z`),
      total,
    })),
  };
}
