import type { Filter, Search, SearchableJournal } from "@pawl/journal";
import type { EntryOf, GuardEntry } from "../entries.js";

/** Searches the journal for entries of some kinds. */
export function findEntries<Type extends GuardEntry["type"]>(
  journal: SearchableJournal<GuardEntry>,
  type: Type | readonly Type[],
  { where = {}, ...search }: Search = {},
): Iterable<EntryOf<Type>> {
  const filters = [where].flat().map((filter): Filter => ({ type, ...filter }));
  return journal.search({ ...search, where: filters }) as Iterable<EntryOf<Type>>;
}
