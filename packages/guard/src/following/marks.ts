import type { SourceTerms } from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";
import type { History } from "./history.js";

/** A tree that can be had again. */
export interface KeptTree extends SourceTerms {
  readonly tree: string;
}

/** Where a worktree stood when it last changed hands, between a person and the agents. */
export interface Marks {
  /** The tree at that moment. Without a gate, only its hash is kept. */
  readonly left?: KeptTree | undefined;
  readonly history?: History | undefined;
  /** The newest commit of the upstream default branch whose tests the freeze has taken in. */
  readonly upstream?: string | undefined;
  /** What an agent left running, which may be the author of any change since. */
  readonly running?: LeftRunning | undefined;
}

/** A `task` ends with its client. A `process` that has detached may not. */
export type LeftRunning = "task" | "process";

const FORMAT: StoredFormat<Marks> = {
  version: 1,
  isValid: ({ history }) => history === undefined || Array.isArray(history.local),
  fix: "A person must check the tests, then run `pawl freeze`.",
};

/** The worktree's marks. There are none before its first turn. */
export function readMarks({ state, dir }: Place): Marks {
  return state.read(`${dir}/marks.json`, FORMAT) ?? {};
}

/** Replaces some of the worktree's marks. Call it under the lock. */
export function updateMarks(place: Place, marks: Marks): void {
  place.state.write(`${place.dir}/marks.json`, FORMAT, { ...readMarks(place), ...marks });
}
