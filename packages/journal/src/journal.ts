/** An append-only record of entries of the kinds `Kind`. Both methods are synchronous. */
export interface Journal<Kind = NewEntry> {
  /** Stores an entry and returns it as stored: stamped, redacted and bounded. */
  append(entry: Kind): Entry<Kind>;
  /** Gives entries in the order they were appended. */
  read(options?: ReadOptions): Reading<Kind>;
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
