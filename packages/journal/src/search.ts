import { isoTime, PawlError } from "@pawl/core";
import type { Block } from "./blocks.js";
import { type Conditions, conditionsOf, matches, mayBeInText } from "./filter.js";
import type { Entry, Reading, ReadOptions, Search } from "./journal.js";
import { decode, isTorn } from "./line.js";

/** A search, checked and ready to run. */
export interface Query {
  readonly filters: readonly Conditions[];
  readonly newestFirst: boolean;
  readonly onDamaged: Search["onDamaged"];
}

/** Throws for a `since` that is no time. */
export function queryOf({ since, where = {}, newestFirst, onDamaged }: Search = {}): Query {
  const recent = conditionsOf(since === undefined ? {} : { at: { from: parseTime(since) } });
  return {
    filters: [where].flat().map((filter) => [...recent, ...conditionsOf(filter)]),
    newestFirst: newestFirst ?? false,
    onDamaged,
  };
}

/** The wanted entries in a block. */
export function* searchBlock({ pieces }: Block, query: Query): Generator<Entry> {
  for (const text of query.newestFirst ? pieces.toReversed() : pieces) {
    if (query.onDamaged !== undefined || mayBeInText(text, query.filters)) {
      yield* searchLines(text.split("\n"), query);
    }
  }
}

/** The wanted entries on some lines. A line is decoded only if its text leaves that in doubt. */
export function* searchLines(lines: readonly string[], query: Query): Generator<Entry> {
  const { filters, newestFirst, onDamaged } = query;
  for (let step = 0, count = lines.length; step < count; step += 1) {
    const line = lines[newestFirst ? count - 1 - step : step]?.trim();
    if (!line) continue;
    if (isTorn(line)) onDamaged?.(1);
    else if (mayBeInText(line, filters)) {
      const entry = decode(line);
      if (entry === undefined) onDamaged?.(1);
      else if (matches(entry, filters)) yield entry;
    }
  }
}

/** A reading, from a source that can answer a query. It takes no more entries than it needs. */
export function collect(
  source: (query: Query) => Iterable<Entry>,
  { since, last = Infinity }: ReadOptions = {},
): Reading {
  const from = since === undefined ? -Infinity : Date.parse(parseTime(since));
  const entries: Entry[] = [];
  let damaged = 0;
  const onDamaged = (lines: number): void => {
    damaged += lines;
  };
  for (const entry of last > 0 ? source(queryOf({ newestFirst: true, onDamaged })) : []) {
    if (Date.parse(entry.at) >= from) entries.push(entry);
    if (entries.length >= last) break;
  }
  return { entries: entries.reverse(), damaged };
}

function parseTime(text: string): string {
  const time = Date.parse(text);
  if (!Number.isNaN(time)) return isoTime(new Date(time));
  throw new PawlError(`${JSON.stringify(text)} is not a time. Write it as 2030-01-31T09:00:00Z.`);
}
