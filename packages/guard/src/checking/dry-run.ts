import type { ToolCall } from "@pawl/core";
import { type Assessment, assess } from "../assess.js";
import { previewProject } from "../freezing/preview.js";
import type { Place } from "../project/place.js";
import { readPolicyChanges } from "../project/policy-changes.js";
import { heldOutFilter } from "../records/withhold.js";

/**
 * Gives a function that says how a call would be judged. Nothing is frozen or recorded, and an
 * agent is given no held-out name.
 */
export async function openDryRun(
  place: Place,
  attended: boolean,
): Promise<(call: ToolCall) => Promise<Assessment>> {
  const project = await previewProject(place);
  await readPolicyChanges(project);
  const withhold = heldOutFilter(project);
  return async (call) => {
    const { effect, verdict } = await assess(project, call, { attended });
    return withhold({ effect, verdict });
  };
}
