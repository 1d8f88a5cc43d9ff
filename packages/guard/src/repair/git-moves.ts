import { mergeBase, mergeFile, queryGit } from "@pawl/git";
import { type FileChange, isSameFile } from "@pawl/oracle";
import { upstreamBehind, upstreamCommit } from "../facts/upstream.js";
import { once } from "../once.js";
import { headCommit, readTree, recordedAs, storedRecord } from "../project/git-records.js";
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
  const old = readTree(project, oldHead);
  const head = readTree(project, newHead);
  const upstream = readTree(project, tip);
  const base = once(() => readTree(project, mergeBase(project.root, oldHead, tip)));
  const builtOn = once(() => readTree(project, upstreamBehind(project, newHead)));

  return inTree.filter(({ path, before, after }) => {
    const now = found.get(path);
    // This only throws away edits that were not committed, a known way to be rid of a new test.
    if (now === old.get(path)) return false;
    const isFrozen = project.frozenFiles().has(path) || project.paths.frozen.includes(path);
    const backToFreeze = isFrozen && isSameFile(after, project.frozenFiles().get(path));
    if (after === undefined) {
      const wasCommitted = before && storedRecord(project, path, before) === old.get(path);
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
    if (now === upstream.get(path) || (backToFreeze && now === head.get(path))) return true;
    if (now === head.get(path) && now === builtOn().get(path)) return true;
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
  base: string | undefined,
  theirs: string | undefined,
): boolean {
  if (before?.kind !== "file" || after?.kind !== "file" || !base || !theirs || base === theirs) {
    return false;
  }
  const blob = (entry: string): string =>
    queryGit(["cat-file", "blob", entry.slice(entry.indexOf(" ") + 1)], root) ?? "";
  const sides = { ours: store.readText(before.content), base: blob(base), theirs: blob(theirs) };
  return mergeFile(sides)?.toString() === store.readText(after.content);
}
