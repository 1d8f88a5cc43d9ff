import type { Attempt } from "@pawl/core";
import type { Journal } from "@pawl/journal";
import type { GuardEntry } from "../entries.js";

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
  journal: Journal<GuardEntry>,
  wanted?: string,
): { item: string | undefined; attempts: (RecordedAttempt & { timestamp: string })[] } {
  const all = journal
    .read()
    .entries.filter((entry) => entry.type === "attempt")
    .map((entry) => ({ ...entry, timestamp: entry.at }));
  const item = wanted ?? all.at(-1)?.item;
  return { item, attempts: all.filter((attempt) => attempt.item === item) };
}
