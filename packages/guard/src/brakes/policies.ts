import {
  type BudgetStatus,
  enforceBudget,
  enforcePause,
  escapePattern,
  type Policy,
  pathSet,
  STATE_FILES,
  type ToolCall,
} from "@pawl/core";
import type { Project } from "../project/project.js";
import { hasBudget, readBudget } from "./budget.js";
import { readPause } from "./pause.js";

/** How a call's session stands. A dry run has no session, and goes by the day's snapshot. */
export interface Standing {
  readonly attended: boolean;
  readonly session?: string | undefined;
  readonly budget?: BudgetStatus | undefined;
}

/** The policies of the pause and the budget. */
export function brakesFor(project: Project, call: ToolCall, standing: Standing): Policy[] {
  const pause = readPause(project);
  const budget = standing.attended ? undefined : (standing.budget ?? snapshotOf(project));
  return [
    ...(pause ? [enforcePause(pause.reason)] : []),
    ...(budget ? [holdToBudget(project, call, budget)] : []),
  ];
}

/** Whether a call starts a subagent. */
export function startsSubagent(call: ToolCall): boolean {
  return call.kind === "harmless" && call.startsSubagent === true;
}

function snapshotOf(project: Project): BudgetStatus | undefined {
  return hasBudget(project.config) ? readBudget(project).status : undefined;
}

function holdToBudget({ config }: Project, call: ToolCall, status: BudgetStatus): Policy {
  const plan = config.plan.file === undefined ? [] : [escapePattern(config.plan.file)];
  return enforceBudget(status, {
    reportFiles: pathSet([...STATE_FILES, ...plan]),
    startsSubagent: startsSubagent(call),
  });
}
