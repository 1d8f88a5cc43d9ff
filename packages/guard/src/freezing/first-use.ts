import type { PolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import type { Place } from "../project/place.js";
import { configName, currentSources, type Project, readProject } from "../project/project.js";

/**
 * Reads a project, and freezes one that has a config and was never frozen. A place with neither is
 * not using Pawl.
 *
 * @param inherited The policy for a new worktree, in place of whatever config it was checked out with.
 */
export async function ensureProject(
  place: Place,
  inherited?: PolicySources,
): Promise<Project | undefined> {
  const project = await readProject(place);
  if (project !== undefined) return project;
  const sources = inherited ?? currentSources(place);
  if (configName(sources) === undefined) return undefined;
  const { freezeProject } = await import("./freeze-project.js");
  return freezeProject(place, { sources, firstUse: true });
}

/** Like `ensureProject`, for a caller that needs Pawl to be in use. */
export async function requireProject(place: Place): Promise<Project> {
  const project = await ensureProject(place);
  if (project !== undefined) return project;
  throw new PawlError(`Pawl is not set up in ${place.root}. Run \`pawl init\`.`);
}
