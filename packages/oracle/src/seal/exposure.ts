import { pathSet } from "@pawl/core";
import { queryGit, splitEntries } from "@pawl/git";
import { filesMatching } from "../files/walk.js";

/** Where held-out tests can still be found by a program that no hook sees into. */
export interface Exposure {
  readonly inTree: readonly string[];
  /** Paths that some commit, stash or reflog entry holds. */
  readonly inHistory: readonly string[];
}

/** Looks for held-out files in a worktree and in its repository's history. */
export function findExposure(root: string, patterns: readonly string[]): Exposure {
  const inside = patterns.filter((pattern) => !pattern.startsWith("/"));
  const { has, bases } = pathSet(inside);
  const wanted = inside.filter((pattern) => !pattern.startsWith("!"));
  if (wanted.length === 0) return { inTree: [], inHistory: [] };
  const folders = bases.length === wanted.length ? bases.map((base) => `:(literal)${base}`) : [];
  const log = [
    "log",
    "--all",
    "--reflog",
    "--full-history",
    "--no-renames",
    "--format=",
    "--name-only",
    "-z",
  ];
  const names = splitEntries(queryGit([...log, "--", ...folders], root));
  return {
    inTree: filesMatching(root, inside),
    inHistory: [...new Set(names)].filter(has).sort(),
  };
}
