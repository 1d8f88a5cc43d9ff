import { messageOf } from "@pawl/core";
import type { Project } from "@pawl/guard";
import {
  briefConstraints,
  type Extension,
  hasBudget,
  logSession,
  readBudget,
  readPause,
} from "@pawl/guard/internal";
import { inert } from "@pawl/text";
import { refresh } from "./refresh.js";

/** Refreshes the pause and the budget around a session, gives it its constraints, and logs it. */
export const brakesExtension: Extension = {
  async sessionStart({ project }) {
    const problem = await refresh(project).then(
      () => undefined,
      (error) => `Tell the user: the pause and the budget may be out of date. ${messageOf(error)}`,
    );
    const parts = [briefConstraints(project.config), standing(project), problem];
    return parts.filter(Boolean).join("\n\n") || undefined;
  },

  async stopped({ project, session }) {
    logSession(project, session);
    await refresh(project);
  },
};

function standing(project: Project): string | undefined {
  const pause = readPause(project);
  if (pause !== undefined) {
    return `All agents are paused (${inert(pause.reason)}). Tell the user, and stop.`;
  }
  const status = hasBudget(project.config) ? readBudget(project).status : undefined;
  if (status === undefined || status.level === "normal") return undefined;
  const may = status.level === "exhausted" ? "must stop" : "may only read and report";
  return `Budget: ${status.because}. If you are working unattended, you ${may}.`;
}
