import { withDefaultBranches } from "@pawl/core";
import { defaultBranchNames, readRemoteDefaults } from "@pawl/git";
import type { Project } from "./project.js";

/** The patterns for the branches that an agent must leave alone, the remotes' defaults among them. */
export function forbiddenBranches({ repo, config }: Pick<Project, "repo" | "config">): string[] {
  const defaults = defaultBranchNames(readRemoteDefaults(repo));
  return withDefaultBranches(config.safety.forbid_branches, defaults);
}
