import { resolve } from "node:path";
import { pathSet, pathWithin } from "@pawl/core";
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

/** The files and folders that hold the held-out tests: in each of these worktrees, and outside them. */
export function heldOutPaths(patterns: readonly string[], worktrees: readonly string[]): string[] {
  return pathSet(patterns).bases.flatMap((base) =>
    base.startsWith("/") ? base : worktrees.map((root) => resolve(root, base)),
  );
}

/** What a sandbox must cover so that no held-out test is in sight. */
export interface Cover {
  /** Checkouts to hide or replace whole. */
  readonly checkouts: readonly string[];
  /** The held-out tests of the checkouts that stay in sight, and those outside any. */
  readonly heldOut: readonly string[];
}

/**
 * Covers each of the `unwanted` worktrees whole, and the held-out tests of the others.
 * One that holds the home folder is needed as it is, so it loses only its held-out tests.
 */
export function coverCheckouts(
  patterns: readonly string[],
  home: string,
  worktrees: readonly string[],
  unwanted: readonly string[] = worktrees,
): Cover {
  const checkouts = unwanted.filter((root) => pathWithin(root, home) === undefined);
  const inSight = worktrees.filter((root) =>
    checkouts.every((covered) => pathWithin(covered, root) === undefined),
  );
  return { checkouts, heldOut: heldOutPaths(patterns, inSight) };
}
