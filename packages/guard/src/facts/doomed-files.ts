import type { Stats } from "node:fs";
import { dirname } from "node:path";
import {
  isByProduct,
  isCache,
  isNamedLikeData,
  outputFolderOf,
  pathWithin,
  type Target,
} from "@pawl/core";
import {
  findRepository,
  hashWorkFiles,
  isToolCache,
  queryGit,
  readCommittedBlobs,
  readUncommitted,
  type UncommittedFile,
} from "@pawl/git";
import { namesIn } from "@pawl/state";
import { statOf } from "../project/disk.js";
import { visitedUnder } from "./sweep.js";

/** An uncommitted file that a call would destroy. */
export interface DoomedFile {
  /** Absolute. A folder that git ignores is one entry. */
  readonly path: string;
  readonly state: UncommittedFile["state"];
  readonly stats: Stats;
  /** The worktree that it is in. */
  readonly root: string;
}

// With more, it is quicker to ask about the whole worktree.
const MAX_PATHSPECS = 100;

/** The uncommitted files among some targets, which exist and have their real paths. */
export function findDoomedFiles(targets: readonly Target[]): DoomedFile[] {
  const repositories = new Map<string, string | undefined>();
  const byRoot = new Map<string, Target[]>();
  for (const target of targets) {
    const folder = statOf(target.path)?.isDirectory() ? target.path : dirname(target.path);
    if (!repositories.has(folder)) repositories.set(folder, findRepository(folder)?.root);
    const root = repositories.get(folder);
    if (root !== undefined && !byRoot.get(root)?.push(target)) byRoot.set(root, [target]);
  }
  return [...byRoot].flatMap(([root, inside]) => doomedIn(root, inside));
}

/** Leaves out the files whose content git can write again, such as one that was only moved. */
export function withoutCommitted(files: readonly DoomedFile[]): DoomedFile[] {
  return [...new Set(files.map(({ root }) => root))].flatMap((root) => {
    const inside = files.filter((file) => file.root === root);
    const nameOf = ({ path }: DoomedFile): string => path.slice(root.length + 1);
    const blobs = hashWorkFiles(root, inside.map(nameOf));
    const committed = blobs.size > 0 ? readCommittedBlobs(root) : undefined;
    return inside.filter((file) => !committed?.has(blobs.get(nameOf(file)) ?? ""));
  });
}

function doomedIn(root: string, targets: readonly Target[]): DoomedFile[] {
  const named = new Set(targets.map(({ path }) => pathWithin(root, path) ?? ""));
  const trees = targets
    .filter(({ tree }) => tree)
    .map(({ path, filter }) => visitedUnder(path, filter ?? {}));
  const isReached = (name: string): boolean =>
    named.has(name) || trees.some((visits) => visits(`${root}/${name}`));
  const within = named.size > MAX_PATHSPECS ? undefined : [...named];
  const isOutput = outputCheck(root);

  return readUncommitted(root, { within, ignored: true }).flatMap(({ path, state }) => {
    const names = state === "ignored" ? dataIn(root, path, named) : [path];
    return names.flatMap((name) => {
      const isWork =
        isReached(name) &&
        !isByProduct(name) &&
        !isToolCache(name) &&
        !(state === "untracked" && isOutput(name));
      const stats = isWork ? statOf(`${root}/${name}`) : undefined;
      const isEmpty = state !== "changed" && stats?.isFile() && stats.size === 0;
      return stats === undefined || isEmpty ? [] : { path: `${root}/${name}`, state, stats, root };
    });
  });
}

/** What is named like data, in or just below an entry that git ignores. */
function dataIn(root: string, entry: string, named: ReadonlySet<string>): string[] {
  if (!entry.endsWith("/")) return [entry].filter(isNamedLikeData);
  const folder = entry.slice(0, -1);
  const below = [...named].filter((name) => name.startsWith(entry));
  if (below.length > 0) return below.filter(isNamedLikeData);
  if (isCache(folder) || outputFolderOf(entry) !== undefined) return [];
  const names = namesIn(`${root}/${folder}`).map((name) => entry + name);
  return names.filter(isNamedLikeData);
}

/** Tells the files in a build's output folder that nothing ignores: git tracks none beside them. */
function outputCheck(root: string): (name: string) => boolean {
  const answers = new Map<string, boolean>();
  return (name) => {
    const folder = outputFolderOf(name);
    if (folder === undefined) return false;
    const answer =
      answers.get(folder) ?? queryGit(["ls-files", "--", `:(literal)${folder}`], root) === "";
    answers.set(folder, answer);
    return answer;
  };
}

/** The files that have been changed since git stopped at a conflict, which an abort throws away. */
export function resolvedFiles(dir: string): Target[] {
  const repo = findRepository(dir);
  const marks = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD"];
  const stops = marks.flatMap((name) => (repo && statOf(`${repo.gitDir}/${name}`)?.mtimeMs) ?? []);
  if (repo === undefined || stops.length === 0) return [];
  return readUncommitted(repo.root)
    .filter(({ state }) => state === "changed")
    .map(({ path }) => ({ path: `${repo.root}/${path}` }))
    .filter(({ path }) => (statOf(path)?.mtimeMs ?? 0) > Math.max(...stops));
}
