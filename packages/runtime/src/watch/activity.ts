import type { NightRecord, QueueItem } from "@pawl/ledger";
import { redact } from "@pawl/text";
import { spentIn } from "../queue/night-report.js";
import { orderQueue } from "../queue/order.js";
import { machineOf } from "../queue/worker-id.js";
import type { RunProgress } from "./progress.js";
import type { ProgressRecord } from "./progress-records.js";

/** What is going on in a repository. */
export interface Activity {
  /** The runs and tasks that have begun and not ended, oldest first. */
  readonly tasks: readonly ActiveTask[];
  /** The latest night. */
  readonly night?: NightTotals | undefined;
  /** Why agents are paused. */
  readonly paused?: string | undefined;
  /** Why the ledger could not be read. This machine's runs are listed all the same. */
  readonly problem?: string | undefined;
}

/** A row of the live table. Of a task on another machine, only what the ledger holds is known. */
export interface ActiveTask
  extends Pick<RunProgress, "title" | "todo" | "branch" | "costUsd">,
    Partial<Omit<RunProgress, "title" | "todo" | "branch" | "costUsd">> {
  readonly state: "working" | "dead";
  readonly startedAt: number;
  /** Set if it is another machine's. */
  readonly host?: string | undefined;
}

/** A night in numbers. */
export interface NightTotals {
  readonly startedAt: number;
  readonly endedAt: number | undefined;
  readonly done: number;
  readonly blocked: number;
  /** The items that are still to be started. */
  readonly left: number;
  readonly costUsd: number;
  readonly budgetUsd: number;
  /** Set while the agent's usage window is full. */
  readonly windowOpensAt: number | undefined;
}

/** What the ledger says of the queue. */
export interface QueueFacts {
  readonly night: NightRecord | undefined;
  readonly items: readonly QueueItem[];
  /** The items whose lease has a living holder. */
  readonly leased: ReadonlySet<string>;
  /** This machine's name, where several share the ledger. */
  readonly host: string | undefined;
}

/** Joins this machine's records with the tasks that the ledger says a worker has. */
export function activeTasks(
  records: readonly ProgressRecord[],
  queue: QueueFacts | undefined,
): ActiveTask[] {
  const own = records.map(
    ({ progress, startedAt, isAlive }): ActiveTask => ({
      ...progress,
      startedAt,
      state: isAlive ? "working" : "dead",
    }),
  );
  // Whether a dead worker's item is still its own, the ledger knows best.
  const certain = own.filter(({ state, todo }) => state === "working" || !todo || !queue);
  const others = (queue?.items ?? []).flatMap(({ todo, task }): ActiveTask[] => {
    if (task?.reason !== null || certain.some((each) => each.todo === todo.id)) return [];
    const machine = machineOf(task.worker);
    const host = (queue?.host ?? machine) === machine ? undefined : machine;
    const isLeased = queue?.leased.has(todo.id);
    const last = host === undefined ? own.find((each) => each.todo === todo.id) : undefined;
    // A shared lease outlasts its holder by some seconds. A lock does not.
    if (last !== undefined && (!isLeased || queue?.host !== undefined)) return [last];
    const { branch, spentUsd: costUsd, startedAt } = task;
    const state = isLeased ? "working" : "dead";
    return [{ title: redact(todo.title), todo: todo.id, branch, costUsd, startedAt, host, state }];
  });
  return [...certain, ...others].sort((a, b) => a.startedAt - b.startedAt);
}

/** The latest night's numbers, if there has been one. */
export function totalsOf({ night, items }: QueueFacts, now: number): NightTotals | undefined {
  if (night === undefined) return undefined;
  const { tasks, startedAt, endedAt, budgetUsd, pausedUntil } = night;
  const { ready, waiting } = orderQueue(items, new Set());
  return {
    startedAt,
    endedAt: endedAt ?? undefined,
    done: tasks.filter(({ reason }) => reason === "done").length,
    blocked: tasks.filter(({ reason, todo }) => reason !== null && todo.status === "blocked")
      .length,
    left: ready.length + waiting.length,
    costUsd: spentIn(night),
    budgetUsd,
    windowOpensAt: endedAt === null && pausedUntil > now ? pausedUntil : undefined,
  };
}
