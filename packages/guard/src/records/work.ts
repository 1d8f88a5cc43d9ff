import type { Subject } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import { headCommit } from "../project/git-records.js";
import type { Place } from "../project/place.js";
import { countFailures } from "./attempts.js";
import { findEntries } from "./find-entries.js";

/** What one session has done in one worktree, as far as the gates need to know. */
export interface Work {
  readonly session: string;
  readonly root: string;
  /** When it first changed anything, and the commit that was checked out then. */
  readonly startedAt: string;
  readonly base?: string | undefined;
  /** The files that its calls have named, kept only under `max_files`, and those of them it made. */
  readonly files: readonly string[];
  readonly created: readonly string[];
  /** Whether it has been told that the frozen version of a test that it edits still judges. */
  readonly knowsOfFreeze?: boolean | undefined;
  /** The failures in a row at the item it last worked on, as of its last Stop. */
  readonly attempts?: { readonly item: string; readonly failures: number } | undefined;
}

const FORMAT: StoredFormat<{ readonly sessions: readonly Work[] }> = {
  version: 1,
  isValid: ({ sessions }) => Array.isArray(sessions),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_SESSIONS = 50;

/** The work of the repository's recent sessions. */
export function readAllWork({ state, repoDir }: Place): readonly Work[] {
  return state.read(`${repoDir}/work.json`, FORMAT)?.sessions ?? [];
}

/** A session's work in this worktree, if it has changed anything there. */
export function readWork(place: Place, session: string): Work | undefined {
  return readAllWork(place).find((work) => work.session === session && work.root === place.root);
}

/** The work of a session that is about to change its first file. Nothing is stored. */
export function newWork(place: Place, session: string): Work {
  const startedAt = new Date().toISOString();
  return { session, root: place.root, startedAt, base: headCommit(place), files: [], created: [] };
}

/** A session's work in this worktree. The record starts now, or at `start`, if there is none. */
export function openWork(
  place: Place,
  session: string,
  start: Partial<Pick<Work, "startedAt" | "base">> = {},
): Work {
  return readWork(place, session) ?? updateWork(place, session, () => start);
}

/** Changes a session's record, under the lock. */
export function updateWork(
  place: Place,
  session: string,
  change: (work: Work) => Partial<Work>,
): Work {
  const { root, state, repoDir } = place;
  return state.locked(() => {
    const old = readWork(place, session) ?? newWork(place, session);
    const work = { ...old, ...change(old) };
    const others = readAllWork(place).filter(
      (each) => each.session !== session || each.root !== root,
    );
    state.write(`${repoDir}/work.json`, FORMAT, {
      sessions: [...others, work].slice(-MAX_SESSIONS),
    });
    return work;
  });
}

/** The subjects that a person has consented to, for calls of this session that then ran. */
export function consentsTo({ journal }: Place, { session, startedAt }: Work): Subject[] {
  const consents = findEntries(journal, "consent", { since: startedAt, where: { session } });
  return [...consents].flatMap(({ subjects }) => subjects);
}

/** Notes how the session's attempts stand, so that its calls need not read the journal. */
export function noteAttempts(place: Place, session: string): void {
  // An attempt from before its last Stop was noted then.
  const [latest] = findEntries(place.journal, ["attempt", "stop", "session-start"], {
    where: { session },
    newestFirst: true,
  });
  if (latest?.type !== "attempt") return;
  const attempts = { item: latest.item, failures: countFailures(place.journal, latest.item) };
  updateWork(place, session, () => ({ attempts }));
}
