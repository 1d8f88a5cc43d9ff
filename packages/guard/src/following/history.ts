import {
  changesInCommits,
  isAncestor,
  listWorktrees,
  mergeBase,
  queryGit,
  readGitState,
  SUBMODULE_MODE,
  type TreeChange,
  type TreeFile,
} from "@pawl/git";
import { findPlace, type Place } from "../project/place.js";
import { readOpenTurns } from "../records/open-turns.js";

/** What a repository held at one moment. A commit that none of it leads to was made later. */
export interface History {
  readonly head: string | undefined;
  readonly branch: string | undefined;
  readonly branches: readonly string[];
  /** The tips of the branches, the stashes, and the commits that were lately checked out. */
  readonly local: readonly string[];
  readonly remote: readonly string[];
}

const REFLOG_ENTRIES = 200;
const TRUNKS = ["main", "master"];

/** Reads the history as it is now. */
export function readHistory({ root, repo, host }: Place): History {
  const { head } = readGitState(repo, host.env);
  const list = (...args: string[]): string[] =>
    queryGit(args, root)?.split("\n").filter(Boolean) ?? [];
  const refs = list(
    "for-each-ref",
    "--format=%(objectname) %(refname)",
    "refs/heads",
    "refs/remotes",
    "refs/stash",
  ).map((line) => line.split(" ") as [id: string, name: string]);
  const under = (prefix: string): (readonly [string, string])[] =>
    refs.flatMap(([id, name]) =>
      name.startsWith(prefix) ? [[id, name.slice(prefix.length)]] : [],
    );
  const reflog = (name: string): string[] =>
    list("rev-list", "--walk-reflogs", `--max-count=${REFLOG_ENTRIES}`, name, "--");
  const commit = head.kind === "unreadable" ? undefined : head.commit;
  const local = [
    ...under("refs/heads/").map(([id]) => id),
    ...(commit === undefined ? [] : [commit, ...reflog("HEAD")]),
    ...(under("refs/stash").length > 0 ? reflog("refs/stash") : []),
  ];
  return {
    head: commit,
    branch: head.kind === "branch" ? head.name : undefined,
    branches: under("refs/heads/").map(([, name]) => name),
    local: [...new Set(local)],
    remote: [...new Set(under("refs/remotes/").map(([id]) => id))],
  };
}

/** The files changed by the commits and stashes that were made since, other than those that lead to `trusted`. */
export function readCommittedSince(place: Place, then: History, trusted?: string): TreeChange[] {
  const made = readHistory(place).local.filter((id) => !then.local.includes(id));
  const persons = made.length > 0 ? readPersonsTips(place, then) : [];
  const fresh = made.filter((id) => !persons.includes(id));
  if (fresh.length === 0) return [];
  const asFile = (file: TreeFile | undefined): TreeFile | undefined =>
    file?.mode === SUBMODULE_MODE ? undefined : file;
  return changesInCommits(place.root, rangeOf(fresh, then, trusted)).map(
    ({ path, before, after }) => ({ path, before: asFile(before), after: asFile(after) }),
  );
}

/**
 * How HEAD has come by commits that were there before: a switch of branch, a merge or a rebase.
 * Each move is a pair of commits. Going back on a branch is none, and nor is a new branch that
 * starts anywhere but at the tip of the default one.
 */
export function findMoves(place: Place, then: History): (readonly [string, string])[] {
  const { root } = place;
  const now = readHistory(place);
  const old = then.head;
  if (old === undefined || now.head === undefined || now.head === old) return [];
  const listing = queryGit(["rev-list", "--boundary", "--ignore-missing", "--stdin"], root, {
    input: `${rangeOf([now.head], then).join("\n")}\n`,
  });
  const boundary = [...(listing ?? "").matchAll(/^-(\w+)/gm)].map(([, id = ""]) => id);
  const bases = boundary.length > 0 ? boundary : [now.head];
  const [base] = bases;
  if (
    base !== undefined &&
    bases.length === 1 &&
    now.branch !== undefined &&
    now.branch !== then.branch
  ) {
    const isSwitch = then.branches.includes(now.branch) || isTipOfTrunk(place, base);
    if (isSwitch) return base === old ? [] : [[old, base]];
  }
  return bases
    .filter((each) => !isAncestor(root, each, old))
    .flatMap((each) => {
      const fork = mergeBase(root, old, each);
      return fork === undefined ? [] : [[fork, each] as const];
    });
}

/** The tips of the branches that were there before, and are checked out in a worktree where no agent is at work. */
function readPersonsTips({ root, repo, host }: Place, then: History): string[] {
  const tips = listWorktrees(repo).flatMap((each) => {
    try {
      const other = each.root === root ? undefined : findPlace(each.root, host);
      if (!other || readOpenTurns(other)?.open.some(({ working }) => working)) return [];
      const { head } = readGitState(other.repo, host.env);
      return (head.kind === "branch" && then.branches.includes(head.name) && head.commit) || [];
    } catch {
      // With its state damaged, nobody knows who is at work there.
      return [];
    }
  });
  if (tips.length === 0) return [];
  const args = ["rev-list", "--walk-reflogs", `--max-count=${REFLOG_ENTRIES}`, "HEAD", "--"];
  const checkedOutHere = queryGit(args, root) ?? "";
  return tips.filter((tip) => !checkedOutHere.includes(tip));
}

function isTipOfTrunk({ root, repo, host }: Place, commit: string): boolean {
  const trunk = readGitState(repo, host.env).defaultBranch;
  const refs = [
    ...(trunk ? [trunk.branch] : TRUNKS).map((name) => `refs/heads/${name}`),
    ...(trunk ? [`refs/remotes/${trunk.remote}/${trunk.branch}`] : []),
  ];
  return (
    queryGit(["for-each-ref", "--format=%(objectname)", ...refs], root)?.includes(commit) === true
  );
}

function rangeOf(tips: readonly string[], then: History, trusted?: string): string[] {
  const known = [...then.local, ...then.remote, ...(trusted === undefined ? [] : [trusted])];
  return [...tips, ...known.map((id) => `^${id}`)];
}
