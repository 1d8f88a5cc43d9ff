import { renameSync } from "node:fs";
import { readCommittedIds, readKnownDependencies, readSeal } from "@pawl/oracle";
import { randomId } from "@pawl/state";
import { readAgentEdits } from "../following/agent-edits.js";
import { readMarks } from "../following/marks.js";
import { readSavedWork } from "../following/save-work.js";
import { readKeptStart } from "../following/start.js";
import type { Place } from "../project/place.js";
import { readAnswers } from "../records/answers.js";
import { readBriefed } from "../records/briefed.js";
import { readAllFoundWork } from "../records/found-work.js";
import { readItemStarts } from "../records/item-starts.js";
import { readOpenCalls } from "../records/open-calls.js";
import { readOpenTurns } from "../records/open-turns.js";
import { readRequests } from "../records/requests.js";
import { readHeard } from "../records/standby.js";
import { readSuspectRecord } from "../records/suspect-code.js";
import { readTestConsents } from "../records/test-consents.js";
import { readTurns } from "../records/turns.js";
import { readAllVisits } from "../records/visits.js";
import { readAllWork } from "../records/work.js";

type Readers = Readonly<Record<string, (place: Place) => unknown>>;

const OF_REPOSITORY: Readers = {
  "agent-edits.json": readAgentEdits,
  "answers.json": readAnswers,
  "briefed.json": readBriefed,
  "calls.json": readOpenCalls,
  "heard.json": readHeard,
  "item-starts.json": readItemStarts,
  "requests.json": readRequests,
  "seal.json": readSeal,
  "sealed-ids.json": readCommittedIds,
  "suspect-code.json": readSuspectRecord,
  "turns.json": readTurns,
  "visits.json": readAllVisits,
  "work.json": readAllWork,
};

const OF_WORKTREE: Readers = {
  "found-work.json": readAllFoundWork,
  "installed.json": readKnownDependencies,
  "marks.json": readMarks,
  "open-turns.json": readOpenTurns,
  "saved-work.json": readSavedWork,
  "start.json": readKeptStart,
  "test-consents.json": readTestConsents,
};

/** Renames each record that cannot be read, so that it starts afresh and can still be looked at. */
export function setAsideDamagedRecords(place: Place): void {
  const records = [
    ...Object.entries(OF_REPOSITORY).map(
      ([name, read]) => [`${place.repoDir}/${name}`, read] as const,
    ),
    ...Object.entries(OF_WORKTREE).map(([name, read]) => [`${place.dir}/${name}`, read] as const),
  ];
  for (const [path, read] of records) {
    try {
      read(place);
    } catch {
      const saved = `${path}.damaged-${randomId()}`;
      renameSync(path, saved);
      place.journal.append({ type: "damaged-state", saved });
    }
  }
}
