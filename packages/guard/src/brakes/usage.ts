import { statSync } from "node:fs";
import { countSpend, spendDay } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import type { Amount, CountedRun, DayTotals, GuardEntry } from "../entries.js";
import type { Place } from "../project/place.js";
import { findEntries } from "../records/find-entries.js";
import { countOnce, tallyOf } from "./tally.js";
import { readNewRecords } from "./transcripts.js";

/** What one UTC day has used. Hooks read this snapshot, and the journal can rebuild it. */
export interface Usage extends DayTotals {
  readonly day: string;
  runs: CountedRun[];

  /** The tokens counted for each record, as `countOnce` keeps them. */
  counted: string;
  /** How far each file has been read. */
  readonly offsets: Record<string, number>;
  /** After a rebuild: by session, the time up to which records are counted already. */
  readonly rebuiltTo: Record<string, string>;
}

const NONE: Amount = { runs: 0, tokens: 0 };
const FORMAT: StoredFormat<Usage> = {
  version: 2,
  upgrade: (usage) => ({
    ...usage,
    counted: tallyOf(Object.entries<number>(Object(usage.counted))),
  }),
  isValid: ({ runs, elsewhere, raised, counted, offsets, rebuiltTo }) =>
    Array.isArray(runs) &&
    [...runs, elsewhere, raised].every((each) => Number.isFinite(each?.tokens)) &&
    typeof counted === "string" &&
    [offsets, rebuiltTo].every(Boolean),
  fix: "It is rebuilt from the journal.",
};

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
export function countTokens({ host }: Place, usage: Usage, run: CountedRun): void {
  const reader = host.usage?.[run.client ?? ""];
  if (reader === undefined || run.transcript === undefined) return;
  const floor = usage.rebuiltTo[run.session] ?? usage.day;
  for (const file of reader.files(run.transcript)) {
    const { records, offset } = readNewRecords(reader, file, usage.offsets[file] ?? 0);
    usage.offsets[file] = offset;
    const { tally, added } = countOnce(usage.counted, records, floor);
    usage.counted = tally;
    run.tokens += added;
    for (const { at = new Date().toISOString() } of records) {
      if (at > floor && at > run.countedTo) run.countedTo = at;
    }
  }
}

/** The most that `countTokens` would add. It is infinite if that takes more than `maxBytes` to tell. */
export function mostUncounted(
  { host }: Place,
  { offsets }: Usage,
  run: CountedRun,
  maxBytes: number,
): number {
  const reader = host.usage?.[run.client ?? ""];
  if (reader === undefined || run.transcript === undefined) return 0;
  let [tokens, bytes] = [0, 0];
  for (const file of reader.files(run.transcript)) {
    const offset = offsets[file] ?? 0;
    const gained = (statSync(file, { throwIfNoEntry: false })?.size ?? offset) - offset;
    bytes += gained;
    if (gained < 0 || bytes > maxBytes) return Infinity;
    if (gained > 0) tokens += countSpend({}, readNewRecords(reader, file, offset).records);
  }
  return tokens;
}

/** A session's latest run today. */
export function runOf({ runs }: Usage, session: string | undefined): CountedRun | undefined {
  return runs.findLast((run) => run.session === session);
}

/** The day's runs and tokens, here and in the ledger. */
export function spentOf({ runs, elsewhere }: Usage): Amount {
  return {
    runs: elsewhere.runs + runs.filter(({ admitted }) => admitted).length,
    tokens: runs.reduce((sum, { tokens }) => sum + tokens, elsewhere.tokens),
  };
}

/** Today's usage, if a sound snapshot of it is stored. */
export function readSnapshot({ state, repoDir }: Place): Usage | undefined {
  try {
    const usage = state.read(`${repoDir}/usage.json`, FORMAT);
    return usage?.day === spendDay(Date.now()) ? usage : undefined;
  } catch {
    return undefined;
  }
}

function entriesOf(usage: Usage): GuardEntry[] {
  const { day, elsewhere, raised, request, supervised } = usage;
  return [
    { type: "session-budget", day, totals: { elsewhere, raised, request, supervised } },
    ...usage.runs.map((run, index) => ({ type: "session-usage", day, index, run }) as const),
  ];
}

function rebuild({ journal }: Place): Usage {
  const day = spendDay(Date.now());
  const search = { since: `${day}T00:00:00.000Z`, where: { day } };
  const byIndex = new Map<number, CountedRun>();
  let totals: DayTotals | undefined;
  for (const entry of findEntries(journal, ["session-usage", "session-budget"], search)) {
    if (entry.type === "session-usage") byIndex.set(entry.index, entry.run);
    else totals = entry.totals;
  }
  const runs = [...byIndex.values()];
  const counted = runs.filter(({ countedTo }) => countedTo !== "");
  return {
    day,
    runs,
    elsewhere: NONE,
    raised: NONE,
    ...totals,
    counted: "",
    offsets: {},
    rebuiltTo: Object.fromEntries(counted.map(({ session, countedTo }) => [session, countedTo])),
  };
}
