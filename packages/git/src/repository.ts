import { basename, dirname, resolve } from "node:path";
import { PawlError } from "@pawl/core";
import { encodeNames, type FolderEntry, namesIn, readFolder } from "@pawl/state";
import { parseGitConfig } from "./config-syntax.js";
import { kindOf, readTextIfAny, realFolder } from "./files.js";

/** One checkout. Both paths are real: no symlink is left in them. */
export interface Worktree {
  readonly root: string;
  /** The folder that holds this worktree's HEAD and index. */
  readonly gitDir: string;
}

/** A worktree, with what it shares with the others of its repository. */
export interface Repository extends Worktree {
  /** The folder that holds refs, objects, hooks and config. */
  readonly commonDir: string;
  /** Whether the disk takes `a` and `A` for the same name. */
  readonly ignoreCase: boolean;
}

/** Finds the innermost repository that holds `dir`, which need not exist yet. Starts no process. */
export function findRepository(dir: string): Repository | undefined {
  const start = nearestFolder(resolve(dir));
  for (const path of [dir, start]) if (path.includes("\uFFFD")) refuseOddRoot(resolve(path));
  for (let root = start; ; root = dirname(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir !== undefined) {
      const commonDir = follow(gitDir, readTextIfAny(`${gitDir}/commondir`)) ?? gitDir;
      return { root, gitDir, commonDir, ignoreCase: foldsCase(gitDir) };
    }
    if (root === dirname(root)) return undefined;
  }
}

/** The repository's worktrees that still exist, the main one first. Starts no process. */
export function listWorktrees(repo: Repository): Worktree[] {
  const admin = `${repo.commonDir}/worktrees`;
  const linked = namesIn(admin)
    .sort()
    .map((name) => {
      const gitDir = `${admin}/${name}`;
      const pointer = readTextIfAny(`${gitDir}/gitdir`);
      return { root: follow(gitDir, pointer && dirname(pointer)), gitDir };
    });
  return [{ root: mainRoot(repo), gitDir: repo.commonDir }, ...linked].flatMap(
    ({ root, gitDir }) => (root === undefined ? [] : [{ root, gitDir }]),
  );
}

/** The checkout whose `.git` folder the worktrees share. A bare repository and a submodule have none. */
export function findMainCheckout({ commonDir }: Repository): string | undefined {
  return commonDir.endsWith("/.git") ? dirname(commonDir) : undefined;
}

function mainRoot({ root, gitDir, commonDir }: Repository): string | undefined {
  if (gitDir === commonDir) return root;
  if (basename(commonDir) === ".git") return dirname(commonDir);
  // A submodule's data lives in its parent, and names the checkout. A bare repository has none.
  const config = parseGitConfig(readTextIfAny(`${commonDir}/config`) ?? "");
  return follow(commonDir, config.findLast(({ key }) => key === "core.worktree")?.value);
}

/** Node has lost the bytes of such a path, and can start no program in it. */
function refuseOddRoot(lossy: string): void {
  let folder = "";
  for (const part of lossy.split("/").slice(1)) {
    const isMeant = ({ name }: FolderEntry): boolean =>
      `${Buffer.from(encodeNames(name))}` === part;
    const isLossy = part.includes("\uFFFD") && kindOf(`${folder}/`) === "folder";
    folder += `/${(isLossy && readFolder(`${folder}/`).find(isMeant)?.name) || part}`;
    if (typeof encodeNames(folder) === "string" || kindOf(`${folder}/.git`) === undefined) continue;
    throw new PawlError(
      `The path of the repository ${JSON.stringify(folder)} is not UTF-8, so Pawl cannot guard it. Rename the folder.`,
    );
  }
}

function nearestFolder(path: string): string {
  return realFolder(path) ?? (path === dirname(path) ? path : nearestFolder(dirname(path)));
}

function gitDirOf(root: string): string | undefined {
  const dotGit = `${root}/.git`;
  const pointer = readTextIfAny(dotGit)?.match(/^gitdir: (.+)/)?.[1];
  const gitDir = pointer === undefined ? realFolder(dotGit) : follow(root, pointer);
  if (gitDir === undefined) return undefined;
  // An empty `.git` is no repository, but one that lost its HEAD is a damaged one.
  const marked = kindOf(`${gitDir}/HEAD`) ?? kindOf(`${gitDir}/objects`);
  return marked === undefined ? undefined : gitDir;
}

function follow(base: string, pointer: string | undefined): string | undefined {
  return pointer ? realFolder(resolve(base, pointer.replace(/[\r\n]+$/, ""))) : undefined;
}

// The disk is asked, since `core.ignoreCase` can be stale or changed.
function foldsCase(gitDir: string): boolean {
  return kindOf(`${gitDir}/hEaD`) !== undefined;
}
