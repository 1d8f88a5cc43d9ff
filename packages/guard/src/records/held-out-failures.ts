import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** One version of the work of which an agent has heard that the held-out gates refuse it. */
export interface HeldOutFailure {
  /** Names what the gates ran on. */
  readonly work: string;
  /** What the agent was told. It is unset while the gates run. */
  readonly answer?: string | undefined;
}

const NAME = "held-out-failures.json";
const FORMAT: StoredFormat<{ readonly failures: readonly HeldOutFailure[] }> = {
  version: 1,
  isValid: ({ failures }) => Array.isArray(failures),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};

/** Those of the task in hand. Every session and worktree of the repository shares them. */
export function readHeldOutFailures({ state, repoDir }: Place): readonly HeldOutFailure[] {
  return state.read(`${repoDir}/${NAME}`, FORMAT)?.failures ?? [];
}

/** Replaces them. With none, a new task begins. */
export function writeHeldOutFailures(place: Place, failures: readonly HeldOutFailure[]): void {
  // Most repositories never have one, and then have no record either.
  if (failures.length === 0 && !place.state.list(place.repoDir).includes(NAME)) return;
  place.state.write(`${place.repoDir}/${NAME}`, FORMAT, { failures });
}
