import { renameSync } from "node:fs";
import { randomId } from "@pawl/oracle/internal";
import { readRequests } from "../approvals.js";
import { readAllWork } from "../change/work.js";
import type { Place } from "../project/place.js";
import { readOpenCalls } from "../sessions/open-calls.js";
import { readHeard } from "../sessions/standby.js";
import { readTurns } from "../sessions/turns.js";

const READERS = {
  "calls.json": readOpenCalls,
  "heard.json": readHeard,
  "requests.json": readRequests,
  "turns.json": readTurns,
  "work.json": readAllWork,
};

/** Renames each record that cannot be read, so that it starts afresh and can still be looked at. */
export function setAsideDamagedRecords(place: Place): void {
  for (const [name, read] of Object.entries(READERS)) {
    try {
      read(place);
    } catch {
      const saved = `${place.repoDir}/${name}.damaged-${randomId()}`;
      renameSync(`${place.repoDir}/${name}`, saved);
      place.journal.append({ type: "damaged-state", saved });
    }
  }
}
