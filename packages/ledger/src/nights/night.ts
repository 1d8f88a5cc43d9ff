import type { Todo } from "../todo/todo.js";

/** One working of the queue, under one budget. Every worker of a repository shares it, and so does a restart. */
export interface Night {
  readonly id: string;
  /** Set where the ledger may serve several. */
  readonly repository: string | null;
  readonly budgetUsd: number;
  readonly startedAt: number;
  /** When a task last began, paid or ended. */
  readonly activeAt: number;
  /** Set once nothing was left to work. A night that was cut off, or ran out of money, has not ended. */
  readonly endedAt: number | null;
  /** No agent is called before this time, as their service has said that its usage window is full. */
  readonly pausedUntil: number;
  /** Whether its done branches go together, as JSON. */
  readonly fit: string | null;
  /** Why its last worker left work undone, as JSON. The next start clears it. */
  readonly halt: string | null;
}

/** An item as it is worked in one night. */
export interface Task {
  readonly nightId: string;
  readonly todoId: string;
  readonly branch: string;
  /** Who claimed it last. No other worker can end it. */
  readonly worker: string;
  /** Why its run ended. It is null until then, also if the worker has died. */
  readonly reason: string | null;
  /** What else the worker has to say of the end, as JSON. */
  readonly result: string | null;
  /** The part of the budget that is kept for it until it ends, with what it has spent. */
  readonly heldUsd: number;
  readonly spentUsd: number;
  readonly dearestUsd: number;
  /** The `SpendRecord` of the call that is under way, as JSON. Its cost is a guess. */
  readonly openCall: string | null;
  /** The commit that the pushed work is measured from. */
  readonly base: string | null;
  /** How often a worker died with it. */
  readonly deaths: number;
  readonly startedAt: number;
  readonly updatedAt: number;
}

/** Names a task. */
export type TaskKey = Pick<Task, "nightId" | "todoId">;

/** An item that is the agent's to do, or that a worker has yet to let go. */
export interface QueueItem {
  readonly todo: Todo;
  /** Whether a person added it, queued it or handed it over, and it is known to be this repository's. */
  readonly isAdopted: boolean;
  /** Its latest task, in any night. */
  readonly task: Task | undefined;
  /** The item on whose work it builds, with that one's latest task. */
  readonly after: { readonly todo: Todo; readonly task: Task | undefined } | undefined;
}

/** A night with its tasks, in the order in which they began. */
export interface NightRecord extends Night {
  readonly tasks: readonly (Task & { readonly todo: Todo })[];
}
