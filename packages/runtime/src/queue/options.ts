import type { Writable } from "node:stream";
import { PawlError } from "@pawl/core";
import type { Todo } from "@pawl/ledger";
import type { RunEvent } from "@pawl/loop";
import { checkRunOptions, type RunWatcher, type SuperviseOptions } from "../run/options.js";
import type { Activity } from "../watch/activity.js";
import type { TaskReport } from "./task-report.js";

const OF_ONE_RUN = ["goal", "branch", "fromIssue", "fromEvent"] as const;

/** How the queue is worked. A run's options apply to each item, but for those that name its task. */
export interface QueueOptions extends Omit<SuperviseOptions, (typeof OF_ONE_RUN)[number]> {
  /** How many items are worked at once. By default, one. */
  readonly jobs?: number | undefined;
  /** The night's budget in dollars, in place of `queue.max_cost_usd`. */
  readonly maxCost?: number | undefined;
  /** Works this item alone. It is put in the queue first, as `pawl todo queue` does. */
  readonly todo?: string | undefined;
}

/** Something that happened in the queue. */
export type QueueEvent =
  | {
      readonly type: "task-start";
      readonly todo: Todo;
      readonly branch: string;
      readonly capUsd: number;
    }
  | { readonly type: "run"; readonly todo: Todo; readonly event: RunEvent }
  | { readonly type: "task-end"; readonly todo: Todo; readonly report: TaskReport };

/** How a caller follows the queue, and ends it. */
export interface QueueWatcher extends Pick<RunWatcher, "onWarning"> {
  /** Ends every run with its work saved, and puts its item back. */
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: ((event: QueueEvent) => void) | undefined;
  /** Called every second with the tasks of all workers, and the night's totals. */
  readonly onActivity?: ((activity: Activity) => void) | undefined;
  /** Where the `stdout` channel writes. Without it, that channel's messages wait. */
  readonly stream?: Writable | undefined;
}

/** Refuses an option that would be ignored, or that makes no sense. */
export function checkQueueOptions({
  jobs = 1,
  maxCost = 0,
  todo: _,
  onActivity: __,
  ...ofRuns
}: QueueOptions & QueueWatcher): void {
  checkRunOptions(ofRuns);
  const named = OF_ONE_RUN.find((key) => (ofRuns as SuperviseOptions)[key] !== undefined);
  if (named !== undefined)
    throw new PawlError(`\`${named}\` is for one run. In the queue, each item has its own.`);
  if (!Number.isInteger(jobs) || jobs < 1)
    throw new PawlError(`The number of jobs must be 1 or more, and is ${jobs}.`);
  if (!Number.isFinite(maxCost) || maxCost < 0)
    throw new PawlError(`The night's budget must be a number of dollars, and is ${maxCost}.`);
}
