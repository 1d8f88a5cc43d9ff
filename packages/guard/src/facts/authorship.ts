import { once } from "@pawl/core";
import { type CommitChanges, findRepository, listStashes, queryGit, readCommits } from "@pawl/git";
import { nameIn, statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import {
  type FileTimes,
  isMadeIn,
  isWrittenIn,
  readActivity,
  type Span,
  wasActive,
} from "../records/activity.js";
import { type FoundFile, type FoundWork, readFoundWork } from "../records/found-work.js";
import { linesOnDisk } from "./lines.js";
import { followMovedWork } from "./moved-work.js";

/** Tells a session's own work from that of others. Each part is read when it is first asked for. */
export interface Authorship {
  /** Whether it made this file or folder. */
  madeFile(path: string, times: FileTimes): boolean;
  /** Whether all that is uncommitted in this file is its own. */
  ownsChanges(path: string, times: FileTimes): boolean;
  /** Whether all that is not staged in this file is its own. */
  ownsUnstaged(path: string, times: FileTimes): boolean;
  /** Whether these lines of a file hold others' work that came from another file, a commit or a stash. */
  holdsMovedWork(path: string, lines: () => readonly string[]): boolean;
  /** Whether one of its calls could have run a program at this time. */
  wasRunning(time: number): boolean;
  /** Whether a commit or a stash has taken in the work that it found in this file of the worktree. */
  isTakenIn(name: string): boolean;
  /** Whether it made this commit of the repository at `root`. */
  madeCommit(root: string, id: string): boolean;
  /** The files, by their names in the worktree, in which a commit took in others' uncommitted work. */
  foundIn(id: string): readonly string[];
  /** The project's commits and stashes that are newer than the session. */
  newCommits(): readonly CommitChanges[];
}

/** With no session, as in a dry run, nothing is its own. */
export function readAuthorship(project: Project, session: string | undefined): Authorship {
  const found = once(() => (session === undefined ? undefined : readFoundWork(project, session)));
  const spans = once(() =>
    session === undefined ? [] : readActivity(project, session, { since: found()?.since }),
  );
  const commits = new Map<string, readonly CommitChanges[]>();
  const newCommits = (root = project.root): readonly CommitChanges[] => {
    const known = commits.get(root) ?? readNewCommits(root, found(), spans());
    commits.set(root, known);
    return known;
  };
  const foundPaths = once(() => new Set(found()?.files.map(({ path }) => path)));
  const holders = once(() => firstCommitsOf(found()?.files ?? [], newCommits()));
  const moved = once(() => {
    const work = found();
    const isOwn = ({ authoredAt }: CommitChanges): boolean => wasActive(spans(), authoredAt);
    return work && followMovedWork(project, work, isOwn, (name) => holders().has(name));
  });
  const holdsMovedWork: Authorship["holdsMovedWork"] = (path, lines) =>
    moved()?.isIn(nameIn(project, path), lines) === true;

  return {
    newCommits,
    holdsMovedWork,
    madeFile: (path, times) => isMadeIn(spans(), path, times),
    ownsChanges(path, times) {
      const name = nameIn(project, path);
      if (!isWrittenIn(spans(), path, times)) return moved()?.isBackup(name) === true;
      const isFound = foundPaths().has(name) && !holders().has(name);
      return !isFound && !holdsMovedWork(path, () => linesOnDisk(path));
    },
    ownsUnstaged(path, times) {
      const name = nameIn(project, path);
      const blob = found()?.files.find((file) => file.path === name)?.blob;
      return (
        blob !== undefined &&
        isWrittenIn(spans(), path, times) &&
        queryGit(["rev-parse", "--verify", "-q", `:0:${name}`], project.root)?.trim() === blob
      );
    },
    wasRunning: (time) => wasActive(spans(), time),
    isTakenIn: (name) => holders().has(name),
    madeCommit(root, id) {
      const at = newCommits(root).find((commit) => commit.id === id)?.authoredAt;
      // Git keeps whole seconds. The object's own file, until it is packed, tells the time better.
      const file = `${findRepository(root)?.commonDir}/objects/${id.slice(0, 2)}/${id.slice(2)}`;
      return (
        at !== undefined &&
        [at, statOf(file)?.mtimeMs ?? at].every((time) => wasActive(spans(), time))
      );
    },
    foundIn: (id) => [...holders()].flatMap(([path, holder]) => (holder === id ? path : [])),
  };
}

function readNewCommits(
  root: string,
  found: FoundWork | undefined,
  spans: readonly Span[],
): CommitChanges[] {
  if (found === undefined && spans.length === 0) return [];
  const refs = queryGit(
    ["for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"],
    root,
  );
  const tips = ["HEAD", ...(refs?.split("\n").filter(Boolean) ?? []), ...listStashes(root)];
  const earlier = (found?.commits ?? []).map((id) => `^${id}`);
  const since = spans.reduce(
    (first, { from }) => Math.min(first, from),
    found ? Date.parse(found.since) : Infinity,
  );
  return readCommits(root, [...tips, ...earlier], since);
}

/** For each file that was found, the first commit or stash that has taken it in since. */
function firstCommitsOf(
  files: readonly FoundFile[],
  commits: readonly CommitChanges[],
): Map<string, string> {
  const foundAt = new Map(files.map(({ path, at }) => [path, at]));
  const first = new Map<string, string>();
  for (const { id, authoredAt, changes } of commits) {
    for (const { path } of changes) {
      if (authoredAt + 1000 > (foundAt.get(path) ?? Infinity) && !first.has(path))
        first.set(path, id);
    }
  }
  return first;
}
