import { findCommit, isSameTreeFile, readCommit, type Tree } from "@pawl/git";
import { frozenInlineTests, inlinePathsBetween, listInlineTests } from "../inline/listings.js";
import type { Candidate, Oracle } from "../oracle.js";

/**
 * The frozen tests that the branch has lost or changed where the gates cannot see it: they run the
 * worktree's files, and what leaves the machine is the commit.
 */
export function findLostInCommit(oracle: Oracle, { files, head }: Candidate): string[] {
  const { frozen, commit } = oracle.basis();
  if (head === undefined || commit === undefined || head === commit) return [];
  if (findCommit(oracle.root, commit) === undefined) return [];
  const [before, committed] = [readCommit(oracle.root, commit), readCommit(oracle.root, head)];
  const isTest = (path: string): boolean =>
    oracle.isEditable(path) || !(oracle.isHeldOut(path) || oracle.definesGate(path));
  const lost = [...frozen]
    .filter(([path, file]) => {
      const now = committed.get(path);
      if (!before.has(path) || isSameTreeFile(now, before.get(path)) || isSameTreeFile(now, file))
        return false;
      // The work's own version of a test is judged by running it.
      if (now === undefined) return files.has(path) || !oracle.isEditable(path);
      return isSameTreeFile(files.get(path), file);
    })
    .map(([path]) => path)
    .filter(isTest);
  return [...lost, ...findLostInline(oracle, before, committed, files)];
}

/** The files whose inline tests the commit has changed, and the worktree has put back. */
function findLostInline(oracle: Oracle, before: Tree, committed: Tree, files: Tree): string[] {
  const paths = inlinePathsBetween(oracle, before, committed).filter(
    (path) => !isSameTreeFile(committed.get(path), files.get(path)),
  );
  const frozen = frozenInlineTests(oracle, paths);
  const [was, now, own] = [before, committed, files].map((tree) =>
    listInlineTests(oracle, tree, [...frozen.keys()]),
  );
  return [...frozen]
    .filter(([path, listing]) => {
      const isKept = [listing, was?.get(path)].some((each) => isSameTreeFile(now?.get(path), each));
      return !isKept && isSameTreeFile(own?.get(path), listing);
    })
    .map(([path]) => path);
}
