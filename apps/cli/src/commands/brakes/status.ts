import { hasBudget, type Project, readBudget, readPause } from "@pawl/guard";
import { checkBrakes, describeBudget } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { plain } from "@pawl/text";
import type { Section } from "../../area.js";
import { clientsOf } from "../../clients.js";

/** The pause and the budget, for `pawl status`. */
export function brakesStatus(project: Project): Section[] {
  const pause = readPause(project);
  const budget = hasBudget(project.config) ? readBudget(project) : undefined;
  const paused = pause ? [`${plain(pause.reason)}. \`pawl resume\` lifts it.`] : [];
  return [
    { key: "pause", data: pause ?? null, title: "Paused", lines: paused },
    {
      key: "budget",
      data: budget ?? null,
      title: "Budget",
      lines: budget ? describeBudget(budget) : [],
    },
  ];
}

/** The brakes' part of `pawl doctor`. */
export async function brakesChecks(project: Project): Promise<Check[]> {
  const { installers } = await clientsOf(project);
  return checkBrakes(project, installers);
}
