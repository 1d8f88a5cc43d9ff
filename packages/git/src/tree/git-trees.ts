import { queryGit } from "../query.js";
import { runGit } from "../run.js";
import { parseChanges, parseTree } from "./listings.js";
import type { Tree, TreeChange } from "./tree.js";

const RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];

/**
 * A commit or a tree exactly as git records it, or the part at or `under` one path. A submodule is
 * one entry. To compare a commit with files on disk, use `readCommit`.
 */
export function readTree(repository: string, revision: string, under?: string): Tree {
  const paths = under === undefined ? [] : [`:(literal)${under}`];
  const args = ["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", revision, ...paths];
  return parseTree(repository, runGit(args, repository));
}

/** What differs between two commits or trees. A rename is a deletion and an addition. */
export function diffTrees(repository: string, from: string, to: string): TreeChange[] {
  const args = ["diff-tree", "-r", ...RAW, "--end-of-options", from, to, "--"];
  return parseChanges(repository, runGit(args, repository));
}

/**
 * What each commit in a range changed against its first parent, the oldest first. The range is
 * given as to `git log`, as in `[tip, "^main"]`. Commits that git no longer has are passed over.
 */
export function changesInCommits(repository: string, range: readonly string[]): TreeChange[] {
  const walk = ["--root", "--reverse", "--diff-merges=first-parent", "--ignore-missing", "--stdin"];
  const input = range.map((revision) => `${revision}\n`).join("");
  return parseChanges(
    repository,
    queryGit(["log", "--format=", ...RAW, ...walk], repository, { input }),
  );
}
