import { basename } from "node:path";
import { readTextIfAny } from "@pawl/git";
import { bytesOlderThan, trimJournal } from "@pawl/journal";
import { removeFolder, standInsOf } from "@pawl/sandbox";
import { isLocked, namesIn, sizeOnDisk, statIfAny, tryLock } from "@pawl/state";
import type { Place } from "../project/place.js";
import { worktreeDirsOf } from "./disk-use.js";
import { pruneState } from "./prune.js";
import { runFoldersIn } from "./rebuildable.js";

/** Something that has no other copy, and that only a person may remove. */
export interface OldWork {
  /** Changes that Repair undid, uncommitted work that was saved, the runs on one branch, or history. */
  readonly kind: "set-aside" | "saved" | "run" | "journal";
  readonly name: string;
  readonly path: string;
  /** When it last changed, as an ISO time. For the journal, the time before which its entries go. */
  readonly at: string;
  /** The files that it holds, or a run's branch. */
  readonly holds: readonly string[];
  readonly bytes: number;
}

interface Recorded {
  readonly at?: string;
  readonly unreviewed?: boolean;
  readonly branch?: string;
  readonly changes?: readonly { path: string; after?: { kind: string; content: string } }[];
}

// The day's spending and the open sessions are read from the journal.
const MIN_JOURNAL_MS = 2 * 24 * 60 * 60_000;

/** What a repository and its worktrees have kept since before a time, the oldest first. */
export function findOldWork(place: Place, before: Date, { journal = false } = {}): OldWork[] {
  const setAside = worktreeDirsOf(place).flatMap((dir) => {
    // A worktree's records name its latest save, which a session may still be told to restore.
    const records = ["saved-work", "found-work"]
      .map((name) => readTextIfAny(`${dir}/${name}.json`))
      .join();
    return namesIn(`${dir}/set-aside`)
      .filter((id) => !records.includes(`"${id}"`))
      .map((id) => `${dir}/set-aside/${id}`);
  });
  const runs = runFoldersIn(place.repoDir).filter(({ lock }) => !isLocked(lock));
  return [
    ...setAside.flatMap((path) => describe(place, path, "changes.json", before)),
    ...runs.flatMap(({ path }) => describe(place, path, "run.json", before)),
    ...(journal ? describeJournal(place, before) : []),
  ].sort((a, b) => a.at.localeCompare(b.at));
}

/** Removes what `findOldWork` found, and gives what went. A run that has been taken up again stays. */
export function removeOldWork(place: Place, found: readonly OldWork[]): OldWork[] {
  const removed = found.filter(({ kind, path, at }) => {
    if (kind !== "run") {
      place.state.locked(() =>
        kind === "journal" ? trimJournal(path, new Date(at)) : removeFolder(path),
      );
      return true;
    }
    const release = tryLock(`${path}/lock`);
    const isAsFound = release !== undefined && changedAt(path, "run.json") === at;
    if (isAsFound)
      for (const each of [...standInsOf(`${path}/workspace`), path]) removeFolder(each);
    release?.();
    return isAsFound;
  });
  pruneState(place);
  return removed;
}

function describe({ repoDir }: Place, path: string, file: string, before: Date): OldWork[] {
  const record = readLoosely(`${path}/${file}`);
  const at = record.at ?? changedAt(path, file);
  if (!(new Date(at) < before)) return [];
  const { changes = [], branch, unreviewed } = record;
  const kind = file === "run.json" ? "run" : unreviewed ? "saved" : "set-aside";
  const objects = changes.flatMap(({ after }) =>
    after?.kind === "file" ? `${repoDir}/objects/${after.content}` : [],
  );
  const bytes = sizeOnDisk([path, ...objects, ...standInsOf(`${path}/workspace`)]);
  const holds = branch === undefined ? changes.map((change) => change.path) : [branch];
  return [{ kind, name: basename(path), path, at, holds, bytes }];
}

function describeJournal({ repoDir }: Place, before: Date): OldWork[] {
  const path = `${repoDir}/journal.jsonl`;
  const time = new Date(Math.min(before.getTime(), Date.now() - MIN_JOURNAL_MS));
  const bytes = bytesOlderThan(path, time);
  if (bytes === 0) return [];
  return [
    { kind: "journal", name: basename(path), path, at: time.toISOString(), holds: [], bytes },
  ];
}

function changedAt(folder: string, file: string): string {
  return ((statIfAny(`${folder}/${file}`) ?? statIfAny(folder))?.mtime ?? new Date()).toISOString();
}

/** A damaged record is still a person's to remove. */
function readLoosely(file: string): Recorded {
  try {
    return JSON.parse(readTextIfAny(file) ?? "{}");
  } catch {
    return {};
  }
}
