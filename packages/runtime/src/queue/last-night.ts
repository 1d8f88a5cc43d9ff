import { hostname } from "node:os";
import { once } from "@pawl/core";
import { readRef } from "@pawl/git";
import { type Place, readWaiting } from "@pawl/guard";
import type { Ledger, NightRecord, QueueItem, Task } from "@pawl/ledger";
import { listRuns, type RunStatus } from "@pawl/loop";
import { type NightReport, type NightTask, reportNight, spentIn } from "./night-report.js";
import { orderQueue } from "./order.js";
import { reportOf } from "./task-report.js";
import { machineOf } from "./worker-id.js";

/** The queue as a person finds it in the morning. */
export interface LastNight {
  /** Each task is as it stands now. Times are milliseconds since the epoch. */
  readonly night: (NightReport & { readonly startedAt: number }) | undefined;
  /** The items that this night or an earlier one has blocked. */
  readonly blocked: readonly NightTask[];
}

type WorkedTask = NightRecord["tasks"][number];

/**
 * Reads the last night that was active at `since` or later, over all machines. Where later starts
 * have only worked its items again, their ends take the place of its own.
 */
export async function readLastNight(
  place: Place,
  ledger: Ledger,
  since: number,
): Promise<LastNight> {
  const [night, ...later] = withRetries(await ledger.nights.since(since));
  const items = await ledger.nights.queue();
  const asItStands = standingAt(place);
  const blocked = items.flatMap(({ todo, task }) =>
    todo.status === "blocked" && task?.reason
      ? [asItStands({ ...reportOf(todo, task), status: todo.status })]
      : [],
  );
  if (night === undefined) return { night, blocked };

  const runs = once(() => listRuns(place));
  const latest = new Map<string, WorkedTask>();
  for (const task of [night, ...later].flatMap(({ tasks }) => tasks)) {
    const spentUsd = task.spentUsd + (latest.get(task.todoId)?.spentUsd ?? 0);
    latest.set(task.todoId, { ...task, spentUsd, reason: reasonOf(runs, task) });
  }
  // What was added once the night was over is for the next.
  const wasThere = ({ todo }: QueueItem): boolean => todo.createdAt <= (night.endedAt ?? Infinity);
  const order = orderQueue(items.filter(wasThere), new Set());
  const halt = night.halt === null ? undefined : JSON.parse(night.halt);
  const report = reportNight({ ...night, tasks: [...latest.values()] }, order, halt);
  const tasks = report.tasks.map(asItStands);
  return {
    night: { ...report, tasks, costUsd: spentIn(night), startedAt: night.startedAt },
    blocked,
  };
}

/** The last night that took up a new item, and then those after it. `nights` has the latest first. */
function withRetries(nights: readonly NightRecord[]): NightRecord[] {
  let kept: NightRecord[] = [];
  let known = new Set<string>();
  for (const night of nights.toReversed()) {
    const ids = night.tasks.map(({ todoId }) => todoId);
    const isRetry = kept.length > 0 && ids.length > 0 && ids.every((id) => known.has(id));
    if (!isRetry) [kept, known] = [[], new Set(ids)];
    kept.push(night);
  }
  return kept;
}

/** A task that has no end, and whose run was killed on this machine, is not at work. */
function reasonOf(runs: () => RunStatus[], { reason, worker, todoId }: Task): Task["reason"] {
  if (reason !== null || machineOf(worker) !== hostname()) return reason;
  const isKilled = runs().some(({ todo, state }) => todo === todoId && state === "killed");
  return isKilled ? "interrupted" : null;
}

/** Drops the requests that have been answered, and notices a proved branch that has changed. */
function standingAt(place: Place): (task: NightTask) => NightTask {
  const waiting = new Set(readWaiting(place).map(({ id }) => id));
  return (task) => {
    const { host = hostname(), reason, branch, commit, requests } = task;
    if (host !== hostname()) return task;
    const tip = reason === "done" ? readRef(place.repo, `refs/heads/${branch}`) : undefined;
    return {
      ...task,
      host: undefined,
      requests: requests?.filter((id) => waiting.has(id)),
      hasMoved: (tip ?? commit) !== commit,
    };
  };
}
