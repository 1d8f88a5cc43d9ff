import type { BudgetLimits } from "@pawl/core";

/** One of the three limits that Pawl counts. */
export interface Cap {
  readonly key: keyof BudgetLimits;
  readonly noun: RegExp;
  readonly period: "day" | "run";
  readonly label: string;
}

/** The three, in the order in which their nouns are looked for. */
export const CAPS: readonly Cap[] = [
  { key: "max_tokens_per_day", noun: /token/, period: "day", label: "Max tokens/day" },
  {
    key: "max_subagents_per_run",
    noun: /spawn|agents|sub-?agent/,
    period: "run",
    label: "Max sub-agent spawns/run",
  },
  {
    key: "max_runs_per_day",
    noun: /\b(runs|iterations|executions|invocations)\b|\brun (limit|cap|count)/,
    period: "day",
    label: "Max runs/day",
  },
];

/** Words that make a number a record or a guess, and no limit. */
export const ABOUT_THE_PAST =
  /\b(alerts?|log|history|est|estimate[ds]?|spent|used|usage|profile|typical(ly)?|avg|average|actual|observed|examples?|suggested|expected)\b/i;

const PERIOD =
  /(?:\/ ?|\bper[ -])(?:(?:calendar|rolling|utc|single|loop)[ -](?=[a-z\d]))?([a-z]+|24 ?h(?:ours)?)|\b(?:a|an|each|every|one|any) (?:single )?(day|hour|week|month|run|iteration|session)\b|\b(dai|hour|week|month|night)ly\b|\b(?:to)?(day)'s/g;
const SAME_PERIOD: Readonly<Record<string, string>> = {
  dai: "day",
  d: "day",
  night: "day",
  weekday: "day",
  iteration: "run",
  session: "run",
};
// A part of the count, or how many there are at one time.
const ANOTHER_COUNT = /\b(input|output|context|concurrent|parallel|at once|at a time)\b/;

/** Whether a heading or a line is about what was spent or may be, and names no limit. */
export function isAboutThePast(words: string): boolean {
  return ABOUT_THE_PAST.test(words) && !/\b(limits?|caps?)\b/i.test(words);
}

/** The cap whose noun some words name, whatever their period. */
export function nounOf(words: string): Cap | undefined {
  const rest = tidy(words).replace(PERIOD, "");
  return ANOTHER_COUNT.test(rest) ? undefined : CAPS.find(({ noun }) => noun.test(rest));
}

/** The period that some words name, such as "day" for `tokens/day` and for "daily cap". */
export function periodOf(words: string): string | undefined {
  const periods = [...tidy(words).matchAll(PERIOD)].map(([, ...names]) => {
    const name = names.find(Boolean) ?? "";
    return name.startsWith("24") ? "day" : (SAME_PERIOD[name] ?? name);
  });
  // "Per loop" says whose limit it is, and "Daily Triage" is a name.
  const times = periods.filter((period) => !/^(loop|pattern)$/.test(period));
  return times.find((period) => period !== "day") ?? times[0];
}

/** The cap that a label names. A label with no period takes that of its heading, if that is a time. */
export function capOf(label: string, heading = ""): Cap | undefined {
  // "Tokens (k)" would make every number under it a thousand times too small.
  if (/\((k|m|thousands|millions)\)/i.test(label)) return undefined;
  const cap = nounOf(label);
  const above = /^(run|hour|week|month)$/.exec(periodOf(heading) ?? "")?.[0];
  const period = periodOf(label) ?? (cap?.period === "day" ? above : undefined);
  return period === undefined || period === cap?.period ? cap : undefined;
}

function tidy(words: string): string {
  return words
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replaceAll("_", " ")
    .replace(/\((?!per |\/|daily|in |[km]\))[^()]*\)/g, "");
}
