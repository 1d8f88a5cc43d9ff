import { roundUsd } from "@pawl/core";
import { storable } from "../input.js";
import { withdrawIn } from "../outbox/outbox.js";
import type { Context, Db, SpendRecord } from "../storage/schema.js";
import type { Move } from "../todo/move.js";
import { step } from "../todo/step.js";
import { findTodo, moveIn, saveStep } from "../todo/store.js";
import type { Actor, Todo } from "../todo/todo.js";
import { type Grant, grantShare, roomLeft } from "./budget.js";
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
  const tasks = db.selectFrom("tasks").selectAll().where("todoId", "=", seen.id);
  const last = await tasks.orderBy("startedAt", "desc").executeTakeFirst();
  // The asker has the lease, so the worker that made the call is gone.
  if (last !== undefined) await chargeOpenCall(db, context, last);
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
    ...{ openCall: null, base: last?.base ?? null },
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
  const heldUsd = roundUsd(own.spentUsd + own.dearestUsd);
  if (heldUsd <= own.heldUsd) return true;
  if (heldUsd > roomLeft(budgetUsd, others)) return false;
  await save(db, context, key, { heldUsd });
  return true;
}

/** Records a call and adds it to a task. A later report of the same call replaces the earlier one. */
export async function chargeTask(
  db: Db,
  context: Context,
  key: TaskKey,
  call: SpendRecord,
): Promise<void> {
  const task = await readTask(db, key);
  if (task === undefined) return;
  const earlier = await db
    .selectFrom("spend")
    .selectAll()
    .where("key", "=", call.key)
    .executeTakeFirst();
  const { at: _, ...report } = call;
  await db
    .insertInto("spend")
    .values(call)
    .onConflict((conflict) => conflict.column("key").doUpdateSet(report))
    .execute();
  const usd = call.costUsd ?? 0;
  await save(db, context, key, {
    spentUsd: Math.max(0, roundUsd(task.spentUsd + usd - (earlier?.costUsd ?? 0))),
    dearestUsd: Math.max(task.dearestUsd, usd),
    ...(openCallOf(task)?.key === call.key && { openCall: null }),
  });
}

/** False if the task has ended, or another worker has claimed it since. */
export async function changeHeld(
  db: Db,
  context: Context,
  held: HeldTask,
  change: Partial<Task>,
): Promise<boolean> {
  const task = await readTask(db, held);
  if (task?.worker !== held.worker || task.reason !== null) return false;
  // A worker makes one call at a time, so it has given up reporting one that is still open.
  if (change.openCall || change.reason) await chargeOpenCall(db, context, task);
  await save(db, context, held, change);
  return true;
}

export async function endTask(
  db: Db,
  context: Context,
  held: HeldTask,
  { reason, result, move }: Ending,
): Promise<boolean> {
  const end = { reason, result: storable(JSON.stringify(result)) };
  if (!(await changeHeld(db, context, held, end))) return false;
  const actor = actorOf(context, held.worker);
  const moved = move && (await moveIn(db, context, held.todoId, move, actor));
  // The night's one message asks about every item that it blocked.
  if (moved?.kind === "moved" && move?.kind === "block")
    await withdrawIn(db, `todo:${held.todoId}`);
  const todo = await findTodo(db, held.todoId);
  if (moved?.kind !== "moved" && todo.session === actor.session && todo.status === "in_progress") {
    const { rules, clock } = context;
    const open = { ...todo, status: "open", session: null } as const;
    await saveStep(db, todo, step(open, "released", null, { actor, now: clock(), rules }), rules);
  }
  return true;
}

async function chargeOpenCall(db: Db, context: Context, task: Task): Promise<void> {
  const call = openCallOf(task);
  if (call !== undefined) await chargeTask(db, context, task, call);
}

function openCallOf({ openCall }: Task): SpendRecord | undefined {
  return openCall === null ? undefined : JSON.parse(openCall);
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
