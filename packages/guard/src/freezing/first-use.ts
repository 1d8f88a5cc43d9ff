import type { PolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { listWorktrees } from "@pawl/git";
import { type Freeze, readFreeze } from "@pawl/oracle";
import { findPlace, type Place } from "../project/place.js";
import { configName, currentSources, type Project, readProject } from "../project/project.js";

/**
 * Reads a project, and freezes one that has a config and was never frozen. A place with neither is
 * not using Pawl, unless it is a linked worktree of one that is.
 *
 * @param inherited The policy for a new worktree, in place of whatever config it was checked out with.
 */
export async function ensureProject(
  place: Place,
  inherited?: Pick<Freeze, "sources" | "policies">,
): Promise<Project | undefined> {
  const project = await readProject(place);
  if (project !== undefined) return project;
  const own = inherited?.sources ?? currentSources(place);
  const sources = configName(own) === undefined ? mainPolicy(place) : own;
  if (sources === undefined) return undefined;
  const { freezeProject } = await import("./freeze-project.js");
  return freezeProject(place, { sources, policies: inherited?.policies, firstUse: true });
}

/** A linked worktree lacks a config that was never committed, or is newer than its branch. */
function mainPolicy({ repo, host }: Place): PolicySources | undefined {
  const [main] = repo.gitDir === repo.commonDir ? [] : listWorktrees(repo);
  const place = main && findPlace(main.root, host);
  return place && readFreeze(place)?.sources;
}

/** Like `ensureProject`, for a caller that needs Pawl to be in use. */
export async function requireProject(place: Place): Promise<Project> {
  const project = await ensureProject(place);
  if (project !== undefined) return project;
  throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
}
