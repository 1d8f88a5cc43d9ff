import { once } from "@pawl/core";
import { type CommitChanges, listStashes, queryGit, readCommits } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { type FoundFile, type FoundWork, markOf } from "../records/found-work.js";
import { holdsMost, linesAdded, linesFound, linesInGit, linesOnDisk, without } from "./lines.js";

/** Follows others' work that has changed its place while the session ran. Names are the worktree's. */
export interface MovedWork {
  /** Whether these lines of a file hold work from a file that was moved, or a commit or stash that is gone. */
  isIn(name: string, lines: () => readonly string[]): boolean;
  /** Whether this is a found file under a new name, while the old name has its work too, as after `sed -i.bak`. */
  isBackup(name: string): boolean;
}

// Each costs a call of git.
const MAX_FOLLOWED = 100;
// Fewer lines could stand in another file by chance.
const MIN_MOVED_LINES = 3;
const BACKUP_SUFFIX = /(?:\.\w+|~|-e)$/;

/**
 * @param isOwn Tells the session's own commits.
 * @param isTakenIn Tells the found files whose work is in a commit or a stash.
 */
export function followMovedWork(
  project: Project,
  found: FoundWork,
  isOwn: (commit: CommitChanges) => boolean,
  isTakenIn: (name: string) => boolean,
): MovedWork {
  const { root } = project;
  const markAt = (name: string): string => markOf(statOf(`${root}/${name}`));
  const workIn = (file: FoundFile): string[] =>
    without(linesFound(project, file) ?? [], linesInGit(root, `HEAD:${file.path}`));
  const isInPlace = (file: FoundFile, work: readonly string[]): boolean =>
    holdsMost(linesOnDisk(`${root}/${file.path}`), work);
  const moved = once(() =>
    found.files
      .filter(({ path, mark }) => markAt(path) !== mark && !isTakenIn(path))
      .slice(0, MAX_FOLLOWED)
      .map((file) => ({ file, work: workIn(file) }))
      .filter(({ file, work }) => work.length >= MIN_MOVED_LINES && !isInPlace(file, work)),
  );
  const byPath = once(() => new Map(found.files.map((file) => [file.path, file])));
  const undone = once(() =>
    readUndone(root, found)
      .filter((commit) => !isOwn(commit))
      .flatMap(({ changes }) => changes),
  );

  return {
    isIn(name, lines) {
      const changes = undone()
        .filter(({ path }) => path === name)
        .slice(-MAX_FOLLOWED);
      if (changes.length === 0 && moved().length === 0) return false;
      const text = lines();
      const works = [
        ...moved().map(({ work }) => work),
        ...changes.map((change) => linesAdded(root, change)),
      ].filter((work) => holdsMost(text, work));
      if (works.length === 0) return false;
      const committed = linesInGit(root, `HEAD:${name}`);
      return works.some((work) => holdsMost(text, without(work, committed)));
    },
    isBackup(name) {
      const file = byPath().get(name.replace(BACKUP_SUFFIX, ""));
      if (file === undefined || markAt(name) !== file.mark) return false;
      return markAt(file.path) !== file.mark && isInPlace(file, workIn(file));
    },
  };
}

/** The commits and stashes that the session found, and that nothing leads to any more. */
function readUndone(root: string, { commits, tips = [] }: FoundWork): CommitChanges[] {
  const refs = queryGit(["for-each-ref", "--format=%(objectname)"], root)?.split("\n") ?? [];
  const staying = ["HEAD", ...refs.filter(Boolean), ...listStashes(root)];
  const known = [...commits, ...tips].filter((id) => !staying.includes(id));
  return known.length === 0 ? [] : readCommits(root, [...known, ...staying.map((id) => `^${id}`)]);
}
