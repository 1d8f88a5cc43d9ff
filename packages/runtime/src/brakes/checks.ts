import { hasBudget, type Installer, type Project, readBudget, readPause } from "@pawl/guard";
import { type Check, findInstalledHooks } from "@pawl/setup";
import { plain } from "@pawl/text";
import { describeBudget } from "./budget.js";

/** What would stop an agent now, and any cap that cannot be kept. */
export function checkBrakes(project: Project, installers: readonly Installer[]): Check[] {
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
