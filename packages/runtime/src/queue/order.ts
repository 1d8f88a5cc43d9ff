import { nameTodo, type QueueItem, type Todo } from "@pawl/ledger";
import type { Predecessor } from "@pawl/loop";
import { resultOf } from "./task-report.js";

/** What the queue makes of the agent's items. Each list has the earliest due first. */
export interface QueueOrder {
  /** Those that a worker has. Their leases tell whether it still lives. */
  readonly held: readonly QueueItem[];
  readonly ready: readonly QueueItem[];
  /** Those whose predecessor is not shipped. */
  readonly waiting: readonly QueueItem[];
  /** Those that an agent added, and no person has queued. */
  readonly proposed: readonly QueueItem[];
}

/** Sorts the items. One that is blocked is worked again only if a person has approved what its run asked. */
export function orderQueue(
  items: readonly QueueItem[],
  approvedRuns: ReadonlySet<string>,
): QueueOrder {
  const isHeld = ({ task }: QueueItem): boolean => task?.reason === null;
  const isApproved = ({ todo, task }: QueueItem): boolean =>
    todo.status === "blocked" &&
    task?.reason === "needs_approval" &&
    approvedRuns.has(resultOf(task).run ?? "");
  const open = items.filter(
    (item) => !isHeld(item) && (item.todo.status === "open" || isApproved(item)),
  );
  const adopted = open.filter(({ isAdopted }) => isAdopted);
  return {
    held: items.filter(isHeld),
    ready: adopted.filter((item) => !waitsFor(item)),
    waiting: adopted.filter(waitsFor),
    proposed: open.filter(({ isAdopted }) => !isAdopted),
  };
}

/** The order in which one job would work the items, if each were done. The rest would still wait. */
export function plannedOrder({ held, ready, waiting }: QueueOrder): QueueItem[] {
  const planned = [...held];
  const ids = new Set(held.map(({ todo }) => todo.id));
  const left = [...ready, ...waiting].sort(
    ({ todo: a }, { todo: b }) => a.dueAt - b.dueAt || a.createdAt - b.createdAt,
  );
  for (;;) {
    const index = left.findIndex((item) => ids.has(item.todo.after ?? "") || !waitsFor(item));
    const [next] = index === -1 ? [] : left.splice(index, 1);
    if (next === undefined) return planned;
    planned.push(next);
    ids.add(next.todo.id);
  }
}

/** The item that must be shipped first, if there is one. */
export function waitsFor({ after }: QueueItem): Todo | undefined {
  return after && !["shipped", "done"].includes(after.todo.status) ? after.todo : undefined;
}

/** Why an item waits, for a person. */
export function describeWait(before: Todo): string {
  return `It waits for ${nameTodo(before)}, which is ${before.status.replace("_", " ")}.`;
}

/** The work that an item builds on. One that was shipped by hand is taken to be in the checkout. */
export function predecessorOf({ after }: QueueItem): Predecessor | undefined {
  if (after?.task?.reason !== "done") return undefined;
  const { commit, amendments = [] } = resultOf(after.task);
  return commit === undefined ? undefined : { commit, amendments };
}
