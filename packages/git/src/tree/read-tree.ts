import { existsSync, lstatSync, type Stats } from "node:fs";
import { PawlError } from "@pawl/core";
import { encodeNames, readCache, stampOf, statIfAny, writeCache } from "@pawl/state";
import { listHidden, readIndex } from "../hidden-files.js";
import { queryGit } from "../query.js";
import { findRepository } from "../repository.js";
import { runGit, splitEntries } from "../run.js";
import { isStranded } from "../stranded.js";
import { contentsOf, isCutShort, withContent } from "./contents.js";
import { readTree } from "./git-tree.js";
import { blobIdAt, objectId } from "./hashes.js";
import { foldersOf, parentOf } from "./paths.js";
import { isToolCache } from "./tool-cache.js";
import { LINK_MODE, SUBMODULE_MODE, type Tree, type TreeFile } from "./tree.js";

// A file changed this recently could change again within one tick of a coarse disk clock.
const SETTLED_MS = 2_000;

/**
 * Reads a worktree: tracked files, and untracked ones that are not ignored. Git only lists the
 * names. Content is read from the disk, so `assume-unchanged` and clean filters hide nothing.
 * Only the files that `hideFiles` has hidden come from the index.
 * With a `cacheFolder`, a file that has not changed since the last call is not read again.
 */
export function readWorktree(root: string, cacheFolder?: string): Tree {
  const cacheName = objectId("blob", Buffer.from(root)).slice(0, 16);
  const cachePath = cacheFolder && `${cacheFolder}/ids/${cacheName}.json`;
  const known = new Map(cachePath ? readCache<[string, string][]>(cachePath) : []);
  const ids = new Map<string, string>();
  const tree = new Map<string, TreeFile>();
  const settled = Date.now() - SETTLED_MS;
  const isPlainFolder = folderCheck(root);
  let learnt = false;
  for (const name of listNames(root)) {
    const path = `${root}/${name}`;
    const stats = isPlainFolder(parentOf(name)) ? statIfAny(path) : undefined;
    const mode = stats && modeOf(stats);
    if (stats === undefined || mode === undefined) continue;
    const stamp = stampOf(stats);
    const id = known.get(stamp) ?? blobIdAt(path);
    tree.set(name, { id, mode, from: { path } });
    if (stats.ctimeMs >= settled) continue;
    learnt ||= !known.has(stamp);
    ids.set(stamp, id);
  }
  if (learnt && cachePath) writeCache(cachePath, [...ids]);
  for (const [name, file] of readHidden(root)) tree.set(name, file);
  return tree;
}

/** The hidden files that are not on disk, as the index has them. */
export function readHidden(root: string): Tree {
  const hidden = listHidden(root);
  const tree = new Map<string, TreeFile>();
  for (const [path, { id, mode, from, isSkipped }] of hidden.size > 0 ? readIndex(root) : []) {
    if (isSkipped && hidden.has(path) && statIfAny(`${root}/${path}`) === undefined)
      tree.set(path, { id, mode, from });
  }
  return withShortIds(tree);
}

/** Reads one file or link that is known to exist. */
export function treeFileAt(path: string): TreeFile {
  const mode = modeOf(lstatSync(encodeNames(path))) ?? "100644";
  return { id: blobIdAt(path), mode, from: { path } };
}

/**
 * Reads a commit so that it can be compared with a worktree: without tool caches, and with the
 * files of each submodule that the checkout has, unless `submodules` is false.
 */
export function readCommit(repository: string, revision: string, { submodules = true } = {}): Tree {
  const tree = new Map<string, TreeFile>();
  for (const [path, file] of readTreeOf(repository, revision)) {
    // Git refuses to check such names out, but a commit can be made to hold them.
    if (/(^|\/)(\.\.?|\.git)(\/|$)/i.test(path) || isToolCache(path)) continue;
    if (file.mode !== SUBMODULE_MODE) tree.set(path, file);
    else if (submodules && existsSync(encodeNames(`${repository}/${path}/.git`))) {
      for (const [name, inner] of readCommit(`${repository}/${path}`, file.id)) {
        tree.set(`${path}/${name}`, inner);
      }
    }
  }
  return withShortIds(tree);
}

/** In a SHA-256 repository, the objects' own names cannot be compared with files on disk. */
function withShortIds(tree: Map<string, TreeFile>): Tree {
  for (const [path, file, bytes] of contentsOf([...tree].filter(([, { id }]) => id.length > 40))) {
    const id = isCutShort(bytes) ? withContent(file, blobIdAt) : objectId("blob", bytes);
    tree.set(path, { ...file, id });
  }
  return tree;
}

function readTreeOf(repository: string, revision: string): Tree {
  try {
    return readTree(repository, revision);
  } catch (error) {
    const args = ["rev-parse", "--verify", "--end-of-options", `${revision}^{tree}`];
    if (queryGit(args, repository) !== undefined) throw error;
    throw new PawlError(`${repository} has no commit ${JSON.stringify(revision)}. Fetch it first.`);
  }
}

function listNames(root: string): string[] {
  // Installed packages and virtualenvs are no source, even where nothing ignores them.
  const flags = ["-z", "-t", "--stage", "--others", "--exclude-standard", "--exclude=node_modules"];
  const names: string[] = [];
  const untracked: string[] = [];
  const repositories: string[] = [];
  for (const entry of splitEntries(runGit(["ls-files", ...flags], root))) {
    const name = entry.slice(entry.startsWith("?") ? 2 : entry.indexOf("\t") + 1);
    if (entry.startsWith("?")) untracked.push(name);
    else (entry.startsWith(SUBMODULE_MODE, 2) ? repositories : names).push(name);
  }
  const venvs = untracked.filter((name) => name.endsWith("/pyvenv.cfg")).map(parentOf);
  // Git lists the files of a worktree that has lost its link as this one's.
  const stranded = [...foldersOf(untracked)].filter((each) => isStranded(`${root}/${each}`));
  const apart = [...venvs, ...stranded];
  for (const name of untracked) {
    if (apart.some((folder) => name.startsWith(`${folder}/`))) continue;
    if (name.endsWith("/")) repositories.push(name.slice(0, -1));
    else names.push(name);
  }
  const inner = repositories
    .filter((folder) => existsSync(encodeNames(`${root}/${folder}/.git`)))
    // Another worktree of this repository is no part of this one, though it may lie inside it.
    .filter((folder) => commonDirOf(`${root}/${folder}`) !== commonDirOf(root))
    .flatMap((folder) => listNames(`${root}/${folder}`).map((name) => `${folder}/${name}`));
  return [...names, ...inner].filter((name) => !isToolCache(name));
}

function commonDirOf(root: string): string | undefined {
  if (typeof encodeNames(root) === "string") return findRepository(root)?.commonDir;
  return queryGit(["rev-parse", "--path-format=absolute", "--git-common-dir"], root)?.slice(0, -1);
}

/** A tracked path still leads somewhere after its folder has become a link. It no longer counts. */
function folderCheck(root: string): (folder: string) => boolean {
  const answers = new Map([["", true]]);
  return function isPlain(folder: string): boolean {
    let answer = answers.get(folder);
    answer ??= isPlain(parentOf(folder)) && statIfAny(`${root}/${folder}`)?.isDirectory() === true;
    answers.set(folder, answer);
    return answer;
  };
}

function modeOf(stats: Stats): TreeFile["mode"] | undefined {
  if (stats.isSymbolicLink()) return LINK_MODE;
  if (!stats.isFile()) return undefined;
  return stats.mode & 0o100 ? "100755" : "100644";
}
