import type { Loss } from "@pawl/core";
import {
  changesInCommits,
  diffTrees,
  findCommit,
  listStashes,
  mergeBase,
  queryGit,
  type Repository,
  readCommits,
  readGitState,
  readUncommitted,
  runGit,
  type TreeChange,
  treeFileAt,
} from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Authorship } from "./authorship.js";

/** A repository in which a call has git forget something. */
interface Site {
  readonly repo: Repository;
  readonly author: Authorship;
}

/** A ref that goes, and the revisions that the call keeps in its place. */
export interface DroppedRef {
  readonly ref: string;
  readonly keeps?: readonly string[] | undefined;
}

// More than this are not compared with other branches, and count as lost.
const MAX_COMPARED = 200;

/** The commits that only these refs lead to, unless the session made them or their work has landed. */
export function lostWithRefs(
  repo: Repository,
  dropped: readonly DroppedRef[],
  author: Authorship,
): Loss[] {
  const { head, defaultBranch } = readGitState(repo);
  const current = head.kind === "branch" ? `refs/heads/${head.name}` : "HEAD";
  const refs = dropped.map(({ ref, keeps = [] }) => ({
    ref: ref === "HEAD" ? current : ref,
    keeps,
  }));
  const listing = queryGit(["for-each-ref", "--format=%(refname) %(symref)"], repo.root) ?? "";
  const staying = [...listing.matchAll(/^(\S+) $/gm)]
    .map(([, name = ""]) => name)
    .filter((name) => name !== "refs/stash" && !refs.some(({ ref }) => ref === name));
  const trunks = [
    current,
    ...(defaultBranch ? [`refs/remotes/${defaultBranch.remote}/${defaultBranch.branch}`] : []),
    "refs/heads/main",
    "refs/heads/master",
  ].filter((name) => staying.includes(name));

  return refs.flatMap(({ ref, keeps }): Loss[] => {
    const commits = listCommits(repo.root, [
      ref,
      ...[...staying, ...keeps].map((name) => `^${name}`),
    ]);
    const count = commits.filter((id) => !isOwn({ repo, author }, id)).length;
    if (count === 0) return [];
    const hasLanded =
      commits.length <= MAX_COMPARED &&
      [...keeps, ...trunks].some((trunk) => landedIn(repo.root, ref, trunk));
    return hasLanded
      ? []
      : [{ kind: "commits", of: ref.replace(/^refs\/(?:heads|remotes)\//, ""), count }];
  });
}

/** The commits and stashes that go with a repository's own folder: those that no remote has. */
export function lostWithRepository(repo: Repository, name: string, author: Authorship): Loss[] {
  const unpushed =
    queryGit(["rev-list", "--branches", "--not", "--remotes", "--"], repo.root) ?? "";
  const count = [...unpushed.split("\n").filter(Boolean), ...listStashes(repo.root)].filter(
    (id) => !author.madeCommit(repo.root, id),
  ).length;
  return count === 0 ? [] : [{ kind: "commits", of: name, count }];
}

/** The stashes, of one or all, that hold somebody else's work which is not on disk too. */
export function lostStashes(
  repo: Repository,
  name: string | undefined,
  author: Authorship,
): Loss[] {
  const chosen = name === undefined ? undefined : findCommit(repo.root, name);
  return listStashes(repo.root).flatMap((id, index): Loss[] => {
    const isDropped = name === undefined || id === chosen;
    return isDropped && isStashNeeded({ repo, author }, id)
      ? [{ kind: "stash", name: `stash@{${index}}` }]
      : [];
  });
}

function isStashNeeded({ repo: { root }, author }: Site, id: string): boolean {
  // A stash is two or three commits: the files, the index, and any untracked files.
  const parts = readCommits(root, [id, `^${id}^1`]);
  if (author.madeCommit(root, id)) {
    // After a conflict, what it holds of others' work is back on disk in another form.
    const found = parts.flatMap((part) => author.foundIn(part.id));
    if (found.length === 0) return false;
    const uncommitted = new Set(readUncommitted(root).map(({ path }) => path));
    return !found.every((path) => uncommitted.has(path));
  }
  const stashed = new Map(
    parts.flatMap(({ changes }) => changes.map(({ path, after }) => [path, after])),
  );
  return [...stashed].some(([path, file]) => {
    const stats = statOf(`${root}/${path}`);
    return (
      file !== undefined &&
      (!stats || stats.isDirectory() || treeFileAt(`${root}/${path}`).id !== file.id)
    );
  });
}

function isOwn({ repo, author }: Site, id: string): boolean {
  return author.madeCommit(repo.root, id) && author.foundIn(id).length === 0;
}

/** Whether a trunk has a branch's work under other names, as after a squash or a rebase. */
function landedIn(root: string, ref: string, trunk: string): boolean {
  const base = mergeBase(root, ref, trunk);
  if (base === undefined) return false;
  const versions = new Set(changesInCommits(root, [trunk, `^${base}`]).map(versionOf));
  if (versions.size === 0) return false;
  if (diffTrees(root, base, ref).every((change) => versions.has(versionOf(change)))) return true;
  return queryGit(["cherry", "--end-of-options", trunk, ref], root)?.includes("+") === false;
}

function versionOf({ path, after }: TreeChange): string {
  return `${after?.id} ${path}`;
}

function listCommits(root: string, range: readonly string[]): string[] {
  const input = range.map((revision) => `${revision}\n`).join("");
  return `${runGit(["rev-list", "--ignore-missing", "--stdin"], root, { input })}`
    .split("\n")
    .filter(Boolean);
}
