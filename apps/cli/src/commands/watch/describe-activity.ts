import { stripVTControlCharacters } from "node:util";
import { type ActiveTask, type Activity, dollars, type NightTotals } from "@pawl/runtime";
import { localTime, plain, table } from "@pawl/text";
import truncate from "cli-truncate";
import type { Canvas, Colors } from "./screen.js";

const HEAD = ["Task", "Tick", "Gate", "Cost", "Time", "Last action"];
const TIME = HEAD.indexOf("Time");
const ROOMY = 70;

/** The live table: a row for each task, and then the night. With no `now`, it tells no times. */
export function describeActivity(activity: Activity, canvas: Canvas, now?: number): string[] {
  const { tasks, night, paused, problem } = activity;
  const { paint } = canvas;
  return [
    ...describeTasks(tasks, canvas, now),
    ...(paused === undefined ? [] : [paint.yellow(`Paused: ${plain(paused)}`)]),
    ...(problem === undefined ? [] : [paint.red(plain(problem, { maxLength: 600 }))]),
    ...(night ? describeTotals(night, paint) : []),
  ];
}

function describeTasks(tasks: readonly ActiveTask[], canvas: Canvas, now?: number): string[] {
  if (tasks.length === 0) return [];
  const { columns, paint } = canvas;
  const [gap, hasTime] = columns < ROOMY ? [1, false] : [2, now !== undefined];
  const rows = [
    HEAD.map((name) => paint.dim(name)),
    ...tasks.map((task) => cellsOf(task, paint, now ?? 0)),
  ].map((cells) => cells.filter((_, column) => hasTime || column !== TIME));
  // The title and the action share what the other columns leave. Those hold only ASCII.
  const [middle = ""] = table(
    rows.map((cells) => [...cells.slice(1, -1), "|"]),
    { gap },
  );
  const room = columns - stripVTControlCharacters(middle).length + 1 - gap;
  const titleWidth = Math.max(4, Math.floor(room / 2));
  const cut = rows.map(([title = "", ...rest]) => [truncate(title, titleWidth), ...rest]);
  return table(cut, { gap }).map((line) => truncate(line, columns));
}

function cellsOf(task: ActiveTask, paint: Colors, now: number): string[] {
  const { title, tick, maxIter, costUsd, unmetered, state, startedAt } = task;
  const isDead = state === "dead";
  return [
    plain(title) || plain(task.branch),
    tick ? `${tick}/${maxIter}` : "-",
    isDead ? paint.red("dead") : gateOf(task, paint),
    costUsd === 0 ? "-" : dollars(costUsd) + (unmetered ? "+" : ""),
    isDead ? "-" : elapsed(now - startedAt),
    actionOf(task, paint),
  ];
}

function gateOf({ step, gate }: ActiveTask, paint: Colors): string {
  if (step === "review" || step === "judge") return "review";
  if (gate === undefined) return "-";
  if (gate.passed === undefined) return "running";
  return gate.passed ? paint.green("pass") : paint.red("FAIL");
}

function actionOf(task: ActiveTask, paint: Colors): string {
  const { state, host, todo, step, until, action } = task;
  if (host !== undefined) return `${state === "dead" ? "died " : ""}on ${plain(host)}`;
  if (state === "dead") return todo ? "`pawl run --queue` resumes it" : "see `pawl status`";
  if (step === "waiting" && until) return paint.yellow(`waits until ${clockTime(until)}`);
  return plain(action ?? "") || (step === "agent" ? "working" : "");
}

function describeTotals(night: NightTotals, paint: Colors): string[] {
  const { done, blocked, left, costUsd, budgetUsd, endedAt, windowOpensAt } = night;
  const sum = `${done} done, ${blocked} blocked, ${left} left, ${dollars(costUsd)} of ${dollars(budgetUsd)}`;
  if (endedAt !== undefined)
    return [`Last night: ${sum}, ended ${localTime(endedAt).slice(0, -3)}`];
  if (windowOpensAt === undefined) return [sum];
  return [paint.yellow(`The usage window opens at ${clockTime(windowOpensAt)}`), sum];
}

function clockTime(at: string | number): string {
  const time = localTime(at).slice(0, -3);
  return time.slice(0, 10) === localTime(Date.now()).slice(0, 10) ? time.slice(11) : time;
}

function elapsed(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return `${Math.max(0, Math.floor(ms / 1000))}s`;
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h${minutes % 60}m`;
}
