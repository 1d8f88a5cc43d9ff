import type { Place, Project, Request } from "@pawl/guard";
import { adoptApprovedSkills, listRuns, type RunStatus } from "@pawl/loop";
import { checkRun, describeCost, shipApproved } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { counted, plain, quote, shellWord } from "@pawl/text";
import type { Cli, Section } from "../../area.js";
import { describeTask } from "./describe-queue.js";
import { agents, runnerOf } from "./options.js";

/** The runs' part of `pawl status`. */
export function runStatus(place: Place): Section[] {
  const runs = listRuns(place);
  const lines = runs.map((run) => {
    const detail =
      run.state === "killed" ? `\`${resumerOf(run)}\` resumes it.` : plain(run.detail ?? "");
    return `${quote(run.branch)}: ${run.state}, ${counted(run.tick, "tick")}, ${describeCost(run)}. ${detail}`.trim();
  });
  return [{ key: "runs", title: "Runs", data: runs, lines }];
}

/** The runs' part of `pawl doctor`. */
export function runChecks(project: Project): Promise<Check[]> {
  return checkRun(project, agents);
}

/** Acts on an approval that belongs to a run, and says what comes next. */
export async function afterApprove(cli: Cli, place: Place, request: Request): Promise<string[]> {
  const skills = adoptApprovedSkills(place).map((path) => `Wrote ${path}.`);
  const run = listRuns(place).find(({ id }) => id === request.session);
  if (run === undefined) return skills;
  const task = await shipApproved(place, request, runnerOf(cli));
  if (task !== undefined) return [...skills, describeTask(task)];
  const next =
    run.state === "running"
      ? "A confined run takes it up at its next tick, any other when it is resumed."
      : `\`${resumerOf(run)}\` resumes the work.`;
  return [...skills, `It holds for the rest of that run. ${next}`];
}

function resumerOf({ todo, hasOwnGoal, branch }: RunStatus): string {
  if (hasOwnGoal) return `pawl run --branch ${shellWord(branch)}`;
  return todo === undefined ? "pawl run" : "pawl run --queue";
}
