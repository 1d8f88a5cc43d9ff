import { hasBudget, type Project, readBudget, readPause } from "@pawl/guard";
import { type Check, findInstalledHooks } from "@pawl/setup";
import { plain } from "@pawl/text";
import type { Section } from "../../area.js";
import { installers } from "../../installers.js";
import { describeBudget } from "./budget.js";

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

/** What would stop an agent now, and any cap that cannot be kept, for `pawl doctor`. */
export function brakesChecks(project: Project): Check[] {
  const pause = readPause(project);
  const checks: Check[] = pause
    ? [{ name: "Pause", state: "warn", detail: `All agents are paused: ${plain(pause.reason)}.` }]
    : [];
  if (!hasBudget(project.config)) return checks;

  const budget = readBudget(project);
  const state = budget.status.level === "normal" ? "ok" : "warn";
  checks.push({ name: "Budget", state, detail: describeBudget(budget).join("; ") });
  for (const { installer } of budget.limits.max_tokens_per_day === undefined
    ? []
    : findInstalledHooks(project, installers)) {
    if (project.host.usage?.[installer.adapter.name] !== undefined) continue;
    const detail = `Pawl cannot read the usage records of ${installer.title}, so its tokens are not counted.`;
    checks.push({ name: "Budget", state: "warn", detail });
  }
  return checks;
}
