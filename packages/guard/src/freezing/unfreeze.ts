import { rmSync } from "node:fs";
import { markFrozen } from "../project/marker.js";
import type { Place } from "../project/place.js";

/** Ends a worktree's freeze. The journal, the ledger and all that was set aside are kept. */
export function unfreeze(place: Place): void {
  place.state.locked(() => {
    // The marker goes first: without a freeze, it would read as lost state.
    markFrozen(place, false);
    const records = ["freeze", "config", "baseline", "open-turns", "marks", "start", "harness"].map(
      (name) => `${place.dir}/${name}.json`,
    );
    for (const file of records) rmSync(file, { force: true });
    place.journal.append({ type: "uninstall" });
  });
}
