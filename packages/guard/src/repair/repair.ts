import { isSnapshotFile, pathsInSubjects, type Subject } from "@pawl/core";
import { readGitState } from "@pawl/git";
import {
  amendFreeze,
  compareFiles,
  describeChanges,
  type FileChange,
  type FileState,
  isSameFile,
  readFreeze,
  restoreFiles,
  type SetAside,
} from "@pawl/oracle";
import { LARGE_FILE_BYTES } from "@pawl/state";
import type { EntryOf } from "../entries.js";
import { nameIn } from "../project/disk.js";
import { headCommit } from "../project/git-records.js";
import { gitConfigFiles, isForeignEdit, withTargets } from "../project/own-files.js";
import { type Project, withLayout } from "../project/project.js";
import {
  asRestored,
  type Baseline,
  readBaseline,
  rescan,
  retakeBaseline,
  writeBaseline,
} from "./baseline.js";
import { keepsGuardedKeys, reapplyFreeKeys } from "./git-config.js";
import { explainedByGit } from "./git-moves.js";

/** What a person has consented to, as the subjects of findings. */
export interface Consents {
  /** For the calls that have just run. */
  readonly given: readonly Subject[];
  /** For calls that are still open, and may yet be refused. */
  readonly pending: readonly Subject[];
  /** Is handed the changes to reviewed files, which are judged by their content and not here. */
  readonly review?: (changes: readonly FileChange[], oldHead: string | undefined) => void;
}

/**
 * Compares the watched files with the baseline, and puts back what no one consented to.
 * Call it under the lock.
 */
export function repair(current: Project, consents: Consents): SetAside | undefined {
  const baseline = readBaseline(current);
  if (baseline === undefined) {
    // Pawl was set up anew during the call, and a person vouched for the files as they then were.
    retakeBaseline(current);
    return undefined;
  }
  const project = withLayout(current, baseline.layout);
  const snapshot = rescan(project, baseline);
  if (snapshot === baseline.snapshot && baseline.owed.size === 0) return undefined;

  const seen = changesSince(baseline, snapshot.files);
  const reviewed = new Set(seen.filter(({ path }) => isOnlyReviewed(project, path)));
  if (reviewed.size > 0) consents.review?.([...reviewed], baseline.head);
  const changes = seen.filter((change) => !reviewed.has(change));
  const { approved, waiting, offences } = sortChanges(project, changes, consents, baseline.head);
  const setAside = offences.length > 0 ? putBack(project, offences) : undefined;
  const digest = takeIntoFreeze(project, approved);
  const head = waiting.length > 0 ? baseline.head : headCommit(project);
  // With all of it undone the baseline is true again, and a large one is slow to write.
  const isUndone = offences.length === seen.length && baseline.owed.size === 0;
  if (setAside && isUndone && head === baseline.head && digest === baseline.digest) return setAside;
  writeBaseline(project, {
    snapshot: asRestored(snapshot, offences),
    owed: new Map(waiting.map(({ path, before }) => [path, before])),
    head,
    digest,
    layout: baseline.layout,
  });
  return setAside;
}

/** Notes in the journal what was put back, and where it is saved. */
export function recordRepair(
  { journal }: Project,
  { id, folder, changes }: SetAside,
  cause: Pick<EntryOf<"repair">, "session" | "sessions" | "callIds" | "rule">,
): void {
  journal.append({
    type: "repair",
    ...cause,
    setAside: id,
    folder,
    changes: describeChanges(changes),
  });
}

/** The guarded files whose repair still waits for a merge or rebase, and that git does not explain. */
export function postponedRepairs(project: Project): string[] {
  if (!gitIsBusy(project)) return [];
  const baseline = readBaseline(project);
  if (baseline === undefined) return [];
  const changes = changesSince(baseline, baseline.snapshot.files);
  const explained = new Set(explainedByGit(project, changes, baseline.head));
  return changes.filter((change) => !explained.has(change)).map(({ path }) => path);
}

/** Updates the freeze with changes that a person approved, and gives its digest. */
export function takeIntoFreeze(project: Project, approved: readonly FileChange[]): string {
  const frozen = approved.filter(({ path }) => project.paths.frozen.includes(path));
  if (frozen.length === 0) return project.freeze.digest;
  const { digest } = amendFreeze(project, readFreeze(project) ?? project.freeze, frozen);
  project.journal.append({ type: "amend", digest, changes: describeChanges(frozen) });
  return digest;
}

function changesSince(baseline: Baseline, now: ReadonlyMap<string, FileState>): FileChange[] {
  const fresh = compareFiles(baseline.snapshot.files, now).filter(
    ({ path }) => !baseline.owed.has(path),
  );
  const owed = Array.from(baseline.owed, ([path, before]) => ({
    path,
    before,
    after: now.get(path),
  }));
  return [...fresh, ...owed.filter(({ before, after }) => !isSameFile(before, after))];
}

function sortChanges(
  project: Project,
  changes: readonly FileChange[],
  consents: Consents,
  oldHead: string | undefined,
): Record<"approved" | "waiting" | "offences", FileChange[]> {
  const isGiven = coveredBy(project, consents.given);
  const approved = changes.filter(isGiven);
  const suspect = changes.filter((change) => !isGiven(change) && !isRoutine(project, change));
  if (suspect.length === 0) return { approved, waiting: [], offences: [] };

  // Git leaves files half-way during a merge or rebase. The guard's own files cannot wait for that.
  const isBusy = gitIsBusy(project);
  const isPending = coveredBy(project, consents.pending);
  const waits = (change: FileChange): boolean =>
    isPending(change) || (isBusy && !isOwn(project, change.path));

  const due = suspect.filter((change) => !waits(change));
  const explained = new Set(explainedByGit(project, due, oldHead));
  const offences = due.filter((change) => !explained.has(change));
  return { approved, waiting: suspect.filter(waits), offences };
}

function gitIsBusy({ repo, host }: Project): boolean {
  const { inProgress } = readGitState(repo, host.env);
  return inProgress !== undefined && inProgress !== "bisect";
}

function isOnlyReviewed({ paths }: Project, path: string): boolean {
  const { guarded, includes } = paths.watched();
  return !path.startsWith("/") && !guarded(path) && includes(path);
}

function isOwn(project: Project, path: string): boolean {
  return project.paths.own.files.has(path.startsWith("/") ? nameIn(project, path) : path);
}

/** Tells whether a change is among those that some subjects stand for. */
function coveredBy(
  project: Project,
  subjects: readonly Subject[],
): (change: FileChange) => boolean {
  const named = pathsInSubjects(subjects);
  const files = new Set(named);
  const folders = named.filter((path) => path.endsWith("/"));
  const kinds = new Set(subjects.map(({ kind }) => kind));
  return ({ path }) => {
    if (isOwn(project, path)) return kinds.has("git-config") && isGitConfig(project, path);
    if (project.paths.holdout.has(path)) return false;
    if (kinds.has("update-snapshots") && isSnapshotFile(path)) return true;
    return files.has(path.normalize()) || folders.some((folder) => path.startsWith(folder));
  };
}

/** Git and the clients rewrite their own settings in the course of ordinary work. */
function isRoutine(project: Project, change: FileChange): boolean {
  const { path, before, after } = change;
  if (before === undefined && path.startsWith(".husky/_/")) return true;
  if (path === "gate.yaml" && isAnotherToolsFile(project, change)) return true;
  if ((after ?? before)?.kind !== "file" || !isOwn(project, path)) return false;
  if (after?.kind === "file" && project.store.sizeOf(after.content) > LARGE_FILE_BYTES)
    return false;
  if (isGitConfig(project, path)) return keepsGuardedKeys(project, ...texts(project, change));
  const client = project.host.clients?.find(({ files }) =>
    withTargets(files(project.root, project.host.env)).some(
      (file) => nameIn(project, file) === path,
    ),
  );
  const isReadable = after === undefined || (after.mode & 0o400) !== 0;
  return isReadable && client?.isRoutineChange(...texts(project, change)) === true;
}

function isAnotherToolsFile(project: Project, change: FileChange): boolean {
  const { frozen, denylist } = project.paths;
  if (frozen.includes(change.path) || denylist.has(change.path)) return false;
  const isPlain = [change.before, change.after].every((state) => !state || state.kind === "file");
  return isPlain && isForeignEdit(project.config, ...texts(project, change));
}

function putBack(project: Project, offences: readonly FileChange[]): SetAside {
  const setAside = restoreFiles(project, offences);
  for (const change of offences.filter(({ path }) => isGitConfig(project, path))) {
    reapplyFreeKeys(project, change.path, ...texts(project, change));
  }
  return setAside;
}

function isGitConfig(project: Project, path: string): boolean {
  return gitConfigFiles(project).includes(path);
}

function texts({ store }: Project, change: FileChange): [string | undefined, string | undefined] {
  const read = (state?: FileState): string | undefined =>
    state?.kind === "file" && store.sizeOf(state.content) <= LARGE_FILE_BYTES
      ? store.readText(state.content)
      : undefined;
  return [read(change.before), read(change.after)];
}
