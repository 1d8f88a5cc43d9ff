import type { Stats } from "node:fs";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** What a session found in a worktree, as its turns began, that it had not made itself. */
export interface FoundWork {
  readonly session: string;
  readonly since: string;
  /** The commits, stashes among them, that were there when it began. */
  readonly commits: readonly string[];
  /** `HEAD` and the stashes, as its later turns began. */
  readonly tips?: readonly string[] | undefined;
  readonly files: readonly FoundFile[];
}

/** Somebody else's uncommitted version of a file. */
export interface FoundFile {
  readonly path: string;
  /** When it was found, in milliseconds. */
  readonly at: number;
  /** Its size and time, which a move leaves as they are. */
  readonly mark: string;
  /** Git's id for its content, unless it is large. */
  readonly blob?: string | undefined;
  /** Its name in the store, if it was saved. */
  readonly copy?: string | undefined;
  /** The id under which it was saved. It is dropped once the file is no longer uncommitted. */
  readonly savedAs?: string | undefined;
}

interface Stored {
  readonly sessions: readonly FoundWork[];
}

const FORMAT: StoredFormat<Stored> = {
  version: 1,
  isValid: ({ sessions }) => Array.isArray(sessions),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};

const MAX_SESSIONS = 20;

/** The `mark` of a file. */
export function markOf(stats: Stats | undefined): string {
  return `${stats?.size} ${stats?.mtimeMs}`;
}

/** What a session has found in this worktree. There is no record before its first turn. */
export function readFoundWork(place: Place, session: string): FoundWork | undefined {
  return readAllFoundWork(place).find((found) => found.session === session);
}

/** Replaces a session's record. Call it under the lock. */
export function writeFoundWork(place: Place, found: FoundWork): void {
  const others = readAllFoundWork(place).filter(({ session }) => session !== found.session);
  const sessions = [...others, found].slice(-MAX_SESSIONS);
  place.state.write(`${place.dir}/found-work.json`, FORMAT, { sessions });
}

/** What the recent sessions have found. */
export function readAllFoundWork({ state, dir }: Place): readonly FoundWork[] {
  return state.read(`${dir}/found-work.json`, FORMAT)?.sessions ?? [];
}
