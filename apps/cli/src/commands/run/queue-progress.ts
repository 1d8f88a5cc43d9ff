import { shortId } from "@pawl/ledger";
import type { Activity, QueueEvent, QueueWatcher } from "@pawl/runtime";
import { plain } from "@pawl/text";
import { describeActivity } from "../watch/describe-activity.js";
import { openScreen } from "../watch/screen.js";
import { describeTask } from "./describe-queue.js";
import { describeEvent } from "./progress.js";

/** What is told of a run even without `-v`. */
const NOTABLE: readonly string[] = ["notice", "wait"];

/** The queue as a person watches it: lines that name their task, and on a terminal the live table. */
export function showQueue(
  stream: NodeJS.WriteStream,
  { verbose = false }: { readonly verbose?: boolean | undefined },
): { readonly watcher: QueueWatcher; close(): void } {
  let activity: Activity = { tasks: [] };
  const screen = openScreen(stream, (canvas) => describeActivity(activity, canvas, Date.now()));
  const { isLive, paint, print, draw, close } = screen;
  // Every task is told the same of its sandbox, say, and one telling is enough.
  const told = new Set<string>();

  const linesOf = (happened: QueueEvent): string[] => {
    if (happened.type === "task-end") return [describeTask(happened.report)];
    if (happened.type !== "task-start" && happened.type !== "run") return [];
    const name = `${shortId(happened.todo)} ${plain(happened.todo.title, { maxLength: 40 })}`;
    if (happened.type === "task-start")
      return isLive && !verbose ? [] : [`Started ${name} on ${happened.branch}`];
    const { event } = happened;
    if (event.type === "run-start" || !(verbose || NOTABLE.includes(event.type))) return [];
    const lines =
      event.type === "tick-start" ? [`tick ${event.iteration}`] : describeEvent(event, paint);
    const text = lines.join("\n");
    if (!verbose && (told.has(text) || (isLive && event.type === "wait"))) return [];
    if (!verbose) told.add(text);
    return lines.map((line) => `${paint.dim(`[${name}]`)} ${line.trimStart()}`);
  };
  const onEvent = (event: QueueEvent): void => {
    if (event.type === "task-end")
      activity = {
        ...activity,
        tasks: activity.tasks.filter(({ todo }) => todo !== event.todo.id),
      };
    print(linesOf(event));
  };
  const onActivity = (latest: Activity): void => {
    activity = latest;
    draw();
  };
  const onWarning = (text: string): void => print([`${paint.yellow("warning")} ${text}`]);
  const watcher = { onEvent, onWarning, stream: screen.stream, ...(isLive && { onActivity }) };
  return { watcher, close };
}
