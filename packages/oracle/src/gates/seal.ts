import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { PawlError, pathSet } from "@pawl/core";
import { isToolCache, parentOf, runGit, splitEntries, type Tree, treeFileAt } from "@pawl/git";
import { statIfAny, withLock } from "@pawl/state";
import { shellWord } from "@pawl/text";
import { captureFile, isSameFile } from "../files/file-state.js";
import { displacedBy, placeFile } from "../files/place.js";
import { restoreFiles, type WorktreeStores } from "../files/restore.js";
import { filesMatching } from "../files/walk.js";

/** The folder that holds a worktree's sealed tests, as plain files. Its name carries the format. */
export function sealedFolder({ dir }: Pick<WorktreeStores, "dir">): string {
  return `${dir}/sealed-v1`;
}

/**
 * Moves the held-out files out of the worktree and returns their paths. Each is copied before it
 * is removed, so a kill loses nothing and a second call finishes the job.
 */
export function sealHeldOut(site: WorktreeStores, patterns: readonly string[]): string[] {
  return withLock(`${site.dir}/seal.lock`, () => {
    const tracked = splitEntries(runGit(["ls-files", "-z"], site.root)).filter(
      pathSet(patterns).has,
    );
    if (tracked.length > 0) throw new PawlError(untrackingSteps(tracked, patterns));
    const paths = filesMatching(site.root, patterns);
    const changes = paths.map((path) => ({
      path,
      before: captureFile(`${site.root}/${path}`, site.store),
    }));
    const unreadable = changes.find(({ before }) => before?.kind === "other");
    if (unreadable) throw new PawlError(`${unreadable.path} is not a readable file. Move it away.`);
    // An older sealed copy is set aside, not overwritten.
    if (paths.length > 0) restoreFiles({ ...site, root: sealedFolder(site) }, changes);
    removeFiles(site.root, paths, listSealed(site));
    return paths;
  });
}

/** Puts the sealed files back and returns their paths. It never overwrites a different file. */
export function unsealHeldOut(site: WorktreeStores): string[] {
  const folder = sealedFolder(site);
  return withLock(`${site.dir}/seal.lock`, () => {
    const paths = listSealed(site);
    const states = new Map(
      paths.map((path) => [path, captureFile(`${folder}/${path}`, site.store)]),
    );
    const [obstacle] = paths
      .flatMap((path) => displacedBy(site.root, path))
      .filter((path) => {
        const found = captureFile(`${site.root}/${path}`, site.store);
        return found !== undefined && !isSameFile(found, states.get(path));
      });
    if (obstacle !== undefined) {
      throw new PawlError(
        `${obstacle} is in the way of a sealed test, which is safe in ${folder}. Move it away, then try again.`,
      );
    }
    for (const [path, state] of states) placeFile(site.root, path, state, site.store);
    removeFiles(folder, paths, paths);
    return paths;
  });
}

/** The paths of the sealed files. */
export function listSealed(site: Pick<WorktreeStores, "dir">): string[] {
  const visit = (path: string): string[] => {
    const stats = statIfAny(`${sealedFolder(site)}/${path}`);
    if (!stats?.isDirectory()) return stats === undefined || isToolCache(path) ? [] : [path];
    const names = readdirSync(`${sealedFolder(site)}/${path}`).sort();
    return names.flatMap((name) => visit(path === "" ? name : `${path}/${name}`));
  };
  return visit("");
}

/** The sealed files, by the paths that they had in the worktree. */
export function readSealed(site: Pick<WorktreeStores, "dir">): Tree {
  return new Map(
    listSealed(site).map((path) => [path, treeFileAt(`${sealedFolder(site)}/${path}`)]),
  );
}

/** Removes files, then tidies the folders of `around`, which a killed call may have left undone. */
function removeFiles(root: string, paths: readonly string[], around: readonly string[]): void {
  for (const path of paths) rmSync(`${root}/${path}`, { force: true });
  for (const start of new Set(around.map(parentOf))) {
    for (let folder = start; folder !== ""; folder = parentOf(folder)) {
      const path = `${root}/${folder}`;
      // Compiled copies give the tests away as well as their source does.
      rmSync(`${path}/__pycache__`, { recursive: true, force: true });
      if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
    }
  }
}

function untrackingSteps(tracked: readonly string[], patterns: readonly string[]): string {
  const folders = pathSet(patterns).bases.filter((base) =>
    tracked.some((path) => path.startsWith(base)),
  );
  const covered = tracked.every((path) =>
    folders.some((base) => pathSet(patterns).has(`${base}/`) && path.startsWith(base)),
  );
  const words = (covered ? folders : tracked).map(shellWord);
  return [
    `Git tracks ${tracked.length} of the held-out files, so it would hand them back. Untrack them:`,
    `  git rm -r --cached -- ${words.join(" ")}`,
    '  git commit -m "Stop tracking the held-out tests"',
    "Add them to .gitignore, then seal again. Earlier commits still hold them.",
  ].join("\n");
}
