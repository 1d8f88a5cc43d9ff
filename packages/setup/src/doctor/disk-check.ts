import { measureDiskUse, type Place } from "@pawl/guard";
import { describeSize } from "@pawl/state";
import type { Check } from "../check.js";

/** The space that Pawl takes for this repository. */
export function diskCheck(place: Place): Check {
  const { rebuildable, kept } = measureDiskUse(place);
  const detail =
    `Pawl's state for this repository takes ${describeSize(rebuildable + kept)}: ` +
    `${describeSize(rebuildable)} of clean rooms and caches, which it prunes, and ` +
    `${describeSize(kept)} that it cannot rebuild. \`pawl state prune\` removes old work.`;
  return { name: "Disk", state: "ok", detail };
}
