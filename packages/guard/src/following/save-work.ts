import type { Stats } from "node:fs";
import { dirname, extname } from "node:path";
import { isByProduct, isCache } from "@pawl/core";
import { isToolCache, queryGit, readUncommitted, splitEntries } from "@pawl/git";
import {
  captureFile,
  compareFiles,
  type FileState,
  type Files,
  recordSetAside,
} from "@pawl/oracle";
import { type StoredFormat, stampOf } from "@pawl/state";
import { statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";

/** The uncommitted files of a worktree, as they were last saved. */
export interface SavedWork {
  readonly id: string;
  readonly at: number;
  readonly files: readonly SavedFile[];
}

interface SavedFile {
  readonly path: string;
  readonly stamp: string;
  readonly state: FileState;
}

/** An uncommitted file that is on disk. */
export interface WorkFile {
  readonly path: string;
  readonly stats: Stats;
}

const FORMAT: StoredFormat<SavedWork> = {
  version: 1,
  isValid: ({ files }) => Array.isArray(files),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};

// Past these it is data or a build's output, and copying it would hold up the turn.
const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_BYTES = 256 * 1024 * 1024;
const MAX_FILES = 5_000;
const LARGE_BYTES = 1024 * 1024;
// A file changed this recently could change again within one tick of a coarse disk clock.
const SETTLED_MS = 2_000;

/** The worktree's latest save, if it has had one. */
export function readSavedWork({ state, dir }: Place): SavedWork | undefined {
  return state.read(`${dir}/saved-work.json`, FORMAT);
}

/** The uncommitted files that are worth saving. The freeze has the held-out ones. */
export function listWork({ root, paths }: Project): WorkFile[] {
  return readUncommitted(root).flatMap(({ path, state }) => {
    const isLeftOut =
      paths.holdout.has(path) || isToolCache(path) || (state === "untracked" && isCache(path));
    const stats = isLeftOut ? undefined : statOf(`${root}/${path}`);
    return stats === undefined || stats.isDirectory() ? [] : { path, stats };
  });
}

/**
 * As many files as one save takes, the likeliest to be written by hand first: the small before the
 * large, and those among tracked files before those in a crowded folder that git does not know.
 */
export function chooseWork({ root }: Project, work: readonly WorkFile[]): WorkFile[] {
  const bySize = work.toSorted((a, b) => a.stats.size - b.stats.size);
  if (work.length <= MAX_FILES) return bySize;
  const listing = ["ls-files", "-z", "--others", "--exclude-standard", "--directory"];
  const unknown = new Set(splitEntries(queryGit(listing, root)));
  const groups = new Map<string, WorkFile[]>();
  for (const file of bySize) {
    let end = file.path.indexOf("/") + 1;
    while (end > 0 && !unknown.has(file.path.slice(0, end))) end = file.path.indexOf("/", end) + 1;
    // A loose file counts with the others of its kind that lie beside it.
    const key = end > 0 ? file.path.slice(0, end) : `${dirname(file.path)}/*${extname(file.path)}`;
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  return [...groups.values()]
    .sort((a, b) => a.length - b.length)
    .flat()
    .slice(0, MAX_FILES);
}

/**
 * Saves the uncommitted files for `pawl restore`, unless they are as they were last saved.
 *
 * @param work As `chooseWork` gives it.
 * @param isRoutine Tells a file that programs write in every turn. If it is large, one copy will do.
 */
export function saveWork(
  project: Project,
  session: string,
  work = chooseWork(project, listWork(project)),
  isRoutine: (file: WorkFile) => boolean = () => false,
): SavedWork | undefined {
  if (work.length === 0) return undefined;
  return project.state.locked(() => {
    const last = readSavedWork(project);
    const at = Date.now();
    const files = capture(project, work, last, isRoutine);
    const [before, now] = [filesOf(last?.files ?? []), filesOf(files)];
    const isSame = last !== undefined && compareFiles(before, now).length === 0;
    const id = isSame
      ? last.id
      : recordSetAside(project, compareFiles(new Map(), now), { unreviewed: true }).id;
    project.state.write(`${project.dir}/saved-work.json`, FORMAT, { id, at, files });
    if (!isSame) project.journal.append({ type: "session-saved", session, setAside: id });
    return { id, at, files };
  });
}

function capture(
  { root, store }: Project,
  work: readonly WorkFile[],
  last: SavedWork | undefined,
  isRoutine: (file: WorkFile) => boolean,
): SavedFile[] {
  const known = new Map(last?.files.map((file) => [file.path, file]));
  let bytes = 0;
  return work.flatMap(({ path, stats }) => {
    if (stats.size > MAX_FILE_BYTES || bytes + stats.size > MAX_BYTES) return [];
    bytes += stats.size;
    const [stamp, old] = [stampOf(stats), known.get(path)];
    if (old && stats.size > LARGE_BYTES && (isByProduct(path) || isRoutine({ path, stats })))
      return old;
    const isUnchanged = old?.stamp === stamp && stats.ctimeMs < (last?.at ?? 0) - SETTLED_MS;
    const state = isUnchanged ? old.state : captureFile(`${root}/${path}`, store, stats);
    return state === undefined || state.kind === "other" ? [] : { path, stamp, state };
  });
}

function filesOf(files: readonly SavedFile[]): Files {
  return new Map(files.map(({ path, state }) => [path, state]));
}
