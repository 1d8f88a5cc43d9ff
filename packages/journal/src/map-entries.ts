import { matches } from "./filter.js";
import type { Entry, Journal, Search, SearchableJournal } from "./journal.js";
import { queryOf } from "./search.js";

/**
 * A journal whose entries go through `change` as they are read. One that has no `search` of its
 * own is searched by way of `read`.
 */
export function mapEntries<Kind extends object>(
  journal: Journal<Kind> | SearchableJournal<Kind>,
  change: (entry: Entry<Kind>) => Entry<Kind>,
): SearchableJournal<Kind> {
  return {
    append: (entry) => journal.append(entry),
    read(options) {
      const { entries, damaged } = journal.read(options);
      return { entries: entries.map(change), damaged };
    },
    *search(search) {
      const found = "search" in journal ? journal.search(search) : searchReading(journal, search);
      for (const entry of found) yield change(entry);
    },
  };
}

function* searchReading<Kind extends object>(
  journal: Journal<Kind>,
  search: Search = {},
): Generator<Entry<Kind>> {
  const { filters, newestFirst, onDamaged } = queryOf(search);
  const { entries, damaged } = journal.read(search.since ? { since: search.since } : {});
  if (damaged > 0) onDamaged?.(damaged);
  for (const entry of newestFirst ? entries.toReversed() : entries) {
    if (matches(entry, filters)) yield entry;
  }
}
