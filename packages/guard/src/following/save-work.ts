import type { Stats } from "node:fs";
import { isCache } from "@pawl/core";
import { isToolCache, readUncommitted } from "@pawl/git";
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

/** Saves the uncommitted files for `pawl restore`, unless they are as they were last saved. */
export function saveWork(
  project: Project,
  session: string,
  work = listWork(project),
): SavedWork | undefined {
  if (work.length === 0) return undefined;
  return project.state.locked(() => {
    const last = readSavedWork(project);
    const at = Date.now();
    const files = capture(project, work, last);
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

/** The smallest files go first, as they are the likeliest to be written by hand. */
function capture(
  { root, store }: Project,
  work: readonly WorkFile[],
  last: SavedWork | undefined,
): SavedFile[] {
  const known = new Map(last?.files.map((file) => [file.path, file]));
  let bytes = 0;
  return work
    .toSorted((a, b) => a.stats.size - b.stats.size)
    .slice(0, MAX_FILES)
    .flatMap(({ path, stats }) => {
      bytes += stats.size;
      if (stats.size > MAX_FILE_BYTES || bytes > MAX_BYTES) return [];
      const [stamp, old] = [stampOf(stats), known.get(path)];
      const isUnchanged = old?.stamp === stamp && stats.ctimeMs < (last?.at ?? 0) - SETTLED_MS;
      const state = isUnchanged ? old.state : captureFile(`${root}/${path}`, store, stats);
      return state === undefined || state.kind === "other" ? [] : { path, stamp, state };
    });
}

function filesOf(files: readonly SavedFile[]): Files {
  return new Map(files.map(({ path, state }) => [path, state]));
}
