import { queryGit } from "@pawl/git";
import { type Candidate, recordSource, type SourceTerms } from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** The files that a user's policies do not hold against a session, as its turn found them there. */
export interface SettledWork extends SourceTerms {
  readonly session: string;
  readonly head: string | undefined;
  /** The tips of the local branches then. */
  readonly tips: readonly string[];
}

const FORMAT: StoredFormat<{ readonly sessions: readonly SettledWork[] }> = {
  version: 1,
  isValid: ({ sessions }) => Array.isArray(sessions),
  fix: "A person can delete it.",
};
const MAX_SESSIONS = 20;

/** A session's record, once a turn of it has begun in this worktree. */
export function readSettled(place: Place, session: string): SettledWork | undefined {
  return readAll(place).find((each) => each.session === session);
}

/** Measures a session's change from these files. */
export function noteSettled(place: Place, session: string, { files, head }: Candidate): void {
  const tips = queryGit(["rev-parse", "--branches"], place.root)?.split("\n").filter(Boolean) ?? [];
  place.state.locked(() => {
    const own = { ...recordSource(place, files), session, head, tips };
    const others = readAll(place).filter((each) => each.session !== session);
    place.state.write(pathOf(place), FORMAT, { sessions: [...others, own].slice(-MAX_SESSIONS) });
  });
}

function readAll(place: Place): readonly SettledWork[] {
  return place.state.read(pathOf(place), FORMAT)?.sessions ?? [];
}

function pathOf({ dir }: Place): string {
  return `${dir}/settled-work.json`;
}
