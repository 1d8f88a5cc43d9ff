import { type Place, PROBE_SESSION } from "@pawl/guard";
import type { Entry, Filter, Search } from "@pawl/journal";
import { type PawlEntry, wholeJournal } from "./journal.js";

/** Which entries a log shows. */
export interface LogOptions {
  /** It shows this many of the newest. */
  readonly limit: number;
  /** Routine entries too, such as the calls that passed. */
  readonly all?: boolean | undefined;
  /** The id of one session, or the start of it. */
  readonly session?: string | undefined;
}

/** The end of a repository's journal, as a person wants to see it. */
export interface Log {
  /** Oldest first. They can be gone through once. */
  readonly entries: Iterable<Entry<PawlEntry>>;
  /** How many lines were skipped on the way back to them. */
  readonly damaged: number;
}

// A longer log is read a second time, from its start, so that it need not be held.
const MAX_HELD = 2000;
const OFTEN_ROUTINE: readonly string[] = ["call", "stop", "attempt"];
const NOT_ROUTINE: readonly Filter[] = [
  { type: (type) => !type.startsWith("session-") && !OFTEN_ROUTINE.includes(type) },
  { rule: () => true, type: "call" },
  { type: "stop", outcome: (outcome) => outcome !== "clear" },
];

/** Reads back only as far as the oldest entry that it shows. */
export function readLog(place: Place, options: LogOptions): Log {
  const held: Entry<PawlEntry>[] = [];
  let [count, damaged] = [0, 0];
  let firstId: string | undefined;
  let since: string | undefined;
  const onDamaged = (lines: number): void => {
    damaged += lines;
  };
  for (const entry of shownEntries(place, options, { newestFirst: true, onDamaged })) {
    if (count < MAX_HELD) held.push(entry);
    firstId = entry.id;
    if (since === undefined || entry.at < since) since = entry.at;
    count += 1;
    if (count >= options.limit) break;
  }
  if (count === held.length) return { entries: held.reverse(), damaged };
  return { entries: stretchOf(shownEntries(place, options, { since }), firstId, count), damaged };
}

function* shownEntries(
  place: Place,
  { all, session: start }: LogOptions,
  search: Search,
): Generator<Entry<PawlEntry>> {
  const session = start ? (id: string) => id.startsWith(start) : undefined;
  const where = (all ? [{}] : NOT_ROUTINE).map((filter) => ({ session, ...filter }));
  for (const entry of wholeJournal(place).search({ ...search, where })) {
    if (all || !isBackground(entry)) yield entry;
  }
}

function* stretchOf<T extends { readonly id: string }>(
  entries: Iterable<T>,
  firstId: string | undefined,
  count: number,
): Generator<T> {
  let given = 0;
  for (const entry of entries) {
    if (given === 0 && entry.id !== firstId) continue;
    yield entry;
    given += 1;
    if (given === count) return;
  }
}

/** The doctor's trial of a hook, and the ordinary steps of a run. */
function isBackground(entry: Entry<PawlEntry>): boolean {
  if (entry.session === PROBE_SESSION) return true;
  if (entry.type === "intervention") return entry.kind !== "repaired";
  return "run" in entry && !["call", "run-start", "run-end", "notice"].includes(entry.type);
}
