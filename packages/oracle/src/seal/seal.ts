import { PawlError, pathSet } from "@pawl/core";
import {
  findCommit,
  forgetHidden,
  hideFiles,
  isSameTreeFile,
  joinEntries,
  listHidden,
  queryGit,
  readTree,
  showFiles,
  splitEntries,
  type Tree,
} from "@pawl/git";
import { withLock } from "@pawl/state";
import { captureFile, type FileState, isSameFile } from "../files/file-state.js";
import { displacedBy, placeFile } from "../files/place.js";
import { restoreFiles, type WorktreeStores } from "../files/restore.js";
import {
  listSealed,
  readCommittedIds,
  sealedFolder,
  sealHome,
  writeCommittedIds,
  writeSeal,
} from "./sealed.js";
import { type HeldOutState, readHeldOutState, removeFiles } from "./tracked.js";

/**
 * Moves the held-out files out of the worktree and returns their paths. Git is made to overlook the
 * tracked ones, and one that git has changed since it was hidden is sealed anew. Each is copied
 * before it is removed, so a kill loses nothing and a second call finishes the job.
 */
export function sealHeldOut(
  site: WorktreeStores,
  patterns: readonly string[],
  isMeant: (path: string) => boolean = () => true,
): string[] {
  const { root, store } = site;
  const folder = sealedFolder(site);
  return withSealLock(site, () => {
    const ids = readCommittedIds(site);
    const head = readHead(root);
    const before = readHeldOutState(root, patterns);
    const sealed = new Set(listSealed(site));
    const isOnlyCopy = (path: string): boolean => sealed.has(path) && !ids.has(path);
    // Git writes them out itself, as it alone knows its filters.
    const stale = before.hidden.filter(
      (path) => isMeant(path) && !isOnlyCopy(path) && ids.get(path) !== before.index.get(path)?.id,
    );
    showFiles(root, stale, stale);
    const now = stale.length === 0 ? before : readHeldOutState(root, patterns);
    const { index, unchanged, hidden } = now;
    const onDisk = now.onDisk.filter(isMeant);

    const found = statesOf(site, root, onDisk);
    const unreadable = onDisk.find((path) => found.get(path)?.kind === "other");
    if (unreadable) throw new PawlError(`${unreadable} is not a readable file. Move it away.`);
    const isCommitted = (path: string): boolean =>
      unchanged.has(path) && isSameTreeFile(index.get(path), head.get(path));
    const isKept = (path: string): boolean =>
      isSameFile(found.get(path), captureFile(`${folder}/${path}`, store));
    // What git wrote back does not replace a person's edit.
    const taken = onDisk.filter((path) => isKept(path) || !(isOnlyCopy(path) && isCommitted(path)));
    // What this worktree never had belongs to another's branch.
    const wasHere = listHidden(root);
    const dropped = findDropped(root, ids, before, head).filter(
      (path) => isMeant(path) && wasHere.has(path) && !found.has(path),
    );
    const changes = [...taken.filter((path) => !isKept(path)), ...dropped].map((path) => ({
      path,
      before: found.get(path),
    }));

    for (const path of [...taken, ...dropped]) ids.delete(path);
    writeCommittedIds(site, ids);
    // An older sealed copy is set aside, not overwritten.
    const replaces = changes.some(({ path }) =>
      displacedBy(folder, path).some((each) => sealed.has(each)),
    );
    if (replaces) restoreFiles({ ...site, root: folder }, changes);
    else for (const { path, before } of changes) placeFile(folder, path, before, store);
    for (const path of taken.filter(isCommitted)) ids.set(path, index.get(path)?.id ?? "");
    writeCommittedIds(site, ids);
    writeSeal(site, { on: true, tracked: index.size + ids.size > 0 });

    const tracked = onDisk.filter((path) => index.has(path));
    hideFiles(root, [...tracked, ...hidden]);
    removeFiles(root, onDisk, listSealed(site).filter(pathSet(patterns).has));
    return onDisk;
  });
}

/**
 * Puts the held-out files back and returns their paths. A committed one comes back as git now has
 * it, and any other as it was sealed. It never overwrites a file that has no other copy.
 */
export function unsealHeldOut(site: WorktreeStores): string[] {
  const { root, store } = site;
  const folder = sealedFolder(site);
  return withSealLock(site, () => {
    const ids = readCommittedIds(site);
    const state = readHeldOutState(root, []);
    const { index, hidden, unchanged } = state;
    const sealed = listSealed(site);
    const states = statesOf(site, folder, sealed);
    const dropped = findDropped(root, ids, state, readHead(root));
    const isGits = (path: string): boolean =>
      ids.has(path) &&
      index.has(path) &&
      (ids.get(path) !== index.get(path)?.id || !hidden.includes(path));
    const placed = sealed.filter((path) => !isGits(path) && !dropped.includes(path));
    const restored = hidden.filter((path) => !placed.includes(path));
    const obstacle = [...placed, ...restored]
      .flatMap((path) => displacedBy(root, path))
      .find((path) => {
        const found = captureFile(`${root}/${path}`, store);
        return found !== undefined && !isSameFile(found, states.get(path)) && !unchanged.has(path);
      });
    if (obstacle !== undefined) {
      throw new PawlError(
        `${obstacle} is in the way of a sealed test, which is safe in ${folder}. Move it away, then try again.`,
      );
    }

    writeSeal(site, { on: false });
    for (const path of placed) placeFile(root, path, states.get(path), store);
    showFiles(root, [...hidden, ...state.onDisk.filter((path) => index.has(path))], restored);
    removeFiles(folder, sealed, sealed);
    writeCommittedIds(site, new Map());
    forgetHidden(root);
    return [...placed, ...restored].sort();
  });
}

/** Keeps two processes from moving a repository's held-out files at once. */
export function withSealLock<T>(site: WorktreeStores, work: () => T): T {
  return withLock(`${sealHome(site)}/seal.lock`, work);
}

/** Whoever has only untracked a file, and ignores it or has yet to commit that, means to keep it. */
function findDropped(
  root: string,
  ids: ReadonlyMap<string, string>,
  { index }: HeldOutState,
  head: Tree,
): string[] {
  const gone = [...ids.keys()].filter((path) => !index.has(path) && !head.has(path));
  if (gone.length === 0) return [];
  const input = joinEntries(gone);
  const ignored = splitEntries(queryGit(["check-ignore", "-z", "--stdin"], root, { input }));
  return gone.filter((path) => !ignored.includes(path));
}

function readHead(root: string): Tree {
  return findCommit(root, "HEAD") === undefined ? new Map() : readTree(root, "HEAD");
}

function statesOf(
  { store }: WorktreeStores,
  folder: string,
  paths: readonly string[],
): Map<string, FileState | undefined> {
  return new Map(paths.map((path) => [path, captureFile(`${folder}/${path}`, store)]));
}
