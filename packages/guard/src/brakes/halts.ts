import type { EventSource } from "../events.js";
import type { Project } from "../project/project.js";
import { meter } from "./meter.js";
import { readPause } from "./pause.js";

/** Why an agent that wants to stop cannot be sent back to work, if it cannot. */
export function whyHalted(
  project: Project,
  source: EventSource,
  attended: boolean,
): string | undefined {
  const budget = attended ? undefined : meter(project, source);
  const pause = readPause(project);
  if (pause !== undefined) return `all agents are paused: ${pause.reason}`;
  return budget === undefined || budget.level === "normal" ? undefined : budget.because;
}
