import {
  captureFile,
  compareFiles,
  type FileChange,
  type FileState,
  type Scope,
  type Snapshot,
  takeSnapshot,
  withUpdates,
} from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import { headCommit } from "../project/git-records.js";
import type { Layout } from "../project/layout.js";
import type { Place } from "../project/place.js";
import { type Project, withLayout } from "../project/project.js";
import { transientHook } from "../pushes/hooks-folder.js";

/** What Repair compares with. There is one for each worktree, shared by all calls and sessions. */
export interface Baseline {
  /** The watched files as they were last seen. */
  readonly snapshot: Snapshot;
  /** For files whose change has not been judged yet, what they were before it. */
  readonly owed: ReadonlyMap<string, FileState | undefined>;
  /** The commit that was checked out before any change that is yet to be judged. */
  readonly head: string | undefined;
  /** The freeze whose patterns decided what is watched. */
  readonly digest: string;
  readonly layout: Layout;
}

type FileRow = readonly [
  path: string,
  kind: FileState["kind"],
  content: string,
  mode: number,
  stamp: string,
];
type FolderRow = readonly [path: string, reach: "open" | "passage" | "none", stamp: string];

// Rows, not objects: with 100,000 files, parsing this is a large part of a hook's time.
interface StoredBaseline {
  readonly files: readonly FileRow[];
  readonly folders: readonly FolderRow[];
  readonly owed: readonly (readonly [string, FileState | null])[];
  readonly head: string | undefined;
  readonly digest: string;
  readonly layout: Layout;
}

const FORMAT: StoredFormat<StoredBaseline> = {
  version: 1,
  isValid: ({ files, folders, owed, layout }) =>
    [files, folders, owed, layout?.own].every(Array.isArray),
  fix: "A person must check the protected files, then run `pawl freeze`.",
};

/** Takes the watched files as they now are. Whatever changed between calls was a person's doing. */
export function retakeBaseline(project: Project): void {
  const previous = readBaseline(project);
  const { snapshot, layout } = lookAfresh(project, previous);
  const owed = new Map(previous?.owed);
  if (previous !== undefined && owed.size > 0) {
    for (const { path } of compareFiles(previous.snapshot.files, snapshot.files)) owed.delete(path);
  }
  const head = owed.size > 0 ? previous?.head : headCommit(project);
  if (snapshot !== previous?.snapshot || head !== previous.head) {
    writeBaseline(project, { snapshot, owed, head, layout, digest: project.freeze.digest });
  }
}

/** The layout is read again only when something has changed, as no link can move otherwise. */
function lookAfresh(
  project: Project,
  previous: Baseline | undefined,
): Pick<Baseline, "snapshot" | "layout"> {
  const { layout } = project.paths;
  if (previous !== undefined && `${previous.layout.clients}` === `${layout.clients}`) {
    const snapshot = rescan(withLayout(project, previous.layout), previous);
    const isSame =
      snapshot === previous.snapshot || JSON.stringify(layout) === JSON.stringify(previous.layout);
    if (isSame) return { snapshot, layout: previous.layout };
  }
  return { snapshot: scanAll(project, previous?.snapshot.files), layout };
}

function scanAll(project: Project, seen: Snapshot["files"] | undefined): Snapshot {
  return takeSnapshot(project.root, watchedScope(project), project.store, undefined, seen);
}

function watchedScope(project: Project): Scope {
  return { ...project.paths.watched(), transient: transientHook(project) };
}

/** Looks at the watched files, as cheaply as the baseline allows. */
export function rescan(project: Project, { snapshot, digest }: Baseline): Snapshot {
  if (digest !== project.freeze.digest) return scanAll(project, snapshot.files);
  return takeSnapshot(project.root, watchedScope(project), project.store, snapshot);
}

/** A snapshot once these changes are undone. The restored files have no stamp, so they are read again. */
export function asRestored(snapshot: Snapshot, undone: readonly FileChange[]): Snapshot {
  const updates = new Map(
    undone.map(({ path, before }) => [path, before && { ...before, stamp: undefined }]),
  );
  return { ...snapshot, files: withUpdates(snapshot.files, updates) };
}

/** Adds files that have just been frozen, so that a call that is open is not taken to have made them. */
export function admitToBaseline(place: Place, paths: readonly string[]): void {
  const baseline = paths.length > 0 ? readBaseline(place) : undefined;
  if (baseline === undefined) return;
  const { snapshot } = baseline;
  const fresh = paths.filter((path) => !snapshot.files.has(path));
  const states = fresh.map(
    (path) => [path, captureFile(`${place.root}/${path}`, place.store)] as const,
  );
  const files = withUpdates(snapshot.files, new Map(states));
  writeBaseline(place, { ...baseline, snapshot: { ...snapshot, files } });
}

/** Forgets files that Pawl itself has removed, so that no open call is taken to have deleted them. */
export function dropFromBaseline(place: Place, paths: readonly string[]): void {
  const baseline = paths.length > 0 ? readBaseline(place) : undefined;
  if (baseline === undefined) return;
  const { snapshot } = baseline;
  const files = withUpdates(snapshot.files, new Map(paths.map((path) => [path, undefined])));
  const owed = new Map([...baseline.owed].filter(([path]) => !paths.includes(path)));
  writeBaseline(place, { ...baseline, owed, snapshot: { ...snapshot, files } });
}

/** Whether a baseline has been taken. It is not read, as it can be large. */
export function hasBaseline({ state, dir }: Place): boolean {
  return state.list(dir).includes("baseline.json");
}

/** The worktree's baseline, if one has been taken. */
export function readBaseline({ state, dir }: Place): Baseline | undefined {
  const stored = state.read(`${dir}/baseline.json`, FORMAT);
  if (stored === undefined) return undefined;
  const files = new Map<string, FileState & { stamp: string }>();
  for (const row of stored.files) {
    files.set(row[0], { kind: row[1], content: row[2], mode: row[3], stamp: row[4] });
  }
  const folders = new Map(stored.folders.map(([path, reach, stamp]) => [path, { reach, stamp }]));
  const owed = new Map(stored.owed.map(([path, before]) => [path, before ?? undefined]));
  const { head, digest, layout } = stored;
  return { snapshot: { files, folders }, owed, head, digest, layout };
}

/** Replaces the worktree's baseline. */
export function writeBaseline({ state, dir }: Place, baseline: Baseline): void {
  const { snapshot, owed, head, digest, layout } = baseline;
  state.write(`${dir}/baseline.json`, FORMAT, {
    files: Array.from(snapshot.files, ([path, file]) => {
      return [path, file.kind, file.content, file.mode, file.stamp ?? ""] as const;
    }),
    folders: Array.from(
      snapshot.folders,
      ([path, { reach, stamp }]) => [path, reach, stamp ?? ""] as const,
    ),
    owed: Array.from(owed, ([path, before]) => [path, before ?? null] as const),
    head,
    digest,
    layout: { ...layout },
  });
}

/**
 * Starts the baseline afresh, damaged or not, because a person has vouched for the files as they are.
 *
 * @param seen Files that have just been read, which need not be read again.
 */
export function resetBaseline(project: Project, seen?: Snapshot["files"]): void {
  writeBaseline(project, {
    snapshot: scanAll(project, seen),
    owed: new Map(),
    head: headCommit(project),
    layout: project.paths.layout,
    digest: project.freeze.digest,
  });
}
