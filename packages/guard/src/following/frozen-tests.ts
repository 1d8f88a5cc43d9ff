import {
  bytesOf,
  changedBetween,
  filterTree,
  isCutShort,
  isSameTreeFile,
  mergeFile,
  type Tree,
  type TreeFile,
  treeFileOf,
} from "@pawl/git";
import {
  amendFreeze,
  describeChanges,
  type FileState,
  type Files,
  readFreeze,
  storedTree,
  storeFile,
  type TestChange,
} from "@pawl/oracle";
import { statOf } from "../project/disk.js";
import { type Project, projectOf } from "../project/project.js";
import { admitToBaseline } from "../repair/baseline.js";
import { changedListings, frozenListings, listingsBetween, withListings } from "./inline-tests.js";

/** The frozen files that follow the person. */
export function frozenTests(project: Project, files: Files = project.frozenFiles()): Tree {
  return storedTree(project, new Map([...files].filter(([path]) => project.paths.follows(path))));
}

/** The tests among a worktree's files. One that git has come to ignore is not gone. */
function testsAmong(project: Project, files: Tree, frozen: Tree): Tree {
  const ignored = filterTree(
    frozen,
    (path) => !files.has(path) && statOf(`${project.root}/${path}`)?.isFile() === true,
  );
  return new Map([...filterTree(files, project.paths.follows), ...ignored]);
}

/** The frozen tests and a worktree's own. Inline tests are among them where the two differ. */
export function compareTests(project: Project, files: Tree): { frozen: Tree; tests: Tree } {
  const whole = frozenTests(project);
  const [frozen, tests] = [new Map(whole), new Map(testsAmong(project, files, whole))];
  for (const change of changedListings(project, files)) {
    if (change.frozen) frozen.set(change.path, change.frozen);
    if (change.own) tests.set(change.path, change.own);
  }
  return { frozen, tests };
}

/** The tests of two trees. Inline tests are among them where their files differ. */
export function testsBetween(project: Project, from: Tree, to: Tree): [Tree, Tree] {
  const [before, after] = listingsBetween(project, from, to);
  const filesOf = (tree: Tree): Tree => filterTree(tree, project.paths.follows);
  return [new Map([...filesOf(from), ...before]), new Map([...filesOf(to), ...after])];
}

/** The frozen tests, with the inline tests of these paths. */
export function frozenTestsWith(project: Project, paths: readonly string[], files?: Files): Tree {
  return new Map([...frozenTests(project, files), ...frozenListings(project, paths)]);
}

/** Takes changes to the tests into the freeze, and gives the project as it then is. */
export function freezeTests(project: Project, changes: readonly TestChange[], by: string): Project {
  if (changes.length === 0) return project;
  return project.state.locked(() => {
    const states = changes.map(({ path, frozen, own }) => ({
      path,
      before: project.frozenFiles().get(path) ?? (frozen && storeFile(project, frozen)),
      after: own && withModeOnDisk(storeFile(project, own), `${project.root}/${path}`),
    }));
    const isInline = ({ path }: { readonly path: string }): boolean =>
      !project.paths.follows(path) && !project.frozenFiles().has(path);
    const current = readFreeze(project) ?? project.freeze;
    const inline = withListings(project, current, changes.filter(isInline));
    const freeze = amendFreeze(
      project,
      { ...current, inline },
      states.filter((each) => !isInline(each)),
    );
    project.journal.append({
      type: "amend",
      digest: freeze.digest,
      by,
      changes: describeChanges(states),
    });
    admitToBaseline(
      project,
      changes.map(({ path }) => path).filter(project.paths.appendOnly.paths.has),
    );
    return projectOf(project, freeze, project.config);
  });
}

/** The project under the freeze as it is now, which another process may have amended. */
export function reopen(project: Project): Project {
  const freeze = readFreeze(project);
  const isSamePolicy = JSON.stringify(freeze?.sources) === JSON.stringify(project.freeze.sources);
  return freeze !== undefined && isSamePolicy
    ? projectOf(project, freeze, project.config)
    : project;
}

/**
 * A tree with the changes that lead from one other to a third.
 *
 * @param onConflict Chooses a file where the tree has changed the same lines.
 */
export function patchTree(
  tree: Tree,
  [from, to]: readonly [Tree, Tree],
  onConflict: (path: string) => TreeFile | undefined = (path) => to.get(path),
): Tree {
  const patched = new Map(tree);
  for (const path of changedBetween(from, to)) {
    const [ours, base, theirs] = [tree.get(path), from.get(path), to.get(path)];
    const isOneSided = isSameTreeFile(ours, base) || isSameTreeFile(ours, theirs);
    const file = isOneSided ? theirs : (merged(ours, base, theirs) ?? onConflict(path));
    if (file === undefined) patched.delete(path);
    else patched.set(path, file);
  }
  return patched;
}

/** Git knows two modes, and the freeze is compared with the disk's. */
function withModeOnDisk(state: FileState, path: string): FileState {
  const mode = (statOf(path)?.mode ?? state.mode) & 0o7777;
  return state.kind === "file" && (mode & 0o100) === (state.mode & 0o100)
    ? { ...state, mode }
    : state;
}

function merged(ours?: TreeFile, base?: TreeFile, theirs?: TreeFile): TreeFile | undefined {
  if (ours === undefined || base === undefined || theirs === undefined) return undefined;
  const sides = { ours: bytesOf(ours), base: bytesOf(base), theirs: bytesOf(theirs) };
  const bytes = Object.values(sides).some(isCutShort) ? undefined : mergeFile(sides);
  return bytes && treeFileOf(bytes, theirs.mode);
}
