import { clientProcess, type StoredFormat } from "@pawl/state";
import type { GuardEvent } from "../events.js";
import type { Place } from "../project/place.js";
import { clientOf } from "./client.js";

const FORMAT: StoredFormat<{ readonly sessions: readonly string[] }> = {
  version: 1,
  isValid: ({ sessions }) => Array.isArray(sessions),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_SESSIONS = 50;

/**
 * Whether another hook answers this event, in a client that has the guard twice over. The standby
 * goes by having heard that hook in this very session and process: settings on disk would not show
 * whether the client loaded them, and an agent could write them.
 */
export function isAnsweredElsewhere(place: Place, event: GuardEvent): boolean {
  const isStart = event.type === "session-start" || event.type === "turn-start";
  if (!event.standby && !isStart) return false;

  const { pid, started } = isStart ? clientProcess(place.host) : clientOf(place, event.session);
  const key = `${event.session} ${pid} ${started}`;
  if (readHeard(place).includes(key)) return event.standby === true;
  if (!event.standby) {
    place.state.locked(() => {
      const sessions = [...readHeard(place), key].slice(-MAX_SESSIONS);
      place.state.write(`${place.repoDir}/heard.json`, FORMAT, { sessions });
    });
  }
  return false;
}

/** The recent sessions, each with its client's process, in which the main hook has run. */
export function readHeard({ state, repoDir }: Place): readonly string[] {
  return state.read(`${repoDir}/heard.json`, FORMAT)?.sessions ?? [];
}
