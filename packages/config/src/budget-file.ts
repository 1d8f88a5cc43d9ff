import type { BudgetLimits, LoopBudget } from "@pawl/core";
import { parseAmount } from "./amount.js";
import { type BudgetEntry, budgetEntries } from "./budget-entries.js";
import { invalid, type Problem, show } from "./problems.js";

/** The content of a `loop-budget.md`. */
interface BudgetFile {
  readonly loops: LoopBudget[];
  readonly unenforced: { line: number; text: string }[];
}

interface Cap {
  readonly key: keyof BudgetLimits;
  readonly noun: RegExp;
  readonly period: string;
  readonly label: string;
}

const FILE = "loop-budget.md";
const CAPS: readonly Cap[] = [
  { key: "max_tokens_per_day", noun: /token/, period: "day", label: "Max tokens/day" },
  {
    key: "max_subagents_per_run",
    noun: /spawn|agents/,
    period: "run",
    label: "Max sub-agent spawns/run",
  },
  {
    key: "max_runs_per_day",
    noun: /\b(runs|iterations|executions|invocations)\b|^(\w+ )*run (limit|cap|count)/,
    period: "day",
    label: "Max runs/day",
  },
];
const ABOUT_THE_PAST =
  /\b(alerts?|log|history|estimated?|spent|used|usage|profile|typical|avg|average|actual)\b/i;
const ABOUT_LIMITS = /\b(max|maximum|limits?|caps?|budgets?|daily|day|quotas?)\b/i;
const PERIOD = /(?:\/|\bper\b)\s*([a-z]+)|\b(dai|hour|week|month)ly\b/;

/**
 * Reads the limits of a `loop-budget.md`. What cannot be understood is an error that names its
 * line, so that it never comes to mean "no limit".
 */
export function parseBudgetFile(markdown: string, level?: string): BudgetFile {
  const entries = budgetEntries(markdown).filter(statesALimit);
  const loops = new Map<string, LoopBudget>();
  const problems: Problem[] = [];
  for (const entry of entries) {
    const cap = capOf(entry.label);
    if (cap === undefined) continue;
    const amount = parseAmount(entry.value, cap.period, level);
    if (amount === undefined) problems.push(unreadable(entry));
    const loop = loops.get(entry.loop) ?? { name: entry.loop };
    loops.set(entry.loop, withCap(loop, cap, amount ?? Infinity));
  }

  const others = entries.filter(({ label, value }) => !capOf(label) && /^\W{0,2}\d/.test(value));
  problems.push(...mistakenForOthers(others, entries));
  if (loops.size === 0 && problems.length === 0) {
    const labels = CAPS.map(({ label }) => label).join(" | ");
    problems.push({ line: 1, message: `no limit found. Add a table headed "Loop | ${labels}".` });
  }
  if (problems.length > 0) throw invalid(FILE, problems);
  const unenforced = others.map(({ line, label, value }) => ({ line, text: `${label}: ${value}` }));
  return { loops: [...loops.values()], unenforced };
}

function withCap(loop: LoopBudget, { key }: Cap, amount: number): LoopBudget {
  const known = loop[key];
  const lowest = Math.min(amount, typeof known === "number" ? known : Infinity);
  if (lowest !== Infinity) return { ...loop, [key]: lowest };
  return key === "max_tokens_per_day" ? { ...loop, [key]: "unlimited" } : loop;
}

function statesALimit({ label, heading }: BudgetEntry): boolean {
  if (ABOUT_THE_PAST.test(label)) return false;
  if (/\b(max|maximum|limit|cap)\b/i.test(label)) return !/alert|history/i.test(heading);
  return (
    !ABOUT_THE_PAST.test(heading) && (heading === "" || ABOUT_LIMITS.test(`${label} ${heading}`))
  );
}

function capOf(label: string): Cap | undefined {
  const words = label.toLowerCase().replaceAll("_", " ");
  // "Tokens (k)" would make every number under it a thousand times too small.
  if (/\((k|m|thousands|millions)\)/.test(words)) return undefined;
  const cap = CAPS.find(({ noun }) => noun.test(words.replace(PERIOD, "")));
  const [, per, adverb] = PERIOD.exec(words) ?? [];
  const period = (per ?? adverb)?.replace(/^(dai|d)$/, "day").replace("iteration", "run");
  return period === undefined || period === cap?.period ? cap : undefined;
}

/** An unknown column beside a missing one is most likely that one, misspelt or for another period. */
function mistakenForOthers(others: readonly BudgetEntry[], all: readonly BudgetEntry[]): Problem[] {
  const missing = CAPS.filter((cap) => !all.some(({ label }) => capOf(label) === cap));
  if (missing.length === 0) return [];
  const labels = missing.map(({ label }) => show(label)).join(" or ");
  return others
    .filter(({ label }, at) => others.findIndex((other) => other.label === label) === at)
    .filter(({ label, loop }) => loop !== "" || /max|limit|cap|budget/i.test(label))
    .map(({ line, label }) => ({
      line,
      message: `${show(label)} is not a limit that Pawl counts. Rename it, or add ${labels}.`,
    }));
}

function unreadable({ line, label, value }: BudgetEntry): Problem {
  const forms = 'Write a number such as 3, 100k or 100,000, or "unlimited"';
  return { line, message: `cannot read ${show(value)} as ${show(label)}. ${forms}.` };
}
