import type { Repository } from "@pawl/git";
import type { StoredFormat } from "@pawl/state";
import { statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";

/** A session's stay in one worktree during its turn. None is kept while it stays where it started. */
export interface Visit {
  readonly session: string;
  /** From `worktreeId`. */
  readonly worktree: string;
  readonly root: string;
  /**
   * It is `looking` while a call is there and nothing has changed yet, and `idle` once that call has
   * ended. Where it has `worked`, its turn stays open and Stop runs the gates.
   */
  readonly state: "idle" | "looking" | "worked";
  /** The subagent whose visit it is, if no other agent has been there. */
  readonly agent?: string | undefined;
  /** Set for a worktree that the agent has just made, and is about to work in. */
  readonly isNew?: boolean | undefined;
  /** The commit that was checked out when it came. */
  readonly base?: string | undefined;
  /** The branch that it was last seen on, which outlasts the worktree. */
  readonly branch?: string | undefined;
  /** How often its subagent has been held. */
  readonly refusals?: number | undefined;
}

const FORMAT: StoredFormat<{ readonly visits: readonly Visit[] }> = {
  version: 1,
  isValid: ({ visits }) => Array.isArray(visits),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_VISITS = 500;

/** The visits of all sessions, the latest last. */
export function readAllVisits({ state, repoDir }: Place): readonly Visit[] {
  return state.read(`${repoDir}/visits.json`, FORMAT)?.visits ?? [];
}

/** A session's visits, the latest last. */
export function readVisits(place: Place, session: string): Visit[] {
  return readAllVisits(place).filter((visit) => visit.session === session);
}

/** Stores a visit as its session's latest. */
export function saveVisit(place: Place, visit: Visit): void {
  changeVisits(place, visit.session, (visits) => [
    ...visits.filter(({ worktree }) => worktree !== visit.worktree),
    visit,
  ]);
}

/** Replaces a session's visits, under the lock. */
export function changeVisits(
  place: Place,
  session: string,
  change: (visits: readonly Visit[]) => readonly Visit[],
): void {
  place.state.locked(() => {
    const all = readAllVisits(place);
    const own = all.filter((visit) => visit.session === session);
    const changed = change(own);
    if (JSON.stringify(changed) === JSON.stringify(own)) return;
    const visits = [...all.filter((visit) => !own.includes(visit)), ...changed].slice(-MAX_VISITS);
    place.state.write(`${place.repoDir}/visits.json`, FORMAT, { visits });
  });
}

/** Names a worktree wherever it moves, and tells it from an earlier one of the same name. */
export function worktreeId(worktree: Pick<Repository, "gitDir">): string {
  return `${worktreeName(worktree)}@${worktreeMadeAt(worktree) ?? ""}`;
}

/** Git's name for a linked worktree, which stays when it moves. That of the main one is empty. */
export function worktreeName({ gitDir }: Pick<Repository, "gitDir">): string {
  return /\/worktrees\/([^/]+)$/.exec(gitDir)?.[1] ?? "";
}

/** When git made a linked worktree. The main one has no such time. */
export function worktreeMadeAt({ gitDir }: Pick<Repository, "gitDir">): number | undefined {
  return statOf(`${gitDir}/commondir`)?.mtimeMs;
}
