import type { LoopBudget } from "@pawl/core";
import { parseAmount } from "./amount.js";
import { CAPS, type Cap, capOf } from "./budget-caps.js";
import { type BudgetEntry, budgetEntries } from "./budget-entries.js";
import { mistakenForCaps, overlookedTokens } from "./budget-gaps.js";
import { invalid, type Problem, show } from "./problems.js";

/** The content of a `loop-budget.md`. */
interface BudgetFile {
  readonly loops: LoopBudget[];
  readonly unenforced: { line: number; text: string }[];
}

/** An entry for one of the three caps. Its amount is `undefined` if it cannot be read. */
interface Reading extends BudgetEntry {
  readonly cap: Cap;
  readonly amount: number | undefined;
}

/**
 * Reads the limits of a `loop-budget.md`. What cannot be understood is an error that names its
 * line, so that it never comes to mean "no limit". In a `pinned` file it is listed instead: an
 * error there would deny every call.
 */
export function parseBudgetFile(markdown: string, level?: string, pinned = false): BudgetFile {
  const entries = budgetEntries(markdown);
  const readings: Reading[] = [];
  const others: BudgetEntry[] = [];
  for (const entry of entries) {
    const cap = capOf(entry.label, entry.heading);
    if (cap) readings.push({ ...entry, cap, amount: parseAmount(entry.value, cap.period, level) });
    else if (/^\W{0,2}\d/.test(entry.value)) others.push(entry);
  }
  const unenforced = others.map(({ line, label, value }) => ({ line, text: `${label}: ${value}` }));
  const missing = CAPS.filter((cap) => !readings.some((each) => each.cap === cap));
  const problems = mistakenForCaps(others, missing);
  if (missing.some(({ key }) => key === "max_tokens_per_day"))
    problems.push(...overlookedTokens(markdown, entries));

  const loops = new Map<string, LoopBudget>();
  const lowest = lowestOfEach(readings);
  for (const reading of readings) {
    const { line, loop, label, value, cap } = reading;
    // Words such as "on demand" are no mistyped number, so the strictest other row can stand in.
    const standIn = loop !== "" && /^\D+$/.test(value) ? lowest.get(cap) : undefined;
    const amount = reading.amount ?? standIn;
    if (amount === undefined) problems.push(unreadable(reading));
    else if (reading.amount === undefined)
      unenforced.push({ line, text: `${label}: ${value}, so ${amount} holds for ${loop}` });
    loops.set(loop, withCap(loops.get(loop) ?? { name: loop }, cap, amount));
  }
  if (markdown.trim() === "") problems.push({ message: "it is empty. Fill it in, or remove it." });
  if (problems.length > 0 && !pinned) throw invalid("loop-budget.md", problems);
  for (const { line = 1, message } of problems) unenforced.push({ line, text: message });
  if (readings.length === 0) unenforced.push({ line: 1, text: "the page states no daily cap" });
  return { loops: [...loops.values()], unenforced };
}

function lowestOfEach(readings: readonly Reading[]): Map<Cap, number> {
  const lowest = new Map<Cap, number>();
  for (const { cap, amount = Infinity } of readings) {
    if (amount < (lowest.get(cap) ?? Infinity)) lowest.set(cap, amount);
  }
  return lowest;
}

function withCap(loop: LoopBudget, { key }: Cap, amount: number | undefined): LoopBudget {
  if (amount === undefined) return loop;
  const known = loop[key];
  const lowest = Math.min(amount, typeof known === "number" ? known : Infinity);
  if (lowest !== Infinity) return { ...loop, [key]: lowest };
  return key === "max_tokens_per_day" ? { ...loop, [key]: "unlimited" } : loop;
}

function unreadable({ line, label, value }: BudgetEntry): Problem {
  const forms = 'Write a number such as 3, 100k or 100,000, or "unlimited"';
  return { line, message: `cannot read ${show(value)} as ${show(label)}. ${forms}.` };
}
