import { type PathChange, PawlError } from "@pawl/core";
import { queryGit } from "./query.js";
import { runGit } from "./run.js";
import { parseChanges } from "./tree/changes.js";
import { LINK_MODE, SUBMODULE_MODE } from "./tree/tree.js";
import type { TreeState } from "./tree-state.js";
import { withWorktreeIndex } from "./worktree-index.js";

// Git compares only from a tree towards the disk. The other way is the same diff, reversed.
const DISTANCE_FROM_HISTORY = { empty: 0, revision: 0, index: 1, worktree: 2 };
const STATUSES: Readonly<Record<string, PathChange["status"]>> = {
  A: "added",
  D: "deleted",
  R: "renamed",
  T: "type-changed",
};

/**
 * The paths that differ between two states, sorted. A file marked `assume-unchanged` or
 * `skip-worktree` is compared like any other.
 *
 * @example await changedPaths(root, { kind: "revision", revision: "HEAD" }, { kind: "worktree" })
 */
export async function changedPaths(
  root: string,
  from: TreeState,
  to: TreeState,
): Promise<PathChange[]> {
  const backwards = DISTANCE_FROM_HISTORY[from.kind] > DISTANCE_FROM_HISTORY[to.kind];
  const changes = backwards ? compare(root, to, from).map(reverse) : compare(root, from, to);
  // A path in conflict is listed once for each side.
  const unique = new Map(changes.map((change) => [change.path, change]));
  return [...unique.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function compare(root: string, from: TreeState, to: TreeState): PathChange[] {
  if (from.kind === "worktree") return [];
  if (to.kind === "worktree") {
    const base = from.kind === "index" ? [] : [treeOf(root, from)];
    const source = from.kind === "index" ? from.file : undefined;
    return withWorktreeIndex(root, source, (index, repositories) => [
      ...diff(root, base, index),
      ...repositories.map(nestedRepository),
    ]);
  }
  if (from.kind === "index" && to.kind === "index" && from.file === to.file) return [];
  const base = treeOf(root, from);
  if (to.kind === "index") return diff(root, ["--cached", base], to.file);
  return diff(root, [base, treeOf(root, to)]);
}

function treeOf(root: string, state: TreeState): string {
  if (state.kind === "index") {
    return `${runGit(["write-tree"], root, { indexFile: state.file })}`.trim();
  }
  if (state.kind === "revision") {
    const verify = ["rev-parse", "--verify", "--end-of-options", `${state.revision}^{tree}`];
    const tree = queryGit(verify, root);
    if (tree !== undefined) return tree.trim();
    // A git that is missing, or that refuses the folder, must say so itself.
    runGit(["rev-parse", "--git-dir"], root);
    if (state.revision !== "HEAD") {
      const name = JSON.stringify(state.revision);
      throw new PawlError(`git knows no revision ${name}. Check the name, or fetch it first.`);
    }
  }
  return `${runGit(["hash-object", "-t", "tree", "/dev/null"], root)}`.trim();
}

function diff(root: string, sides: string[], indexFile?: string): PathChange[] {
  const options = ["--raw", "-z", "--find-renames", "--ignore-submodules=none"];
  const output = runGit(["diff", ...options, ...sides, "--"], root, { indexFile });
  return parseChanges(root, output).map(({ path, before, after, letter, from }) => {
    const status = STATUSES[letter] ?? "modified";
    const submodule = before?.mode === SUBMODULE_MODE || after?.mode === SUBMODULE_MODE;
    const link = before?.mode === LINK_MODE || after?.mode === LINK_MODE;
    return {
      status,
      path,
      ...(from && { from }),
      ...(submodule && { submodule }),
      ...(link && { link }),
    };
  });
}

function nestedRepository(folder: string): PathChange {
  return { status: "added", path: folder, submodule: true };
}

function reverse(change: PathChange): PathChange {
  if (change.from !== undefined) return { ...change, path: change.from, from: change.path };
  if (change.status === "added") return { ...change, status: "deleted" };
  return change.status === "deleted" ? { ...change, status: "added" } : change;
}
