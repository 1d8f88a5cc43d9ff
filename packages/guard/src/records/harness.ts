import { readCache, writeCache } from "@pawl/state";
import type { Place } from "../project/place.js";

/** Whether a harness asks Pawl itself in this worktree, so that it needs no client's hooks. */
export function hasHarness({ dir }: Place): boolean {
  return readCache(`${dir}/harness.json`) === true;
}

/** Notes that a harness asks Pawl itself here. It holds until `pawl uninstall`. */
export function noteHarness(place: Place): void {
  if (!hasHarness(place)) writeCache(`${place.dir}/harness.json`, true);
}
