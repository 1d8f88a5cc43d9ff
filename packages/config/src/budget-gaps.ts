import { distance } from "fastest-levenshtein";
import { type Cap, isAboutThePast, nounOf, periodOf } from "./budget-caps.js";
import type { BudgetEntry } from "./budget-entries.js";
import { pageLines } from "./markdown.js";
import { type Problem, show } from "./problems.js";

const ANOTHER_THING =
  /[$€£%]|\b(usd|eur|cost|spend|time|timeout|runtime|duration|minutes?|min|hours?|seconds?|cadence|interval|schedule|level|priority|prs?|files?|lines?|attempts?|retries|fix(es)?|items?|issues?|commits?|comments?|calls?|worktrees?|context|input|output|concurrent|parallel|threshold|notes?)\b/i;
const AMOUNT_OF_TOKENS = /\d ?[km]\b|\d\W{0,3}tokens?|token\D{0,30}\d{3}/i;
const ENGLISH = /\b(the|a|of|is|to|and|in|at|per|for|within|each|runs?)\b/i;

/** A limit of another kind, beside a cap that is missing, may be that cap: misspelt, translated, or for another period. */
export function mistakenForCaps(
  others: readonly BudgetEntry[],
  missing: readonly Cap[],
): Problem[] {
  const byLabel = new Map(others.toReversed().map((entry) => [entry.label, entry]));
  return [...byLabel.values()].flatMap((entry) => {
    const labels = missing.filter((cap) => mayStandFor(entry, cap)).map((cap) => show(cap.label));
    const fix = `Rename it, or add ${labels.join(" or ")}`;
    const message = `${show(entry.label)} is not a limit that Pawl counts. ${fix}.`;
    return labels.length === 0 ? [] : [{ line: entry.line, message }];
  });
}

/** Where no cap on tokens was read, a line that may state one is not passed over. */
export function overlookedTokens(markdown: string, entries: readonly BudgetEntry[]): Problem[] {
  const understood = new Set(entries.map(({ line }) => line));
  const found = pageLines(markdown).find(
    ({ number, text, heading, kind }) =>
      !understood.has(number) &&
      AMOUNT_OF_TOKENS.test(text) &&
      (periodOf(text) === "day" || (kind !== "code" && isForeign(text))) &&
      !isAboutThePast(heading.slice(0, 80)) &&
      !isAboutThePast(text),
  );
  if (found === undefined) return [];
  const fix = 'Add a line such as "Max tokens/day: 100k", or "Max tokens/day: unlimited"';
  return [{ line: found.number, message: `cannot tell if this line limits tokens. ${fix}.` }];
}

function isForeign(text: string): boolean {
  return !ENGLISH.test(text) || /[^\p{sc=Latin}\P{L}]/u.test(text);
}

function mayStandFor({ label, loop }: BudgetEntry, cap: Cap): boolean {
  if (loop === "" && !/max|limit|cap|budget/i.test(label)) return false;
  if (distance(label.toLowerCase(), cap.label.toLowerCase()) <= 2) return true;
  const noun = nounOf(label);
  const period = periodOf(label);
  const isTokens = cap.key === "max_tokens_per_day";
  // Iterations for each item are another limit. Runs for each week are this one.
  if (noun !== undefined)
    return noun === cap && (isTokens || /^(hour|week|month)$/.test(`${period}`));
  if (ANOTHER_THING.test(label) || period === "run") return false;
  return loop !== "" || (isTokens && period === "day");
}
