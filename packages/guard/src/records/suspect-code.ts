import { type ApprovedCode, type FileState, type SuspectLine, storedTree } from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";

/** A file in the store, as a person was shown it. */
export interface ShownFile {
  readonly path: string;
  readonly state: FileState;
}

interface SuspectRecord {
  /** Agents' lines that the start has moved past with nobody's approval. */
  readonly unsettled: readonly SuspectLine[];
  readonly approved: readonly ShownFile[];
}

const FORMAT: StoredFormat<SuspectRecord> = {
  version: 1,
  isValid: ({ unsettled, approved }) => Array.isArray(unsettled) && Array.isArray(approved),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_APPROVED = 200;

/** What the repository remembers of suspect code. */
export function readSuspectRecord(place: Place): SuspectRecord {
  return place.state.read(fileOf(place), FORMAT) ?? { unsettled: [], approved: [] };
}

/** Stored files, as the oracle takes them. */
export function approvedCodeOf(
  place: Pick<Place, "store">,
  files: readonly ShownFile[],
): ApprovedCode[] {
  return files.flatMap(({ path, state }) =>
    [...storedTree(place, new Map([[path, state]])).values()].map((file) => ({ path, file })),
  );
}

/** Remembers suspects that the start is about to take in. */
export function addUnsettled(place: Place, suspects: readonly SuspectLine[]): void {
  if (suspects.length === 0) return;
  update(place, (record) => {
    const lines = [...record.unsettled, ...suspects].map(({ kind, path, code }) => {
      return [JSON.stringify([kind, path, code]), { kind, path, code }] as const;
    });
    return { ...record, unsettled: [...new Map(lines).values()] };
  });
}

/** Records that a person has approved these files, which settles the suspects that they were shown. */
export function addApprovedCode(
  place: Place,
  files: readonly ShownFile[],
  shown: readonly SuspectLine[],
): void {
  if (files.length === 0) return;
  update(place, ({ unsettled, approved }) => ({
    unsettled: unsettled.filter(
      ({ path, code }) => !shown.some((each) => each.path === path && each.code === code),
    ),
    approved: [...approved, ...files].slice(-MAX_APPROVED),
  }));
}

function update(place: Place, change: (record: SuspectRecord) => SuspectRecord): void {
  place.state.locked(() =>
    place.state.write(fileOf(place), FORMAT, change(readSuspectRecord(place))),
  );
}

function fileOf({ repoDir }: Place): string {
  return `${repoDir}/suspect-code.json`;
}
