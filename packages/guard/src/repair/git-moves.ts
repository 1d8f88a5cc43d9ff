import { once } from "@pawl/core";
import {
  isSameTreeFile,
  mergeBase,
  mergeFile,
  queryGit,
  type Tree,
  type TreeFile,
} from "@pawl/git";
import { type FileChange, isSameFile } from "@pawl/oracle";
import { LARGE_FILE_BYTES } from "@pawl/state";
import { upstreamBehind, upstreamCommit } from "../facts/upstream.js";
import { committedFiles, headCommit, recordedAs, storedRecord } from "../project/git-records.js";
import { configName, type Project } from "../project/project.js";

/**
 * The changes that are git's doing and no offence: a file that now is what the upstream default
 * branch holds, a clean merge with that, or the frozen file come back with a switch of branch.
 *
 * @param oldHead The commit that was checked out before the changes.
 */
export function explainedByGit(
  project: Project,
  changes: readonly FileChange[],
  oldHead: string | undefined,
): FileChange[] {
  const inTree = changes.filter(({ path }) => !path.startsWith("/"));
  const tip = inTree.length > 0 ? upstreamCommit(project) : undefined;
  const newHead = headCommit(project);
  if (inTree.length === 0 || (tip === undefined && newHead === oldHead)) return [];

  const found = recordedAs(project, inTree);
  const old = committedFiles(project, oldHead);
  const head = committedFiles(project, newHead);
  const upstream = committedFiles(project, tip);
  const base = once(() => committedFiles(project, mergeBase(project.root, oldHead, tip)));
  const builtOn = once(() => committedFiles(project, upstreamBehind(project, newHead)));

  return inTree.filter(({ path, before, after }) => {
    const isAsIn = (tree: Tree): boolean => isSameTreeFile(found.get(path), tree.get(path));
    // This only throws away edits that were not committed, a known way to be rid of a new test.
    if (isAsIn(old)) return false;
    const isFrozen = project.frozenFiles().has(path) || project.paths.frozen.includes(path);
    const backToFreeze = isFrozen && isSameFile(after, project.frozenFiles().get(path));
    if (after === undefined) {
      const wasCommitted =
        before && isSameTreeFile(storedRecord(project, path, before), old.get(path));
      const isNotUpstream =
        (tip !== undefined && !upstream.has(path)) || (builtOn().size > 0 && !builtOn().has(path));
      const isGone = !head.has(path) && (backToFreeze || isNotUpstream);
      return (
        wasCommitted &&
        isGone &&
        leftWithBranch(path) &&
        path !== configName(project.freeze.sources)
      );
    }
    if (isAsIn(upstream) || (backToFreeze && isAsIn(head))) return true;
    if (isAsIn(head) && isAsIn(builtOn())) return true;
    return isCleanMerge(project, { path, before, after }, base().get(path), upstream.get(path));
  });

  /** Upstream deleted it, or HEAD left the branch that added it. `git rm` and a commit is neither. */
  function leftWithBranch(path: string): boolean {
    return base().has(path) || mergeBase(project.root, oldHead, newHead) !== oldHead;
  }
}

function isCleanMerge(
  { root, store }: Project,
  { before, after }: FileChange,
  base: TreeFile | undefined,
  theirs: TreeFile | undefined,
): boolean {
  if (before?.kind !== "file" || after?.kind !== "file") return false;
  if (!base || !theirs || isSameTreeFile(base, theirs)) return false;
  if ([before, after].some(({ content }) => store.sizeOf(content) > LARGE_FILE_BYTES)) return false;
  // A partial clone may lack the content, and Repair must go on all the same.
  const blob = ({ id }: TreeFile): string => queryGit(["cat-file", "blob", id], root) ?? "";
  const sides = { ours: store.readText(before.content), base: blob(base), theirs: blob(theirs) };
  return mergeFile(sides)?.toString() === store.readText(after.content);
}
