import { PawlError } from "@pawl/core";
import { PROBE_SESSION } from "@pawl/guard";
import type { Filter, Search, SearchableJournal } from "@pawl/journal";
import { parseWhen } from "@pawl/ledger";
import type { PawlEntry } from "@pawl/loop";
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
  /** What picks its entries from the journal. */
  readonly where: Filter;
  /** The one run that it is narrowed to. */
  readonly run?: string | undefined;
  /** A night of the queue falls in it if it was active at this time or later, in milliseconds. */
  readonly nightsSince: number;
  /** Nobody has named its start. */
  readonly isDefault?: boolean | undefined;
}

type Journal = Pick<SearchableJournal<PawlEntry>, "search">;

const MAX_CHOICES = 10;
const DAY_MS = 24 * 3_600_000;

/**
 * By default, the 24 hours before an agent last worked and all since, so that Friday night's run
 * is still there on Monday. A run that reaches into them is taken whole.
 */
export function pickPeriod(journal: Journal, options: PeriodOptions, now: number): Period {
  const to = new Date(now).toISOString();
  if (options.run !== undefined) return periodOfRun(journal, options.run, to);
  const asked = options.since === undefined ? undefined : parseSince(options.since, now);
  if (asked !== undefined)
    return { from: asked, to, where: { at: { from: asked } }, nightsSince: Date.parse(asked) };
  const agentsWork = [{ type: AGENTS_KINDS }, { run: () => true }];
  const [last] = withoutProbes(journal, { where: agentsWork, newestFirst: true });
  const start = defaultStart(journal, last?.at ?? to);
  const where = { at: { from: start } };
  // An unguarded agent writes no entry, so the period starts late only where the journal does.
  const [earlier] = withoutProbes(journal, { where: { at: { to: justBefore(start) } } });
  const [first] = earlier === undefined ? withoutProbes(journal, {}) : [];
  // Where no agent has worked here, the last work may be another machine's night, however old.
  const nightsSince = last === undefined ? 0 : Date.parse(start);
  return { from: first?.at ?? start, to, where, nightsSince, isDefault: true };
}

/** The default period holds the whole of a night that reaches into it. */
export function withNight(period: Period, startedAt: number): Period {
  const from = new Date(startedAt).toISOString();
  return period.isDefault && from < period.from
    ? { ...period, from, where: { at: { from } } }
    : period;
}

/** A search that leaves out the doctor's trials of a hook. */
export function* withoutProbes(journal: Journal, search: Search): Generator<Recorded> {
  for (const entry of journal.search(search)) if (entry.session !== PROBE_SESSION) yield entry;
}

/** The last time that can be recorded before this one. */
export function justBefore(time: string): string {
  return new Date(Date.parse(time) - 1).toISOString();
}

const AGENTS_KINDS = ["call", "repair", "unfinished"] as const;
const isAgentsKind = isOf(...AGENTS_KINDS);

/** Whether an agent, and not a person, is behind an entry. */
export function isAgentWork(entry: Recorded): boolean {
  return runOf(entry) !== undefined || isAgentsKind(entry);
}

function defaultStart(journal: Journal, lastWork: string): string {
  const start = new Date(Date.parse(lastWork) - DAY_MS).toISOString();
  const runs = new Set<string | undefined>();
  for (const entry of journal.search({ since: start, where: { run: (id) => !runs.has(id) } })) {
    runs.add(runOf(entry));
  }
  const before = { at: { to: justBefore(start) }, run: (id: string) => runs.has(id) };
  const [first] = runs.size === 0 ? [] : journal.search({ where: before });
  return first?.at ?? start;
}

function periodOfRun(journal: Journal, prefix: string, now: string): Period {
  const [run, ...others] = latestRuns(journal, prefix);
  if (run === undefined || others.length > 0) {
    const problem = run === undefined ? "No run has" : "More than one run has";
    const ids = latestRuns(journal, run === undefined ? "" : prefix);
    const hint = ids.length > 0 ? `Choose from: ${ids.join(", ")}.` : "There is none.";
    throw new PawlError(`${problem} an id that starts with ${quote(prefix)}. ${hint}`);
  }
  const where = { session: run };
  const [first] = journal.search({ where });
  const [last] = journal.search({ where, newestFirst: true });
  const to = last?.type === "run-end" ? last.at : now;
  return { from: first?.at ?? now, to, where, run, nightsSince: Number.MAX_SAFE_INTEGER };
}

/** The last few runs whose ids start so, oldest first. */
function latestRuns(journal: Journal, prefix: string): string[] {
  const ids = new Set<string>();
  const where = { type: "run-start", run: (id: string) => id.startsWith(prefix) };
  for (const entry of journal.search({ where, newestFirst: true })) {
    if (ids.add(runOf(entry) ?? "").size === MAX_CHOICES) break;
  }
  return [...ids].reverse();
}

function parseSince(text: string, now: number): string {
  // Nobody looks back by months here, so `30m` has one reading.
  const words = text.replace(/^(\d+) ?m$/, "$1min");
  const time = parseWhen(words, { now, timeZone: "local", looking: "back" });
  if (time <= now) return new Date(time).toISOString();
  throw new PawlError(`--since ${quote(text)} is in the future. Give a past time, or 12h.`);
}
