import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { pathSet } from "@pawl/core";
import {
  forgetHidden,
  hashWorkFiles,
  hideFiles,
  type IndexEntry,
  listHidden,
  parentOf,
  readIndex,
  SUBMODULE_MODE,
  showFiles,
  treeFileAt,
} from "@pawl/git";
import { encodeNames, statIfAny } from "@pawl/state";
import { filesMatching } from "../files/walk.js";

/** The held-out files of a worktree, as git's index and the disk have them. */
export interface HeldOutState {
  readonly index: ReadonlyMap<string, IndexEntry>;
  /** Those on disk, less any in a submodule or in conflict, which git would miss. */
  readonly onDisk: readonly string[];
  /** Those of them that are just as the index has them. */
  readonly unchanged: ReadonlySet<string>;
  /** Tracked ones that were hidden, and are not on disk. */
  readonly hidden: readonly string[];
}

/** Reads where a worktree's held-out files are. */
export function readHeldOutState(root: string, patterns: readonly string[]): HeldOutState {
  const { has } = pathSet(patterns);
  const all = [...readIndex(root)];
  const submodules = all.filter(([, { mode }]) => mode === SUBMODULE_MODE).map(([path]) => path);
  const wasHidden = listHidden(root);
  const index = new Map(
    all.filter(([path, { mode }]) => (has(path) || wasHidden.has(path)) && mode !== SUBMODULE_MODE),
  );
  const isBack = (path: string): boolean => statIfAny(`${root}/${path}`)?.isDirectory() === false;
  const found = new Set([
    ...filesMatching(root, patterns),
    ...[...wasHidden].filter((path) => index.has(path) && isBack(path)),
  ]);
  const onDisk = [...found].filter(
    (path) =>
      !index.get(path)?.isUnmerged && !submodules.some((folder) => path.startsWith(`${folder}/`)),
  );
  const tracked = onDisk.filter((path) => index.has(path));
  const filtered = hashWorkFiles(root, tracked);
  const unchanged = tracked.filter((path) => {
    const [entry, { id, mode }] = [index.get(path), treeFileAt(`${root}/${path}`)];
    return entry?.mode === mode && [id, filtered.get(path)].includes(entry.id);
  });
  const hidden = [...index]
    .filter(([path, { isUnmerged }]) => wasHidden.has(path) && !isUnmerged)
    .map(([path]) => path)
    .filter((path) => statIfAny(`${root}/${path}`) === undefined);
  return { index, onDisk, unchanged: new Set(unchanged), hidden };
}

/**
 * Hides again what git has written back or has stopped overlooking. Only files that git can write
 * once more are removed. One that a person has edited stays, and git is made to see the edit.
 *
 * @param paths Those of the `unchanged` files that are to go.
 */
export function hideAgain(root: string, state: HeldOutState, paths: readonly string[]): void {
  const { index, onDisk, unchanged, hidden } = state;
  const isSkipped = (path: string): boolean => index.get(path)?.isSkipped === true;
  hideFiles(root, [...paths, ...hidden.filter((path) => !isSkipped(path))]);
  removeFiles(root, paths, paths);
  showFiles(
    root,
    onDisk.filter((path) => isSkipped(path) && !unchanged.has(path)),
  );
}

/** Has git write out, and look at, all the files that are hidden in a worktree. */
export function showHidden(root: string): void {
  const { index, hidden } = readHeldOutState(root, []);
  showFiles(
    root,
    [...index].flatMap(([path, { isUnmerged }]) => (isUnmerged ? [] : path)),
    hidden,
  );
  forgetHidden(root);
}

/** Removes files, then tidies the folders of `around`, which a killed call may have left undone. */
export function removeFiles(
  root: string,
  paths: readonly string[],
  around: readonly string[],
): void {
  for (const path of paths) rmSync(encodeNames(`${root}/${path}`), { force: true });
  for (const start of new Set(around.map(parentOf))) {
    for (let folder = start; folder !== ""; folder = parentOf(folder)) {
      const path = encodeNames(`${root}/${folder}`);
      // Compiled copies give the tests away as well as their source does.
      rmSync(encodeNames(`${root}/${folder}/__pycache__`), { recursive: true, force: true });
      if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
    }
  }
}
