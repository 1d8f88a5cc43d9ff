import { listWorktrees } from "@pawl/git";
import { readSeal } from "@pawl/oracle";
import { stampOf, statIfAny } from "@pawl/state";
import type { Project } from "../project/project.js";

/**
 * Hides held-out tests again once git has written them back, and gives what the user should know.
 * Git rewrites its index whenever it writes a file, so most calls stop at a look at that.
 *
 * @param onlyKnown Leaves on disk what is neither sealed nor from upstream, for Repair to judge.
 */
export async function keepSealed(project: Project, { onlyKnown = false } = {}): Promise<string[]> {
  const seal = readSeal(project);
  if (!seal?.on) return [];
  const stamp = (seal.tracked ? listWorktrees(project.repo) : [project.repo])
    .map(({ gitDir }) => statIfAny(`${gitDir}/index`))
    .map((stats) => stats && stampOf(stats))
    .join();
  if (stamp === seal.stamps?.[project.repo.gitDir]) return [];
  return (await import("./reseal.js")).reseal(project, { stamp, onlyKnown });
}
