export type { IndexOptions } from "./block-index.js";
export { fileJournal } from "./file-journal.js";
export type {
  Entry,
  Filter,
  Journal,
  NewEntry,
  Range,
  Reading,
  ReadOptions,
  Search,
  SearchableJournal,
  Test,
} from "./journal.js";
export { mapEntries } from "./map-entries.js";
export { memoryJournal } from "./memory-journal.js";
export { bytesOlderThan, trimJournal } from "./trim.js";
