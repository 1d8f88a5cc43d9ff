import {
  foldPath,
  pathSet,
  pathWithin,
  type Target,
  type Touch,
  type TreeFilter,
} from "@pawl/core";
import { listFiles, type Scope } from "@pawl/oracle";
import { nameIn, statOf } from "../project/disk.js";
import { scopeOf } from "../project/guarded-paths.js";
import { unwatchedOwnFiles } from "../project/own-files.js";
import { stateFolders } from "../project/place.js";
import type { Project } from "../project/project.js";

/** The guarded files that a recursive command reaches in a folder of, or above, the worktree `root`. */
export function sweep(
  project: Project,
  root: string,
  target: Target,
  access: Touch["access"],
): Touch[] {
  const { ignoreCase } = project.repo;
  const below = pathWithin(root, target.path, ignoreCase);
  const holdsRoot = pathWithin(target.path, root, ignoreCase) !== undefined;
  const reaches = below !== undefined || holdsRoot;
  const find = access === "read" ? heldOutFiles : watchedFiles;
  const files = reaches ? find(project, root, below ?? "") : [];

  const visits = visitedUnder(target.path, target.filter ?? {});
  // Their files are not listed, so a command that picks files by name is left to Repair.
  const folders = target.filter?.include ? [] : fixedPlaces(project, access);
  return [
    ...files.filter((file) => visits(`${root}/${file}`)).map((file) => foldPath(file)),
    ...folders.filter((path) => visits(path) && statOf(path)).map((path) => nameIn(project, path)),
  ].map((path) => ({ access, path, swept: true }));
}

/** The held-out files that a worktree holds, at or below a folder. */
export function heldOutFiles({ paths, config }: Project, root: string, below = ""): string[] {
  const { bases } = paths.holdout;
  const isAnchored = config.safety.holdout_paths.every((pattern) => !/^[^/]*[*?{[]/.test(pattern));
  if (isAnchored && !bases.some((base) => statOf(`${root}/${base}`))) return [];
  const scope = scopeOf(paths.holdout);
  if (!isAnchored) return listFiles(root, scope, below);
  const files = bases.flatMap((base) =>
    statOf(`${root}/${base}`)?.isFile() ? [base] : listFiles(root, scope, base),
  );
  return files.filter((file) => pathWithin(below, file) !== undefined);
}

function watchedFiles(project: Project, root: string, below: string): string[] {
  const scope: Scope = project.paths.watched();
  return listFiles(root, scope, below);
}

/** Guarded places that no walk of the worktree finds. */
function fixedPlaces(project: Project, access: Touch["access"]): string[] {
  const heldOut = project.paths.holdout.bases.filter((base) => base.startsWith("/"));
  if (access === "read") return [...stateFolders(project.host), ...heldOut];
  return [...project.paths.layout.own, ...unwatchedOwnFiles(project), ...heldOut];
}

/** Tells whether a program that walks `folder` with this filter gets to a path. */
export function visitedUnder(folder: string, filter: TreeFilter): (path: string) => boolean {
  const anyDepth = (glob: string): string =>
    /\/./.test(glob) ? glob.replace(/^\//, "") : `**/${glob}`;
  const include = filter.include && pathSet(filter.include.map(anyDepth));
  const exclude = pathSet((filter.exclude ?? []).map(anyDepth));
  return (path) => {
    const inner = pathWithin(folder, path);
    if (inner === undefined || exclude.has(inner)) return false;
    if (filter.skipsHidden && /(^|\/)\./.test(inner)) return false;
    return include === undefined || include.has(inner);
  };
}
