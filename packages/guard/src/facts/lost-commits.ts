import { type Loss, once } from "@pawl/core";
import {
  changesInCommits,
  diffTrees,
  findCommit,
  hashWorkFiles,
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
import { holdsMost, linesAdded, linesInGit, linesOnDisk } from "./lines.js";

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

/** A commit, with what a rebase leaves of it as it was. */
interface Signed {
  readonly id: string;
  readonly signature: string;
  /** It was committed while one of the session's calls ran. */
  readonly isCopy: boolean;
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
    const kept = [...staying, ...keeps];
    const commits = listCommits(repo.root, [ref, ...kept.map((name) => `^${name}`)]);
    const others = commits.filter((id) => !isOwn({ repo, author }, id));
    const count = withoutRewritten({ repo, author }, others, kept).length;
    if (count === 0) return [];
    const hasLanded =
      commits.length <= MAX_COMPARED &&
      [...keeps, ...trunks].some((trunk) => landedIn(repo.root, ref, trunk));
    return hasLanded
      ? []
      : [{ kind: "commits", of: ref.replace(/^refs\/(?:heads|remotes|tags)\//, ""), count }];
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
  const isMadeHere = author.madeCommit(root, id);
  const found = new Set(parts.flatMap((part) => author.foundIn(part.id)));
  const stashed = new Map(
    parts.flatMap(({ changes }) => changes.map((change) => [change.path, change])),
  );
  const changes = [...stashed.values()].filter(
    ({ path, after }) =>
      !isMadeHere ||
      found.has(path) ||
      author.holdsMovedWork(`${root}/${path}`, () => linesInGit(root, after?.id)),
  );
  const blobs = hashWorkFiles(
    root,
    changes.map(({ path }) => path),
  );
  const uncommitted = once(() => new Set(readUncommitted(root).map(({ path }) => path)));
  return changes.some((change) => {
    const { path, after } = change;
    if (after === undefined) return false;
    const stats = statOf(`${root}/${path}`);
    if (!stats || stats.isDirectory()) return true;
    if (after.id === (blobs.get(path) ?? treeFileAt(`${root}/${path}`).id)) return false;
    if (!isMadeHere) return true;
    // After a conflict, or an edit since, the work is back on disk in another form.
    const added = linesAdded(root, change);
    if (added.length === 0) return !uncommitted().has(path);
    return !holdsMost(linesOnDisk(`${root}/${path}`), added);
  });
}

/**
 * Leaves out each commit that the session has copied by a rebase or a cherry-pick, and each such copy,
 * if the other of the two stays. A copy has the author, the time and the subject of its original.
 */
function withoutRewritten(
  { repo: { root }, author }: Site,
  ids: readonly string[],
  kept: readonly string[],
): readonly string[] {
  if (ids.length === 0 || ids.length > MAX_COMPARED) return ids;
  const read = (revisions: readonly string[], option: string): Signed[] => {
    const args = ["log", "--format=%H %ct %at %ae %s", option, "--ignore-missing", "--stdin"];
    const log = queryGit(args, root, { input: `${revisions.join("\n")}\n` }) ?? "";
    return [...log.matchAll(/^(\w+) (\d+) (.*)$/gm)].map(
      ([, id = "", seconds, signature = ""]) => ({
        id,
        signature,
        isCopy: author.wasRunning(Number(seconds) * 1000),
      }),
    );
  };
  const going = read(ids, "--no-walk");
  const oldest = Math.min(...going.map(({ signature }) => Number.parseInt(signature, 10)));
  // With no revision, git would read `HEAD`.
  const staying = kept.length > 0 ? read(kept, `--max-age=${oldest}`) : [];
  const hasTwin = ({ id, signature, isCopy }: Signed): boolean =>
    author.foundIn(id).length === 0 &&
    staying.some((each) => each.signature === signature && (isCopy || each.isCopy));
  const rewritten = new Set(going.filter(hasTwin).map(({ id }) => id));
  return ids.filter((id) => !rewritten.has(id));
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
