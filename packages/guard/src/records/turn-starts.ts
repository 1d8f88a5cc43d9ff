import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** What a session is not answerable for, and what its Stops have come to since. */
export interface TurnStart {
  readonly session: string;
  readonly tree: string;
  readonly head?: string | undefined;
  /** The tree that last counted as an attempt. */
  readonly attempted?: string | undefined;
  /** The amended tests and the suspect code that the agent has been sent back for. */
  readonly sentBackFor?: readonly string[] | undefined;
}

interface InSession {
  readonly project: Place;
  readonly session: string;
}

const FORMAT: StoredFormat<{ readonly starts: readonly TurnStart[] }> = {
  version: 1,
  isValid: ({ starts }) => Array.isArray(starts),
  fix: "A person can delete it.",
};
const MAX_SESSIONS = 50;

/** A session's record, if it has one. */
export function readTurnStart(turn: InSession): TurnStart | undefined {
  return readAll(turn).find(({ session }) => session === turn.session);
}

/** Changes some of a session's record. One that starts with no tree is answerable for any. */
export function updateTurnStart(turn: InSession, fields: Partial<TurnStart>): void {
  const { project, session } = turn;
  project.state.locked(() => {
    const others = readAll(turn).filter((start) => start.session !== session);
    const updated = { session, tree: "", ...readTurnStart(turn), ...fields };
    project.state.write(pathOf(turn), FORMAT, {
      starts: [...others, updated].slice(-MAX_SESSIONS),
    });
  });
}

function readAll(turn: InSession): readonly TurnStart[] {
  return turn.project.state.read(pathOf(turn), FORMAT)?.starts ?? [];
}

function pathOf({ project }: InSession): string {
  return `${project.dir}/gates/turn-starts.json`;
}
