import type { StoredFormat } from "@pawl/state";
import { redact } from "@pawl/text";
import type { Place } from "../project/place.js";
import { callingSession } from "./caller.js";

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
    const turn = { session, at: new Date().toISOString(), refusals: 0, ...fields };
    const turns = [...others, turn].slice(-MAX_RECORDS);
    place.state.write(`${place.repoDir}/turns.json`, FORMAT, { turns });
  });
}

/** Records work as unfinished, where `pawl status` shows it and the notifier finds it. */
export function recordUnfinished(
  place: Place,
  session: string,
  reason: string,
  awaits?: string,
): void {
  place.journal.append({ type: "unfinished", session, reason });
  recordTurn(place, session, { unfinished: redact(place.redactor()(reason)), awaits });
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
