import { basename } from "node:path";
import {
  type Effect,
  foldPath,
  once,
  pathWithin,
  resolvePath,
  type Target,
  type Touch,
} from "@pawl/core";
import { findRepository, isToolCache, listWorktrees } from "@pawl/git";
import { readLink, realPath, statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { withoutTrustedSwitch } from "./branch-switch.js";
import { sweep } from "./sweep.js";

/**
 * Turns an effect's paths into the files that policies judge. This is the one place where paths
 * are normalised: `..`, symlinks, other worktrees, and the guarded files inside a folder.
 */
export function gatherTouches(project: Project, effect: Effect): Touch[] {
  const roots = once(() =>
    listWorktrees(project.repo)
      .map(({ root }) => root)
      .concat(project.root, newWorktrees(project, effect))
      .sort((a, b) => b.length - a.length),
  );
  const { writes, deletes } = withoutTrustedSwitch(project, effect);
  const touchesOf = (target: Target, access: Touch["access"]): Touch[] =>
    spellings(target, access).flatMap((path) =>
      touchesAt(project, roots(), { ...target, path }, access),
    );

  return [
    // An empty folder changes no file, and each file put in it is judged by itself.
    ...writes
      .filter(({ path, tree }) => tree || !path.endsWith("/"))
      .flatMap((each) => touchesOf(each, "write")),
    ...deletes.flatMap((target) => touchesOf(target, "delete")),
    ...effect.reads.flatMap((target) => touchesOf(target, target.namesOnly ? "list" : "read")),
    ...effect.operations.flatMap((operation): Touch[] => {
      if (operation.type !== "remote-file") return [];
      const path = foldPath(resolvePath(operation.path).slice(1));
      return [{ access: operation.deletes ? "delete" : "write", path }];
    }),
  ].filter(
    ({ path }) =>
      !isToolCache(path) || project.paths.holdout.has(path) || project.paths.own.files.has(path),
  );
}

/** The worktrees of this repository that the call itself makes, and may go on to work in. */
export function newWorktrees({ repo, root }: Project, { operations }: Effect): string[] {
  return operations.flatMap((operation) => {
    if (operation.type !== "git-state" || operation.worktree === undefined) return [];
    const isOurs = findRepository(operation.dir ?? root)?.commonDir === repo.commonDir;
    return isOurs ? [operation.worktree] : [];
  });
}

/** Whether a write could reach a file under some other name, through a hard link. */
export function writesHardLink({ writes }: Effect): boolean {
  return writes.some(({ path }) => {
    const named = statOf(path);
    // A tool may take `a/../b` for `b`, though `a` is not there.
    const stats = named?.isSymbolicLink() || path.includes("/..") ? statOf(realPath(path)) : named;
    return stats?.isFile() === true && stats.nlink > 1;
  });
}

/** A protected name stays protected when it is a link, and so does a protected file behind one. */
function spellings(target: Target, access: Touch["access"]): string[] {
  const { path } = target;
  const follows = access !== "delete" && !target.noFollow;
  const asNamed = path.includes("/..") ? [] : [resolvePath(path)];
  const real = realPath(path, false);
  const behind = follows && readLink(real) !== undefined ? [realPath(real)] : [];
  return [...new Set([...asNamed, real, ...behind])];
}

function touchesAt(
  project: Project,
  roots: readonly string[],
  target: Target,
  access: Touch["access"],
): Touch[] {
  const { ignoreCase } = project.repo;
  const root = roots.find((each) => pathWithin(each, target.path, ignoreCase) !== undefined);
  const name = foldPath(
    (root && pathWithin(root, target.path, ignoreCase)) ?? nameOutside(project, target.path),
  );
  const stats = statOf(target.path);
  const text = target.text === undefined ? {} : { text: target.text };
  // A listing shows nothing of what is not there, and the names in a folder above give no test away.
  if (access === "list") return stats === undefined ? [] : [{ access, path: name }];
  if (!stats?.isDirectory()) {
    const mayBecomeFolder = target.tree && stats === undefined && access === "write";
    const paths = mayBecomeFolder ? [name, `${name}/`] : [name];
    return paths.map((path) => ({ access, path, ...text }));
  }

  const inside = target.tree ? sweep(project, root ?? project.root, target, access) : [];
  const standsForItsFiles = inside.length === 0 && target.filter?.include === undefined;
  return standsForItsFiles && name !== "" ? [{ access, path: `${name}/` }] : inside;
}

/**
 * A path on a Windows drive may be this worktree under a spelling that cannot be resolved here,
 * so it is judged as if it were.
 */
function nameOutside({ root }: Project, path: string): string {
  if (!/^\/[a-z]\//.test(path)) return path;
  const parts = path.split("/").slice(2);
  return parts.slice(parts.indexOf(basename(root)) + 1).join("/");
}
