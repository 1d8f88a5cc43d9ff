import { readRequests } from "@pawl/guard";
import type { Lease, Ledger, QueueItem } from "@pawl/ledger";
import { currentName, isUnfinished } from "@pawl/ledger";
import { shareOfTask } from "./caps.js";
import { isWithinReach } from "./exchange.js";
import { orderQueue, type QueueOrder } from "./order.js";
import { taskOfItem } from "./task-of-item.js";
import type { Assignment, QueueTerms, Worker } from "./worker.js";

/**
 * What a free job is to do. With `wait`, other tasks may yet free an item or money. With `again`,
 * the ledger has changed since it was read.
 */
export type Next =
  | { readonly kind: "work"; readonly assignment: Assignment }
  | { readonly kind: "wait" | "again" | "spent" | "none" };

/**
 * The queue as it is now, or the one item that is asked for.
 *
 * @param asIfQueued An item to take alone, as it would be once a person had queued it.
 */
export async function readOrder(
  { site, options }: QueueTerms,
  ledger: Ledger,
  asIfQueued?: string,
): Promise<QueueOrder> {
  const only = asIfQueued ?? options.todo;
  const items = (await ledger.nights.queue())
    .filter(({ todo }) => todo.id === (only ?? todo.id))
    .map(
      (item): QueueItem =>
        asIfQueued ? { ...item, isAdopted: true, todo: { ...item.todo, status: "open" } } : item,
    );
  const approved = readRequests(site).filter(({ approval }) => approval !== undefined);
  return orderQueue(items, new Set(approved.map(({ session }) => session)));
}

/**
 * Leases and claims the next item. Those whose worker has died come first.
 *
 * @param tried The items that this start has worked, and does not take again.
 */
export async function takeNext(worker: Worker, tried: ReadonlySet<string>): Promise<Next> {
  const { held, ready } = await readOrder(worker, worker.ledger);
  const fresh = ready.filter((item) => !tried.has(item.todo.id) && isWithinReach(worker, item));
  const items = [...held, ...fresh];
  const lease = await worker.leases.take(items.map(({ todo }) => todo.id));
  if (lease === undefined) return { kind: items.length > 0 ? "wait" : "none" };
  const item = items.find(({ todo }) => todo.id === lease.todoId);
  let next: Next = { kind: "again" };
  try {
    if (item !== undefined) next = await claim(worker, item, lease, shareOfTask(worker.caps));
    return next;
  } finally {
    if (next.kind !== "work") await lease.release();
  }
}

/** Starts a leased item in the worker's night, if the budget has room for it. */
export async function claim(
  worker: Worker,
  item: QueueItem,
  lease: Lease,
  capUsd: number,
): Promise<Next> {
  const { ledger, nightId, found } = worker;
  const { todo, task } = item;
  if (
    task?.reason === null &&
    !(isUnfinished(todo) && currentName(todo.owner, ledger.rules) === ledger.rules.agent)
  ) {
    const result = { detail: "Its worker died, and the item is no longer the agent's to do." };
    await ledger.nights.end(task, { reason: "interrupted", result });
    return { kind: "again" };
  }
  const { branch } = taskOfItem(item, found.config);
  const claimed = await ledger.nights.claim({
    nightId,
    seen: todo,
    branch,
    worker: worker.id,
    capUsd,
  });
  if (claimed.kind === "claimed")
    return { kind: "work", assignment: { item, task: claimed.task, lease } };
  return { kind: claimed.kind === "changed" ? "again" : claimed.kind };
}
