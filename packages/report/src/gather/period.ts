import { PawlError } from "@pawl/core";
import { PROBE_SESSION } from "@pawl/guard";
import { parseWhen } from "@pawl/ledger";
import { quote } from "@pawl/text";
import { isOf, type Recorded, runOf } from "./entries.js";

/** How a person names a period. */
export interface PeriodOptions {
  readonly since?: string | undefined;
  /** The id of one run, or the start of it. */
  readonly run?: string | undefined;
}

/** A stretch of the journal. */
export interface Period {
  readonly from: string;
  readonly to: string;
  readonly entries: readonly Recorded[];
  /** The one run that it is narrowed to. */
  readonly run?: string | undefined;
}

const DAY_MS = 24 * 3_600_000;

/**
 * By default, the 24 hours before an agent last worked and all since, so that Friday night's run
 * is still there on Monday. A run that reaches into them is taken whole.
 */
export function pickPeriod(
  journal: readonly Recorded[],
  options: PeriodOptions,
  now: number,
): Period {
  const all = journal.filter(({ session }) => session !== PROBE_SESSION);
  const to = new Date(now).toISOString();
  if (options.run !== undefined) return periodOfRun(all, options.run, to);
  const asked = options.since === undefined ? undefined : parseSince(options.since, now);
  const start = asked ?? defaultStart(all, to);
  const entries = all.filter(({ at }) => at >= start);
  // An unguarded agent writes no entry, so the period starts late only where the journal does.
  const isWhole = entries.length === all.length;
  return { from: asked ?? (isWhole ? entries[0]?.at : undefined) ?? start, to, entries };
}

/** Whether an agent, and not a person, is behind an entry. */
export function isAgentWork(entry: Recorded): boolean {
  return runOf(entry) !== undefined || isOf("call", "repair", "unfinished")(entry);
}

function defaultStart(entries: readonly Recorded[], now: string): string {
  const last = entries.findLast(isAgentWork)?.at ?? now;
  const start = new Date(Date.parse(last) - DAY_MS).toISOString();
  const runs = new Set(entries.filter(({ at }) => at >= start).map(runOf));
  runs.delete(undefined);
  return entries.find((entry) => entry.at < start && runs.has(runOf(entry)))?.at ?? start;
}

function periodOfRun(all: readonly Recorded[], prefix: string, now: string): Period {
  const ids = [...new Set(all.filter(isOf("run-start")).map(({ run }) => run))];
  const [run, ...others] = ids.filter((id) => id.startsWith(prefix));
  if (run === undefined || others.length > 0) {
    const problem = run === undefined ? "No run has" : "More than one run has";
    const hint = ids.length > 0 ? `Choose from: ${ids.slice(-10).join(", ")}.` : "There is none.";
    throw new PawlError(`${problem} an id that starts with ${quote(prefix)}. ${hint}`);
  }
  const entries = all.filter(({ session }) => session === run);
  const last = entries.at(-1);
  return {
    from: entries[0]?.at ?? now,
    to: last?.type === "run-end" ? last.at : now,
    entries,
    run,
  };
}

function parseSince(text: string, now: number): string {
  // Nobody looks back by months here, so `30m` has one reading.
  const words = text.replace(/^(\d+) ?m$/, "$1min");
  const time = parseWhen(words, { now, timeZone: "local", looking: "back" });
  if (time <= now) return new Date(time).toISOString();
  throw new PawlError(`--since ${quote(text)} is in the future. Give a past time, or 12h.`);
}
