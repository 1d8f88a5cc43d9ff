import { type Config, policyFilesOf } from "@pawl/config";
import { escapePattern, PawlError, pathSet, pathWithin } from "@pawl/core";
import {
  changedPaths,
  findCommit,
  isAncestor,
  isToolCache,
  joinEntries,
  queryGit,
  readRef,
} from "@pawl/git";
import type { Place } from "@pawl/guard";
import { quote } from "@pawl/text";
import { type BareRepository, git } from "../workspace/bare-repository.js";
import { commitTree } from "../workspace/trees.js";
import { skillsFolder } from "./options.js";
import type { Predecessor } from "./predecessor.js";

/** What the checkout has changed and not committed, besides Pawl's own files and held-out tests. */
export async function uncommittedPaths(
  place: Place,
  config: Config,
  configFile?: string,
): Promise<string[]> {
  const settings = (place.host.clients ?? []).flatMap(({ files }) =>
    files(place.root, place.host.env),
  );
  const inside = [...settings, skillsFolder(place, config)].flatMap(
    (path) => (path && pathWithin(place.root, path)) || [],
  );
  const own = pathSet(
    [
      ...policyFilesOf(config),
      "loop-run-log.md",
      ...inside,
      ...(configFile ? [configFile] : []),
    ].map(escapePattern),
  );
  const heldOut = pathSet(config.safety.holdout_paths);
  const changes = await changedPaths(
    place.root,
    { kind: "revision", revision: "HEAD" },
    { kind: "worktree" },
  );
  return changes
    .filter(({ submodule }) => !submodule)
    .flatMap(({ from, path }) => (from === undefined ? [path] : [from, path]))
    .filter(
      (path) =>
        !own.has(path) &&
        !heldOut.has(path) &&
        !isToolCache(path) &&
        !/(^|\/)node_modules(\/|$)/.test(path),
    );
}

/** The checkout as a commit: HEAD, or a child of it with these paths as they are on disk. */
export function commitCheckout(bare: BareRepository, paths: readonly string[]): string {
  const { root } = bare.repo;
  const head = findCommit(root, "HEAD");
  if (head === undefined) throw new PawlError(`${root} has no commit yet. Make one first.`);
  if (paths.length === 0) return head;
  const indexFile = `${bare.dir}/checkout-index`;
  git(["read-tree", head], root, { indexFile });
  git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], root, {
    indexFile,
    input: joinEntries(paths),
  });
  // With HEAD's date, the same changes give the same commit at every start.
  const date = git(["show", "--no-patch", "--format=%cI", head], root);
  const message = "pawl: take in the checkout's uncommitted changes";
  return commitTree(bare, git(["write-tree"], root, { indexFile }), {
    parents: [head],
    message,
    date,
  });
}

/** Where a run's branch is: here, else on the remote as last fetched. */
export function findBranch({ repo }: Place, { branch, remote }: Config): string | undefined {
  return (
    readRef(repo, `refs/heads/${branch}`) ?? readRef(repo, `refs/remotes/${remote.name}/${branch}`)
  );
}

/** A commit with the branch's earlier work and all of `base`, whose tests will judge it. */
export function catchUp(
  bare: BareRepository,
  branch: string,
  tip: string | undefined,
  base: string,
): string {
  const joined = tip === undefined ? base : join(bare, tip, base, `bring ${branch} up to date`);
  if (joined !== undefined) return joined;
  throw new PawlError(
    `${quote(branch)} holds earlier work that could not be merged with your checkout: they conflict, ` +
      "or git is older than 2.38. Merge them yourself, or start afresh with `--branch`.",
  );
}

/** The commit that a run is measured from: the checkout's, with the work that it builds on. */
export function baseOf(
  bare: BareRepository,
  checkout: string,
  after: Predecessor | undefined,
): string {
  if (after === undefined) return checkout;
  const work = `The work that this builds on, ${after.commit.slice(0, 8)},`;
  if (findCommit(bare.repo.root, after.commit) === undefined)
    throw new PawlError(`${work} is not in this repository. Fetch its branch.`);
  const joined = join(bare, after.commit, checkout, "take in the work that this builds on");
  if (joined !== undefined) return joined;
  throw new PawlError(`${work} conflicts with your checkout. Merge it there first.`);
}

/** A commit that holds both, unless they conflict. The same two give the same commit at every start. */
function join(bare: BareRepository, work: string, base: string, why: string): string | undefined {
  const { root } = bare.repo;
  if (isAncestor(root, work, base)) return base;
  if (isAncestor(root, base, work)) return work;
  const tree = queryGit(["merge-tree", "--write-tree", "--no-messages", work, base], root)?.trim();
  if (tree === undefined) return undefined;
  const date = git(["log", "-1", "--format=%cI", work, base], root);
  return commitTree(bare, tree, { parents: [work, base], message: `pawl: ${why}`, date });
}

/** Moves a branch, unless something else has moved it since it was at `from`. */
export function moveBranch(
  { root }: Place,
  branch: string,
  from: string | undefined,
  to: string,
): void {
  git(["update-ref", "--no-deref", "-m", "pawl run", `refs/heads/${branch}`, to, from ?? ""], root);
}
