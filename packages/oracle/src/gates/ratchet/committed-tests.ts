import { findCommit, isSameTreeFile, readCommit } from "@pawl/git";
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
  return [...frozen]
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
}
