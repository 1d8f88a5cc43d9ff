import type { NightRow } from "@pawl/runtime";
import { counted, table } from "@pawl/text";
import type { Gap, GateSummary, Meter, Report, Tone, WorkSummary } from "../model.js";
import { clockTime, localMinute } from "../words.js";

/** The headline and the tone of each verdict. */
export const VERDICTS: Readonly<Record<WorkSummary["state"], { word: string; tone: Tone }>> = {
  done: { word: "Done", tone: "good" },
  "not-done": { word: "Not done", tone: "bad" },
  unproved: { word: "Not proved", tone: "warn" },
  running: { word: "Still running", tone: "warn" },
};

export const GATE_TONES: Readonly<Record<GateSummary["state"], Tone>> = {
  passed: "good",
  failed: "bad",
  "not run": "plain",
};

/** What each format says where a part is empty or incomplete. */
export const NOTES = {
  decisions: "Nothing waits for you.",
  timeline: "Nothing was recorded.",
  cost: "Nothing was metered. A session's tokens are counted once `[budget]` sets a limit.",
  todos: "None is owed.",
  gaps: "No evidence of a gap.",
  withheld: "Held-out names and output are withheld.",
  words: "These are the agents' own words. Nothing has checked them.",
} as const;

export const NIGHT_COLUMNS = {
  task: "Task and branch",
  verdict: "Verdict",
  tests: "Fail-to-pass",
  amendments: "Amendments",
  cost: "Cost",
} as const;

/** A task's first fail-to-pass test, and how many more it has. */
export function testsOf({ tests: [first], failToPass }: NightRow): string {
  if (first === undefined) return "";
  return `✓ ${first}${failToPass > 1 ? `, and ${failToPass - 1} more` : ""}`;
}

/** A sentence in pieces, of which those in backticks are code. */
export function piecesOf(text: string): { readonly isCode: boolean; readonly text: string }[] {
  return text.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/).flatMap((piece, index) => {
    if (index % 3 === 1 || piece === "") return [];
    const isCode = index % 3 === 2;
    return [{ isCode, text: isCode ? piece.replace(/^ (.+) $/, "$1") : piece }];
  });
}

/** From when to when, with the date once if it is the same. */
export function span({ from, to = from }: Pick<Gap, "from" | "to">): string {
  const [start, end] = [localMinute(from), localMinute(to)];
  if (start === end) return start;
  return `${start} to ${start.slice(0, 10) === end.slice(0, 10) ? clockTime(to) : end}`;
}

/** The period, and the zone that all times are in. */
export function periodOf(report: Report): string {
  return `${span(report)} (${Intl.DateTimeFormat().resolvedOptions().timeZone})`;
}

export function totalsOf({ totals: { ticks, calls, denied, repaired }, gaps }: Report): string {
  const work = [...(ticks > 0 ? [counted(ticks, "tick")] : []), `${counted(calls, "call")} judged`];
  return [...work, `${denied} denied`, `${repaired} undone`, counted(gaps.length, "gap")].join(
    ", ",
  );
}

export function amount(value: number, unit: Meter["unit"]): string {
  return unit === "usd" ? `$${value.toFixed(2)}` : value.toLocaleString("en");
}

/** Such as `$1.20 of $5.00 (24%)`. */
export function spending({ spent, isPartial, limit, unit }: Meter): string {
  if (isPartial && spent === 0) return "not metered";
  const used = `${isPartial ? "at least " : ""}${amount(spent, unit)}`;
  if (limit === null) return `${used}, with no limit`;
  const share = limit > 0 ? ` (${Math.round((spent / limit) * 100)}%)` : "";
  return `${used} of ${amount(limit, unit)}${share}`;
}

/** At most `most` steps, evenly spread, and always the last. */
export function someSteps({ steps }: Meter, most: number): Meter["steps"] {
  const stride = Math.ceil(steps.length / most);
  return steps.filter((_, index) => (steps.length - 1 - index) % stride === 0);
}

/** A chart in text: a bar for each step, as long as the budget is wide. */
export function textChart(meter: Meter): string[] {
  const width = 30;
  const top = Math.max(meter.limit ?? 0, meter.spent);
  if (meter.spent === 0) return [];
  const steps =
    meter.steps.length > 0 ? someSteps(meter, 8) : [{ label: "now", total: meter.spent }];
  const rows = steps.map(({ label, total }) => {
    const filled = Math.min(width, Math.ceil((total / top) * width));
    return [label, "█".repeat(filled) + "░".repeat(width - filled), amount(total, meter.unit)];
  });
  return table(rows, { widths: [8], gap: 1 });
}

/** The report with only its newest moments. */
export function newestMoments(report: Report, most: number): Report {
  const all = report.timeline.flatMap(({ moments }) => moments);
  const dropped = new Set(all.slice(0, Math.max(all.length - most, 0)));
  if (dropped.size === 0) return report;
  // A chapter with no moments goes with those around it.
  const first = report.timeline.findIndex(({ moments }) =>
    moments.some((each) => !dropped.has(each)),
  );
  const timeline = (first === -1 ? [] : report.timeline.slice(first)).flatMap((chapter) => {
    const moments = chapter.moments.filter((moment) => !dropped.has(moment));
    return moments.length === 0 && chapter.moments.length > 0 ? [] : [{ ...chapter, moments }];
  });
  return { ...report, timeline, omitted: report.omitted + dropped.size };
}

export function omission({ omitted }: Report): string[] {
  const note = `The first ${counted(omitted, "event")} did not fit. \`pawl report --all\` has them.`;
  return omitted === 0 ? [] : [note];
}
