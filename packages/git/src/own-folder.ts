import type { Repository } from "./repository.js";

/** The folder inside the git folder that is Pawl's. All worktrees share it, and no commit holds it. */
export function ownGitFolder({ commonDir }: Repository): string {
  return `${commonDir}/pawl`;
}
