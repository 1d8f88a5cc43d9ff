import type { StoredFormat } from "@pawl/state";
import { redact } from "@pawl/text";
import type { Place } from "../project/place.js";
import { callingSession } from "./caller.js";
import { worktreeName } from "./visits.js";

/** How a session's latest turn stands. */
export interface TurnRecord {
  readonly session: string;
  readonly at: string;
  /** How often in a row it has been held at Stop. */
  readonly refusals: number;
  /** Why its work does not count as done. It is set before any check runs, and cleared by them. */
  readonly unfinished?: string | undefined;
  /** The request whose approval is all that the work lacks. */
  readonly awaits?: string | undefined;
  /** The reason it gave for giving up, until its next Stop. */
  readonly gaveUp?: string | undefined;
  /** The worktree that the session started in, by `worktreeName`. */
  readonly home?: string | undefined;
  /** The worktrees that are unfinished, or else those that were judged. The default is `home`. */
  readonly worktrees?: readonly string[] | undefined;
  /** A repair at its Stop, which the agent hears of with the next prompt. */
  readonly untold?: string | undefined;
}

const FORMAT: StoredFormat<{ readonly turns: readonly TurnRecord[] }> = {
  version: 1,
  isValid: ({ turns }) => Array.isArray(turns),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_RECORDS = 50;
/** Stands for whichever session stops next, when `pawl give-up` cannot tell who ran it. */
export const ANY_SESSION = "";

/** The latest turn of each recent session in the repository, oldest first. */
export function readTurns({ state, repoDir }: Place): readonly TurnRecord[] {
  return state.read(`${repoDir}/turns.json`, FORMAT)?.turns ?? [];
}

/** Replaces a session's record. With no fields, it has nothing against it. */
export function recordTurn(
  place: Place,
  session: string,
  fields: Partial<Omit<TurnRecord, "session" | "at">> = {},
): void {
  place.state.locked(() => {
    const others = readTurns(place).filter((turn) => turn.session !== session);
    const turn = {
      session,
      at: new Date().toISOString(),
      refusals: 0,
      home: worktreeName(place.repo),
      ...fields,
    };
    const turns = [...others, turn].slice(-MAX_RECORDS);
    place.state.write(`${place.repoDir}/turns.json`, FORMAT, { turns });
  });
}

/** Keeps a message for an agent that has been let go, and reads no more in this turn. */
export function noteUntold(place: Place, session: string, untold: string): void {
  place.state.locked(() => {
    const known = readTurns(place).find((turn) => turn.session === session);
    recordTurn(place, session, { ...known, untold });
  });
}

/** The latest turn that began in a worktree or was judged there. A record that names none is about any. */
export function readLastTurn(place: Place): TurnRecord | undefined {
  const name = worktreeName(place.repo);
  return readTurns(place).findLast(
    ({ home = name, worktrees }) => home === name || worktrees?.includes(name),
  );
}

/** Records work as unfinished, where `pawl status` shows it and the notifier finds it. */
export function recordUnfinished(
  place: Place,
  session: string,
  reason: string,
  fields: Pick<TurnRecord, "awaits" | "worktrees"> = {},
): void {
  place.journal.append({ type: "unfinished", session, reason });
  recordTurn(place, session, { unfinished: redact(place.redactor()(reason)), ...fields });
}

/**
 * The agent's honest exit: the work ends as unfinished, and nothing holds it at Stop.
 * Saying it twice for one reason records it once.
 */
export function giveUp(place: Place, why: string, knownSession?: string): void {
  const reason = redact(place.redactor()(why));
  const entry = {
    type: "unfinished",
    reason: `the agent gave up: ${reason}`,
    gaveUp: true,
  } as const;
  let session = knownSession ?? ANY_SESSION;
  try {
    const known = readTurns(place).filter(({ gaveUp }) => gaveUp === reason);
    if (known.some((turn) => knownSession === undefined || turn.session === session)) return;
    session = knownSession ?? callingSession(place) ?? ANY_SESSION;
    recordTurn(place, session, { unfinished: entry.reason, gaveUp: reason });
  } catch {
    // Damaged state holds no agent at Stop, and must not keep a person from hearing the reason.
  }
  place.journal.append({ ...entry, session });
}
