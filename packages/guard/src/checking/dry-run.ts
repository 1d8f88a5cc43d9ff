import { resolve } from "node:path";
import type { ToolCall } from "@pawl/core";
import { type Assessment, assess } from "../assess.js";
import { buildPolicy } from "../custom/build.js";
import { readPolicyCode } from "../custom/pins.js";
import { previewProject } from "../freezing/preview.js";
import type { Place } from "../project/place.js";
import { readPolicyChanges } from "../project/policy-changes.js";
import type { Project } from "../project/project.js";
import { heldOutFilter } from "../records/withhold.js";

/**
 * Gives a function that says how a call would be judged. Nothing is frozen or recorded, and an
 * agent is given no held-out name.
 *
 * @param tried Policies to build from their source as it is now, in place of any pin.
 */
export async function openDryRun(
  place: Place,
  attended: boolean,
  tried: readonly string[] = [],
): Promise<(call: ToolCall) => Promise<Assessment>> {
  const project = await withTried(await previewProject(place), tried);
  await readPolicyChanges(project);
  const withhold = heldOutFilter(project);
  return async (call) => {
    const { effect, verdict } = await assess(project, call, { attended });
    return withhold({ effect, verdict });
  };
}

async function withTried(project: Project, tried: readonly string[]): Promise<Project> {
  if (tried.length === 0) return project;
  const { root, host, config } = project;
  const isTried = (name: string): boolean =>
    tried.some((each) => resolve(root, each) === resolve(root, name));
  const policyCode = readPolicyCode(project).filter(({ specifier }) => !isTried(specifier));
  for (const specifier of tried) policyCode.push((await buildPolicy(project, specifier)).load());
  const safety = { ...config.safety, policies: policyCode.map(({ specifier }) => specifier) };
  return { ...project, host: { ...host, policyCode }, config: { ...config, safety } };
}
