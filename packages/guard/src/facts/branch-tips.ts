import { queryGit } from "@pawl/git";
import type { Place } from "../project/place.js";

/** A local or remote branch, by its full name. */
export interface BranchTip {
  readonly name: string;
  readonly commit: string;
  /** Whether some worktree has it checked out. */
  readonly worktree: boolean;
}

/** Reads every branch of the repository. */
export function readBranchTips({ root }: Place): BranchTip[] {
  const format = "--format=%(refname) %(objectname) %(if)%(worktreepath)%(then)yes%(end)";
  const lines =
    queryGit(["for-each-ref", format, "refs/heads", "refs/remotes"], root)?.split("\n") ?? [];
  return lines.filter(Boolean).map((line) => {
    const [name = "", commit = "", worktree] = line.split(" ");
    return { name, commit, worktree: worktree === "yes" };
  });
}
