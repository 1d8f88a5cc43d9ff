import type { Entry } from "@pawl/journal";
import type { StoredFormat } from "@pawl/oracle";
import type { Place } from "../project/place.js";
import { readNewRecords } from "./transcripts.js";

/** One unattended session, from its start or resumption to its end, or one `pawl run`. */
export interface Run {
  readonly session: string;
  readonly startedAt: string;
  client?: string | undefined;
  transcript?: string | undefined;
  /** Whether it was within the day's number of runs. One that was not may not work. */
  admitted: boolean;
  ended: boolean;
  tokens: number;
  subagents: number;
  /** The time of the newest record that was counted. */
  countedTo: string;
}

/** An amount of the two things that are capped by the day. */
export interface Amount {
  readonly runs: number;
  readonly tokens: number;
}

/** What one UTC day has used. Hooks read this snapshot, and the journal can rebuild it. */
export interface Usage {
  readonly day: string;
  runs: Run[];
  /** What the ledger held at the last refresh, without the runs listed here. */
  elsewhere: Amount;
  raised: Amount;
  /** The day's one request for more tokens. */
  request?: { readonly id: string; readonly tokens: number; readonly granted: boolean } | undefined;
  /** These hooks are inside a `pawl run`, which counts the run itself. */
  supervised?: boolean | undefined;
  /** The tokens counted for each record, and how far each file has been read. */
  readonly counted: Record<string, number>;
  readonly offsets: Record<string, number>;
  /** After a rebuild: by session, the time up to which records are counted already. */
  readonly rebuiltTo: Record<string, string>;
}

const NONE: Amount = { runs: 0, tokens: 0 };
const FORMAT: StoredFormat<Usage> = {
  version: 1,
  isValid: ({ runs, elsewhere, raised, counted, offsets, rebuiltTo }) =>
    Array.isArray(runs) &&
    [...runs, elsewhere, raised].every((each) => Number.isFinite(each?.tokens)) &&
    [counted, offsets, rebuiltTo].every(Boolean),
  fix: "It is rebuilt from the journal.",
};
// `pawl log` leaves out what starts with `session-`.
const RUN_ENTRY = "session-usage";
const DAY_ENTRY = "session-budget";

/** Today's usage. A snapshot that is missing or damaged is rebuilt, never taken for zero. */
export function readUsage(place: Place): Usage {
  return readSnapshot(place) ?? rebuild(place);
}

/** Lets `change` work on today's usage under the lock, and stores whatever it changed. */
export function updateUsage<T>(place: Place, change: (usage: Usage) => T): T {
  return place.state.locked(() => {
    const stored = readSnapshot(place);
    const usage = stored ?? rebuild(place);
    const known = new Set(entriesOf(usage).map((entry) => JSON.stringify(entry)));
    const before = stored && JSON.stringify(stored);
    const result = change(usage);
    if (JSON.stringify(usage) === before) return result;
    for (const entry of entriesOf(usage)) {
      if (!known.has(JSON.stringify(entry))) place.journal.append(entry);
    }
    place.state.write(`${place.repoDir}/usage.json`, FORMAT, usage);
    return result;
  });
}

/** Adds to a run what its client has recorded since the last look. */
export function countTokens({ host }: Place, usage: Usage, run: Run): void {
  const reader = host.usage?.[run.client ?? ""];
  if (reader === undefined || run.transcript === undefined) return;
  const floor = usage.rebuiltTo[run.session] ?? usage.day;
  for (const file of reader.files(run.transcript)) {
    const { records, offset } = readNewRecords(reader, file, usage.offsets[file] ?? 0);
    usage.offsets[file] = offset;
    for (const { id, tokens, at = new Date().toISOString() } of records) {
      const more = tokens - (usage.counted[id] ?? 0);
      if (at <= floor || more <= 0) continue;
      usage.counted[id] = tokens;
      run.tokens += more;
      if (at > run.countedTo) run.countedTo = at;
    }
  }
}

/** A session's latest run today. */
export function runOf({ runs }: Usage, session: string | undefined): Run | undefined {
  return runs.findLast((run) => run.session === session);
}

/** The day's runs and tokens, here and in the ledger. */
export function spentOf({ runs, elsewhere }: Usage): Amount {
  return {
    runs: elsewhere.runs + runs.filter(({ admitted }) => admitted).length,
    tokens: runs.reduce((sum, { tokens }) => sum + tokens, elsewhere.tokens),
  };
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function readSnapshot({ state, repoDir }: Place): Usage | undefined {
  try {
    const usage = state.read(`${repoDir}/usage.json`, FORMAT);
    return usage?.day === today() ? usage : undefined;
  } catch {
    return undefined;
  }
}

function entriesOf(usage: Usage): { readonly type: string; readonly [field: string]: unknown }[] {
  const { day, elsewhere, raised, request, supervised } = usage;
  return [
    { type: DAY_ENTRY, day, totals: { elsewhere, raised, request, supervised } },
    ...usage.runs.map((run, index) => ({ type: RUN_ENTRY, day, index, run })),
  ];
}

function rebuild({ journal }: Place): Usage {
  const day = today();
  const entries = journal.read({ since: `${day}T00:00:00.000Z` }).entries;
  const ofType = (type: string): Entry[] =>
    entries.filter((entry) => entry.type === type && entry.day === day);
  const runs = [
    ...new Map(ofType(RUN_ENTRY).map(({ index, run }) => [index, run as Run])).values(),
  ];
  const counted = runs.filter(({ countedTo }) => countedTo !== "");
  return {
    day,
    runs,
    elsewhere: NONE,
    raised: NONE,
    ...(ofType(DAY_ENTRY).at(-1)?.totals as Partial<Usage>),
    counted: {},
    offsets: {},
    rebuiltTo: Object.fromEntries(counted.map(({ session, countedTo }) => [session, countedTo])),
  };
}
