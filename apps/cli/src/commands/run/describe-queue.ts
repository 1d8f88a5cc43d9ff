import { shortId } from "@pawl/ledger";
import { renderNight } from "@pawl/report";
import {
  describeCost,
  dollars,
  type NightReport,
  type QueuePreview,
  resumeCommand,
  type TaskReport,
  tableOfNight,
} from "@pawl/runtime";
import { counted, inert, localTime, plain, table } from "@pawl/text";
import { style } from "../../output.js";
import { describeRunner, row } from "./describe.js";

/** A night as `--json` prints it. */
export function nightJson(night: NightReport): object {
  const { tasks, costUsd, budgetUsd, proposed, fit = null } = night;
  return { tasks: tasks.map(taskJson), cost_usd: costUsd, budget_usd: budgetUsd, proposed, fit };
}

function taskJson(task: TaskReport): object {
  const { id, title, reason, branch = null, costUsd, detail, receipt = null } = task;
  const { failToPass = [], requests = [], publication = null, unmetered = false } = task;
  return {
    ...{ id, title, reason, branch, cost_usd: costUsd, unmetered, detail },
    ...{ receipt, failToPass, requests, remote: publication },
  };
}

/** What `--dry-run --json` prints. */
export function planJson(preview: QueuePreview): object {
  const { planned, waiting, budgetUsd, costUsd, ...rest } = preview;
  const tasks = planned.map(({ id, title, branch, after = null, capUsd = null }) => {
    return { id, title, reason: "dry_run", branch, cost_usd: 0, cap_usd: capUsd, after };
  });
  const money = { cost_usd: 0, budget_usd: budgetUsd, spent_usd: costUsd };
  return { tasks: [...tasks, ...waiting.map(taskJson)], ...money, ...rest };
}

/** How a night ended. */
export function describeNight(night: NightReport): string[] {
  const { tasks } = night;
  if (tasks.length === 0) return [NOTHING_TO_DO, ...describeProposed(night)];
  const blocked = tasks
    .filter(({ status }) => status === "blocked")
    .map((task) => [resumeCommand(task, task.reason, task), inert(task.title, { maxLength: 48 })]);
  return [
    "",
    ...renderNight(tableOfNight(night), { colors: style, columns: process.stdout.columns }),
    ...(blocked.length > 0 ? ["", "These wait for you:", ...table(blocked, { indent: 2 })] : []),
    ...describeProposed(night),
    "",
    "`pawl report` has the decisions, with their diffs.",
  ];
}

/** How one item ended, in a line. */
export function describeTask(task: TaskReport): string {
  const { title, reason, detail, branch, costUsd, unmetered = false, publication } = task;
  const name = `${shortId(task)} ${inert(title, { maxLength: 80 })}`;
  if (reason !== "done")
    return `${style.red(`Not done (${reason})`)}: ${name}. ${plain(detail, { maxLength: 600 })}`;
  const where = publication?.pullRequest?.url ?? branch;
  const problem = publication?.problem ? ` ${plain(publication.problem, { maxLength: 600 })}` : "";
  return `${style.green("Shipped")}: ${name}, on ${where} (${describeCost({ costUsd, unmetered })}).${problem}`;
}

/** What `--dry-run` prints. */
export function describePlan(preview: QueuePreview): string[] {
  const { outline, planned, waiting, jobs, budgetUsd, costUsd, refusals } = preview;
  const spent = costUsd > 0 ? `, of which ${dollars(costUsd)} is spent` : "";
  const rows = planned.map((task, index) => [
    `${index + 1}`,
    shortId(task),
    localTime(new Date(task.dueAt).toISOString()),
    task.capUsd === undefined ? "unmetered" : dollars(task.capUsd),
    task.after === undefined ? "" : shortId({ id: task.after }),
    task.branch,
    inert(task.title, { maxLength: 80 }),
  ]);
  return [
    ...describeRunner(outline),
    row(
      "Limits",
      `${counted(jobs, "job")}, ${counted(outline.maxIter, "tick")} a task, ${dollars(budgetUsd)} in all${spent}`,
    ),
    "",
    ...(rows.length > 0
      ? table([["", "Item", "Due", "Cap", "After", "Branch", "Title"], ...rows])
      : [NOTHING_TO_DO]),
    ...waiting.map(
      (task) => `${shortId(task)} ${inert(task.title, { maxLength: 80 })}: ${task.detail}`,
    ),
    ...describeProposed(preview),
    "",
    ...(refusals.length === 0
      ? ["Nothing was run or changed."]
      : [style.red("The queue would not start:"), ...refusals]),
  ];
}

const NOTHING_TO_DO = 'No item is ready. Add one with `pawl todo add "TITLE"`.';

function describeProposed({ proposed }: Pick<NightReport, "proposed">): string[] {
  if (proposed.length === 0) return [];
  const rows = proposed.map((todo) => [
    `pawl todo queue ${shortId(todo)}`,
    inert(todo.title, { maxLength: 80 }),
  ]);
  return ["", "No person added these, so they wait for you:", ...table(rows, { indent: 2 })];
}
