import type { SearchableJournal } from "./journal.js";
import { encode } from "./line.js";
import { collect, queryOf, searchLines } from "./search.js";

/** A journal that behaves as the file does and keeps nothing, for tests and dry runs. */
export function memoryJournal(): SearchableJournal {
  const lines: string[] = [];
  return {
    append(fields) {
      const { line, entry } = encode(fields);
      lines.push(line);
      return entry;
    },
    read: (options) => collect((query) => searchLines(lines, query), options),
    search: (search) => searchLines(lines, queryOf(search)),
  };
}
