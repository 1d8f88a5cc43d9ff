import { PawlError } from "@pawl/core";
import {
  changedPaths,
  mergeBase,
  queryGit,
  type Repository,
  readGitState,
  readRef,
  type TreeState,
} from "@pawl/git";
import type { Env } from "../host.js";
import { type Diff, pathsOf, readDiff } from "./diff.js";

/** What the next commit would change. */
export async function readStagedDiff(repo: Repository, env: Env = {}): Promise<Diff> {
  // `git commit -a` stages into an index of its own, and names it to its hooks.
  const index: TreeState = { kind: "index", file: env.GIT_INDEX_FILE || undefined };
  const diff = await readDiff(repo.root, at("HEAD"), index);
  const merged = queryGit(["rev-parse", "--quiet", "--verify", "MERGE_HEAD"], repo.root)?.trim();
  return merged === undefined ? diff : withoutWorkOf(merged, diff, repo, index);
}

/** What has changed since the work branched from `base`, as a pull request would show it. */
export function readBranchDiff(repo: Repository, base: string, to: TreeState): Promise<Diff> {
  const fork = mergeBase(repo.root, base, "HEAD");
  if (fork !== undefined) return readDiff(repo.root, at(fork), to);
  throw new PawlError(
    `Cannot tell where HEAD branched from ${JSON.stringify(base)}. Check the name, and fetch ` +
      "its history (in GitHub Actions, check out with `fetch-depth: 0`).",
  );
}

/** What a push of the commit `local` adds to a remote branch that is at `remote`. */
export async function readPushDiff(repo: Repository, local: string, remote: string): Promise<Diff> {
  const { defaultBranch: trunk } = readGitState(repo);
  const upstream = trunk && readRef(repo, `refs/remotes/${trunk.remote}/${trunk.branch}`);
  const [base, other] = [remote, upstream].flatMap(
    (tip) => (tip && mergeBase(repo.root, tip, local)) || [],
  );
  const diff = await readDiff(
    repo.root,
    base === undefined ? { kind: "empty" } : at(base),
    at(local),
  );
  return other === undefined ? diff : withoutWorkOf(other, diff, repo, at(local));
}

/** Leaves out the files that are just as another commit has them: merging them is not changing them. */
async function withoutWorkOf(
  commit: string,
  diff: Diff,
  { root }: Repository,
  to: TreeState,
): Promise<Diff> {
  const own = new Set((await changedPaths(root, at(commit), to)).flatMap(pathsOf));
  const changes = diff.changes.filter((change) => pathsOf(change).some((path) => own.has(path)));
  return { ...diff, changes };
}

function at(revision: string): TreeState {
  return { kind: "revision", revision };
}
