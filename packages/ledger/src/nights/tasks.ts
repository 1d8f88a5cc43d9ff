import { storable } from "../input.js";
import type { Context, Db } from "../storage/schema.js";
import type { Move } from "../todo/move.js";
import { step } from "../todo/step.js";
import { findTodo, moveIn, saveStep } from "../todo/store.js";
import type { Actor, Todo } from "../todo/todo.js";
import { dollars, type Grant, grantShare, roomLeft } from "./budget.js";
import type { Task, TaskKey } from "./night.js";

/** What a worker asks for. `seen` is the item as it was when the worker chose it. */
export interface Claim extends Pick<Task, "nightId" | "branch" | "worker"> {
  readonly seen: Pick<Todo, "id" | "revision">;
  readonly capUsd: number;
}

/** With `changed`, somebody has moved the item since it was chosen. */
export type Claimed =
  | { readonly kind: "claimed"; readonly task: Task }
  | Exclude<Grant, { readonly kind: "granted" }>
  | { readonly kind: "changed" };

/** How a task ended. With no move, its item goes back to the queue. */
export interface Ending {
  readonly reason: string;
  readonly result: object;
  readonly move?: Extract<Move, { readonly kind: "ship" | "block" }> | undefined;
}

/** A task as its worker has it. */
export type HeldTask = TaskKey & Pick<Task, "worker">;

export async function claimTask(db: Db, context: Context, claim: Claim): Promise<Claimed> {
  const { nightId, seen, branch, worker, capUsd } = claim;
  const key = { nightId, todoId: seen.id };
  if ((await findTodo(db, seen.id)).revision !== seen.revision) return { kind: "changed" };
  const { budgetUsd, own, others } = await readShares(db, key);
  const grant = grantShare(budgetUsd, others, own, capUsd);
  if (grant.kind !== "granted") return grant;
  const start = { kind: "start", takeOver: true } as const;
  if ((await moveIn(db, context, seen.id, start, actorOf(context, worker))).kind === "refused")
    return { kind: "changed" };

  const now = context.clock();
  const deaths = own?.reason === null ? own.deaths + 1 : 0;
  const task: Task = {
    ...{ ...key, spentUsd: 0, dearestUsd: 0, startedAt: now, ...own },
    ...{
      branch,
      worker,
      reason: null,
      result: null,
      heldUsd: grant.heldUsd,
      deaths,
      updatedAt: now,
    },
  };
  // An earlier night may have lost its worker too.
  await db
    .updateTable("tasks")
    .set({ reason: "interrupted" })
    .where("todoId", "=", seen.id)
    .where("reason", "is", null)
    .execute();
  await db
    .insertInto("tasks")
    .values(task)
    .onConflict((conflict) => conflict.columns(["nightId", "todoId"]).doUpdateSet(task))
    .execute();
  await touch(db, nightId, now);
  return { kind: "claimed", task };
}

export async function coverNextCall(db: Db, context: Context, key: TaskKey): Promise<boolean> {
  const { budgetUsd, own, others } = await readShares(db, key);
  if (own === undefined) return false;
  const heldUsd = dollars(own.spentUsd + own.dearestUsd);
  if (heldUsd <= own.heldUsd) return true;
  if (heldUsd > roomLeft(budgetUsd, others)) return false;
  await save(db, context, key, { heldUsd });
  return true;
}

export async function chargeTask(
  db: Db,
  context: Context,
  key: TaskKey,
  usd: number,
): Promise<void> {
  const { spentUsd = 0, dearestUsd = 0 } = (await readTask(db, key)) ?? {};
  await save(db, context, key, {
    spentUsd: dollars(spentUsd + usd),
    dearestUsd: Math.max(dearestUsd, usd),
  });
}

export async function endTask(
  db: Db,
  context: Context,
  held: HeldTask,
  { reason, result, move }: Ending,
): Promise<boolean> {
  const task = await readTask(db, held);
  if (task?.worker !== held.worker || task.reason !== null) return false;
  await save(db, context, held, { reason, result: storable(JSON.stringify(result)) });
  const actor = actorOf(context, held.worker);
  const moved = move && (await moveIn(db, context, held.todoId, move, actor));
  const todo = await findTodo(db, held.todoId);
  if (moved?.kind !== "moved" && todo.session === actor.session && todo.status === "in_progress") {
    const { rules, clock } = context;
    const open = { ...todo, status: "open", session: null } as const;
    await saveStep(db, todo, step(open, "released", null, { actor, now: clock(), rules }), rules);
  }
  return true;
}

function actorOf({ rules }: Context, worker: string): Actor {
  return { kind: "agent", name: rules.agent, session: `queue:${worker}` };
}

async function readShares(
  db: Db,
  { nightId, todoId }: TaskKey,
): Promise<{ budgetUsd: number; own: Task | undefined; others: Parameters<typeof roomLeft>[1] }> {
  const night = db.selectFrom("nights").select("budgetUsd").where("id", "=", nightId);
  const others = db
    .selectFrom("tasks")
    .select(["reason", "heldUsd", "spentUsd", "dearestUsd"])
    .where("nightId", "=", nightId)
    .where("todoId", "!=", todoId);
  return {
    ...(await night.executeTakeFirstOrThrow()),
    own: await readTask(db, { nightId, todoId }),
    others: await others.execute(),
  };
}

export function readTask(db: Db, { nightId, todoId }: TaskKey): Promise<Task | undefined> {
  const tasks = db.selectFrom("tasks").selectAll();
  return tasks.where("nightId", "=", nightId).where("todoId", "=", todoId).executeTakeFirst();
}

async function save(
  db: Db,
  { clock }: Context,
  { nightId, todoId }: TaskKey,
  change: Partial<Task>,
): Promise<void> {
  const now = clock();
  const update = db.updateTable("tasks").set({ ...change, updatedAt: now });
  await update.where("nightId", "=", nightId).where("todoId", "=", todoId).execute();
  await touch(db, nightId, now);
}

async function touch(db: Db, id: string, activeAt: number): Promise<void> {
  await db.updateTable("nights").set({ activeAt }).where("id", "=", id).execute();
}
