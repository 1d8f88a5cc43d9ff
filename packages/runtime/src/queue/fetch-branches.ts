import { messageOf } from "@pawl/core";
import { findCommit, isAncestor, runGit } from "@pawl/git";
import type { ConfiguredPlace } from "@pawl/guard";
import { type ForgeSite, fetchBranches } from "@pawl/remote";
import type { TaskReport } from "./task-report.js";

/**
 * Brings here the branches of the done tasks that other machines have pushed, under their own names.
 * It asks the remote only for a commit that is missing. The result says why that failed, if it did.
 */
export async function fetchTaskBranches(
  site: ConfiguredPlace,
  tasks: readonly Pick<TaskReport, "reason" | "branch" | "commit" | "publication">[],
): Promise<string | undefined> {
  const missing = tasks.flatMap(({ reason, branch, commit, publication }) =>
    reason === "done" && publication?.pushed && branch && commit && !findCommit(site.root, commit)
      ? [branch]
      : [],
  );
  return fetchBranches(remoteOf(site), missing)
    .then((tips) => void adoptBranches(site, tips))
    .catch(messageOf);
}

/**
 * Gives local branches the work that was fetched. Where the two have diverged the remote's wins,
 * since no push is forced. The local commits then get a branch of their own, which the result names.
 */
export function adoptBranches(
  { root }: ConfiguredPlace,
  tips: ReadonlyMap<string, string>,
): string[] {
  const setAside: string[] = [];
  const move = (branch: string, commit: string): void =>
    void runGit(["branch", "--force", "--no-track", "--", branch, commit], root);
  for (const [branch, tip] of tips) {
    const own = findCommit(root, `refs/heads/${branch}`);
    if (own !== undefined && isAncestor(root, tip, own)) continue;
    if (own !== undefined && !isAncestor(root, own, tip)) {
      const name = `${branch}-${own.slice(0, 8)}`;
      move(name, own);
      setAside.push(name);
    }
    move(branch, tip);
  }
  return setAside;
}

/** How a checkout reaches its remote. */
export function remoteOf({ root, host, config }: ConfiguredPlace, signal?: AbortSignal): ForgeSite {
  return { root, env: host.env, config, signal };
}
