/** An append-only record of entries of the kinds `Kind`. Both methods are synchronous. */
export interface Journal<Kind = NewEntry> {
  /** Stores an entry and returns it as stored: stamped, redacted and bounded. */
  append(entry: Kind): Entry<Kind>;
  /** Gives entries in the order they were appended. */
  read(options?: ReadOptions): Reading<Kind>;
}

/** A journal that can also be searched, in memory that does not grow with its length. */
export interface SearchableJournal<Kind = NewEntry> extends Journal<Kind> {
  /** Gives the entries that are wanted, one at a time. Leaving the loop ends the reading. */
  search(search?: Search): Iterable<Entry<Kind>>;
}

/** Something that happened. Its fields are JSON values. */
export interface NewEntry {
  readonly type: string;
  readonly session?: string;
  readonly [field: string]: unknown;
}

/** A stored entry. The journal sets `id` and `at`, over any fields of those names. */
export type Entry<Kind = NewEntry> = Kind & {
  readonly id: string;
  /** When it was appended, as an ISO time in UTC. */
  readonly at: string;
};

/** Narrows a reading. */
export interface ReadOptions {
  /** Only entries made at or after this ISO time. */
  readonly since?: string;
  /** Only this many of the newest. The rest of the journal is not read. */
  readonly last?: number;
}

/** What a journal holds. */
export interface Reading<Kind = NewEntry> {
  readonly entries: Entry<Kind>[];
  /** How many of the lines that were read had to be skipped. */
  readonly damaged: number;
}

/** What to look for in a journal. */
export interface Search {
  /** Only entries made at or after this ISO time. */
  readonly since?: string | undefined;
  /** Only entries that pass this filter, or any of these. */
  readonly where?: Filter | readonly Filter[] | undefined;
  /** By default entries come in the order they were appended. */
  readonly newestFirst?: boolean | undefined;
  /** Is told of the torn lines that the search passes, and of altered ones that it would have given. */
  readonly onDamaged?: ((lines: number) => void) | undefined;
}

/** An entry passes if each of these fields is a string that passes its test. */
export type Filter = Readonly<Record<string, Test | undefined>>;

/**
 * A value, a choice of values, a range or a function. A function is asked as the search goes, so
 * its answer may depend on the entries that have been given so far.
 */
export type Test = string | readonly string[] | Range | ((value: string) => boolean);

/** The times, as `toISOString` writes them, between two others and including both. */
export interface Range {
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}
