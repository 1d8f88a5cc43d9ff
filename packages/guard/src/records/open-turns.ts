import type { ClientProcess, StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** A session's turn, from its first event or a prompt until an allowed Stop or its client's exit. */
export interface OpenTurn {
  readonly session: string;
  readonly client: ClientProcess;
  /** Whether the agent has made a call in it. Until then it has changed nothing. */
  readonly working: boolean;
}

/** The turns that are open in one worktree. */
export interface OpenTurns {
  readonly open: readonly OpenTurn[];
  /** Whether a person was there when an agent last worked. */
  readonly attended?: boolean | undefined;
}

const FORMAT: StoredFormat<OpenTurns> = {
  version: 1,
  isValid: ({ open }) => Array.isArray(open),
  fix: "A person must check the tests, then run `pawl freeze`.",
};

/** The worktree's open turns. There is no record before the first. */
export function readOpenTurns({ state, dir }: Place): OpenTurns | undefined {
  return state.read(`${dir}/open-turns.json`, FORMAT);
}

/** Replaces the worktree's open turns. Call it under the lock. */
export function writeOpenTurns({ state, dir }: Place, turns: OpenTurns): void {
  state.write(`${dir}/open-turns.json`, FORMAT, turns);
}

/** Whether agents have been here, and none is at work now. What changes meanwhile is not put back. */
export function isBetweenTurns(place: Place): boolean {
  return readOpenTurns(place)?.open.some(({ working }) => working) === false;
}
