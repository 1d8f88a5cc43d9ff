import { sumUsd } from "@pawl/core";
import type { NightRecord, Todo } from "@pawl/ledger";
import type { Stop } from "@pawl/loop";
import { type Fit, fitOf } from "./fit.js";
import { describeWait, type QueueOrder, waitsFor } from "./order.js";
import { reportOf, reportOfWaiting, type TaskReport } from "./task-report.js";

/** What a night came to, over all its workers and starts. */
export interface NightReport {
  /** In the order in which they began, and then those that did not. */
  readonly tasks: readonly NightTask[];
  readonly costUsd: number;
  readonly budgetUsd: number;
  /** The items that an agent added. They are not worked until a person queues them. */
  readonly proposed: readonly Pick<Todo, "id" | "title">[];
  /** Why work was left that could have been done. */
  readonly halt?: Stop | undefined;
  /** Set once two or more items are done, and their branches have been tried together. */
  readonly fit?: Fit | undefined;
}

/** A task, with what has become of its item since. */
export interface NightTask extends TaskReport {
  readonly status: Todo["status"];
  /** It waits for another item. */
  readonly isHeldUp?: boolean | undefined;
  /** Its branch is no longer at the commit that was proved. */
  readonly hasMoved?: boolean | undefined;
}

/** Puts a night's tasks together with the items that it did not reach. */
export function reportNight(
  { tasks, budgetUsd, fit = null }: Pick<NightRecord, "tasks" | "budgetUsd"> & Partial<NightRecord>,
  { ready, waiting, proposed }: QueueOrder,
  halt?: Stop,
): NightReport {
  const begun = new Set(tasks.map(({ todoId }) => todoId));
  const left = [...ready, ...waiting].filter(({ todo }) => !begun.has(todo.id));
  return {
    tasks: [
      ...tasks.map((task) => ({ ...reportOf(task.todo, task), status: task.todo.status })),
      ...left.map((item) => {
        const before = waitsFor(item);
        const why = before ? describeWait(before) : (halt?.detail ?? "Its turn has not come.");
        return { ...reportOfWaiting(item.todo, why), status: item.todo.status, isHeldUp: !!before };
      }),
    ],
    costUsd: spentIn({ tasks }),
    budgetUsd,
    proposed: proposed.map(({ todo: { id, title } }) => ({ id, title })),
    halt,
    fit: fitOf({ fit }),
  };
}

/** What a night's own tasks have spent. */
export function spentIn({ tasks }: Pick<NightRecord, "tasks">): number {
  return sumUsd(tasks.map(({ spentUsd }) => spentUsd));
}
