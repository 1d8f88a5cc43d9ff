import type { Attempt } from "@pawl/core";
import type { Journal, SearchableJournal } from "@pawl/journal";
import type { GuardEntry } from "../entries.js";
import { findEntries } from "./find-entries.js";

/** One try at an item, as Pawl saw it: a tick of a run, or a verification at Stop. */
export interface RecordedAttempt extends Attempt {
  /** What was being worked on: a run's branch, a todo's id, or a session. */
  readonly item: string;
  readonly session?: string | undefined;
}

/** Records an attempt, for the breaker and the limit on attempts. */
export function recordAttempt(journal: Journal<GuardEntry>, attempt: RecordedAttempt): void {
  journal.append({ type: "attempt", ...attempt });
}

/** The recorded attempts at one item, oldest first. By default, the item last worked on. */
export function readAttempts(
  journal: SearchableJournal<GuardEntry>,
  wanted?: string,
): { item: string | undefined; attempts: (RecordedAttempt & { timestamp: string })[] } {
  const [latest] =
    wanted === undefined ? findEntries(journal, "attempt", { newestFirst: true }) : [];
  const item = wanted ?? latest?.item;
  const found = item === undefined ? [] : findEntries(journal, "attempt", { where: { item } });
  return { item, attempts: Array.from(found, (entry) => ({ ...entry, timestamp: entry.at })) };
}

/** How many attempts at an item have failed since one last succeeded. */
export function countFailures(journal: SearchableJournal<GuardEntry>, item: string): number {
  let failures = 0;
  const search = { where: { item }, newestFirst: true };
  for (const { outcome } of findEntries(journal, "attempt", search)) {
    if (outcome === "success") break;
    if (outcome === "failure") failures += 1;
  }
  return failures;
}
