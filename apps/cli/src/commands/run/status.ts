import type { Place, Project, Request } from "@pawl/guard";
import { adoptApprovedSkills, listRuns, type RunStatus } from "@pawl/loop";
import { checkRun, describeCost, readActivity, shipApproved } from "@pawl/runtime";
import type { Check } from "@pawl/setup";
import { counted, plain, quote, shellWord } from "@pawl/text";
import type { Cli, Section } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { activityJson } from "../watch/activity-json.js";
import { describeActivity } from "../watch/describe-activity.js";
import { stillCanvas } from "../watch/screen.js";
import { describeTask } from "./describe-queue.js";
import { runnerOf } from "./options.js";

const SHOWN = 5;

/** The night's and the runs' part of `pawl status`. */
export async function runStatus(project: Project): Promise<Section[]> {
  const activity = await readActivity(project);
  // The pause and the ledger's troubles have sections of their own.
  const { night, tasks } = activity;
  const queue = { night, tasks: tasks.filter(({ todo }) => todo !== undefined) };
  const runs = listRuns(project);
  return [
    {
      key: "activity",
      title: "Queue",
      data: activityJson(activity),
      lines: describeActivity(queue, stillCanvas(2), Date.now()),
    },
    { key: "runs", title: "Runs", data: runs, lines: describeRuns(runs) },
  ];
}

/** Those that have not ended, and the latest that have. The queue's are told of by their items. */
function describeRuns(all: readonly RunStatus[]): string[] {
  const runs = all.filter(({ todo }) => todo === undefined);
  const ended = runs
    .filter(({ endedAt }) => endedAt !== undefined)
    .sort((a, b) => Date.parse(b.endedAt ?? "") - Date.parse(a.endedAt ?? ""));
  const older = ended.slice(SHOWN);
  const lines = runs
    .filter((run) => !older.includes(run))
    .map((run) => {
      const detail =
        run.state === "killed" ? `\`${resumerOf(run)}\` resumes it.` : plain(run.detail ?? "");
      return `${quote(run.branch)}: ${run.state}, ${counted(run.tick, "tick")}, ${describeCost(run)}. ${detail}`.trim();
    });
  const more = `and ${counted(older.length, "earlier run")}: \`pawl status --json\``;
  return older.length > 0 ? [...lines, more] : lines;
}

/** The runs' part of `pawl doctor`. */
export async function runChecks(project: Project): Promise<Check[]> {
  return checkRun(project, (await clientsOf(project)).agents);
}

/** Acts on an approval that belongs to a run, and says what comes next. */
export async function afterApprove(cli: Cli, place: Place, request: Request): Promise<string[]> {
  const skills = adoptApprovedSkills(place).map((path) => `Wrote ${path}.`);
  const run = listRuns(place).find(({ id }) => id === request.session);
  if (run === undefined) return skills;
  const task = await shipApproved(place, request, await runnerOf(cli));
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
