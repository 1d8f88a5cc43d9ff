import type { Task, Todo } from "@pawl/ledger";
import type { Predecessor, StopReason } from "@pawl/loop";
import type { Publication } from "@pawl/remote";

/** What a worker keeps of a run's end. It lies in the ledger, so every machine can read it. */
export interface TaskResult {
  /** A sentence or two for a person. */
  readonly detail: string;
  /** The machine that has its requests and its receipt, where several share the ledger. */
  readonly host?: string | undefined;
  /** The rest is set if a run took place. */
  readonly run?: string | undefined;
  readonly base?: string | undefined;
  readonly commit?: string | undefined;
  readonly receipt?: string | undefined;
  readonly failToPass?: readonly string[] | undefined;
  /** The ids of the requests that wait for a person. */
  readonly requests?: readonly string[] | undefined;
  readonly amendments?: Predecessor["amendments"] | undefined;
  /** What has become of its own change to the frozen tests, if it made one. */
  readonly amendment?: "waiting" | "approved" | undefined;
  readonly publication?: Publication | undefined;
  /** The agent's last message. It is untrusted, and shows nothing. */
  readonly words?: string | undefined;
  readonly unmetered?: boolean | undefined;
}

/** How an item stands in a night. */
export interface TaskReport extends TaskResult {
  readonly id: string;
  /** Untrusted text. */
  readonly title: string;
  /** An item is `waiting` if it was not started, and `working` until its run ends. */
  readonly reason: StopReason | "validate_failed" | "waiting" | "working";
  readonly branch: string | undefined;
  /** What it has spent in this night. */
  readonly costUsd: number;
}

/** A stored task, as people are told of it. */
export function reportOf({ id, title }: Todo, task: Task): TaskReport {
  const reason = (task.reason ?? "working") as TaskReport["reason"];
  return { ...resultOf(task), id, title, reason, branch: task.branch, costUsd: task.spentUsd };
}

/** An item that was not started. */
export function reportOfWaiting({ id, title }: Todo, detail: string): TaskReport {
  return { id, title, reason: "waiting", detail, branch: undefined, costUsd: 0 };
}

/** What the worker kept of a task's end. */
export function resultOf({ result }: Task): TaskResult {
  return { detail: "", ...JSON.parse(result ?? "{}") };
}
