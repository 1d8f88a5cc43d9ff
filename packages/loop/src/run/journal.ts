import { type GuardEntry, type Place, upgradeRequest } from "@pawl/guard";
import { type Entry, type Journal, mapEntries, type SearchableJournal } from "@pawl/journal";
import type { RunEvent } from "./events.js";

/** An event of a run, as the journal holds it. */
type RunEntry = Exclude<RunEvent, { readonly type: "activity" }> & {
  readonly session: string;
};

/** Every kind of entry in Pawl's journal. */
export type PawlEntry = GuardEntry | RunEntry;

/** A repository's journal, with the entries of its runs typed too. */
export function wholeJournal(place: Pick<Place, "journal">): SearchableJournal<PawlEntry> {
  return mapEntries(place.journal as Journal<PawlEntry>, upgraded);
}

function upgraded(entry: Entry<PawlEntry>): Entry<PawlEntry> {
  return entry.type === "run-end"
    ? { ...entry, requests: entry.requests.map(upgradeRequest) }
    : entry;
}
