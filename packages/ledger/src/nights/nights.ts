import { randomUUID } from "node:crypto";
import { storable } from "../input.js";
import { recordOf, type Spending } from "../spend.js";
import type { Context, Db } from "../storage/schema.js";
import { HOUR } from "../time/duration.js";
import { readLeased } from "./leased.js";
import type { Night, NightRecord, QueueItem, Task, TaskKey } from "./night.js";
import { latestNight, nightsSince, readGates, readQueue, withTasks } from "./read.js";
import {
  type Claim,
  type Claimed,
  changeHeld,
  chargeTask,
  claimTask,
  coverNextCall,
  type Ending,
  endTask,
  type HeldTask,
  readTask,
} from "./tasks.js";

/** What the workers of the queue share: which item each has, and one budget. Each change is atomic. */
export interface Nights {
  /** The agent's unfinished items and those that a worker has, earliest due date first. */
  queue(): Promise<QueueItem[]>;
  /** The gates of a person's items that are unfinished or were shipped since then, newest first. */
  gated(since: number): Promise<{ readonly id: string; readonly gate: string }[]>;
  /** The night that a start would go on with. */
  current(): Promise<Night | undefined>;
  /** Goes on with that night or begins one. `budgetUsd` replaces its budget, and `otherwise` is a new one's. */
  join(budgetUsd: number | undefined, otherwise: number): Promise<Night>;
  /** That night, or with no id the latest. */
  read(id?: string): Promise<NightRecord | undefined>;
  /** The last few nights that were active at that time or later, the latest first. */
  since(time: number): Promise<NightRecord[]>;
  task(task: TaskKey): Promise<Task | undefined>;
  /** Those of these items that a living worker has, on PostgreSQL. It takes and frees no lease. */
  leased(todoIds: readonly string[]): Promise<string[]>;
  /** Starts an item and keeps money for it. Only a worker that has the item's lease may ask. */
  claim(claim: Claim): Promise<Claimed>;
  /** Keeps enough for one more call as dear as the task's dearest, if the budget has that much. */
  cover(task: TaskKey): Promise<boolean>;
  /**
   * Notes a call before it is made, with a guess at its cost. That is charged if the task ends or is
   * taken over before the real one comes. False if another worker has the task.
   */
  openCall(task: HeldTask, call: Spending): Promise<boolean>;
  /** Records a call as spend and charges the task, once for each key. A real cost replaces a guess. */
  charge(task: TaskKey, call: Spending): Promise<void>;
  /** Notes what the work is measured from, before it is pushed. False if another worker has the task. */
  setBase(task: HeldTask, base: string): Promise<boolean>;
  /** Ends a task and moves its item together. False if another worker has claimed it since. */
  end(task: HeldTask, ending: Ending): Promise<boolean>;
  /** Holds every task's next call until then. */
  pause(id: string, until: number): Promise<void>;
  pausedUntil(id: string): Promise<number>;
  setFit(id: string, fit: object): Promise<void>;
  setHalt(id: string, halt: object): Promise<void>;
  /** Ends the night unless a task is at work. True for the one caller that ended it. */
  close(id: string): Promise<boolean>;
}

/** A night that was left for longer is over, and the next start has a new budget. */
const LONGEST_BREAK = 12 * HOUR;

export function nightsOf(context: Context): Nights {
  const { storage, rules, clock, repository } = context;
  const latest = async (db: Db): Promise<Night | undefined> => latestNight(db, await repository());
  async function current(db: Db): Promise<Night | undefined> {
    const night = await latest(db);
    if (night?.endedAt !== null) return undefined;
    return clock() < Math.max(night.activeAt, night.pausedUntil) + LONGEST_BREAK
      ? night
      : undefined;
  }
  return {
    queue: () => storage.snapshot(async (db) => readQueue(db, rules, await repository())),
    gated: async (since) => readGates(storage.db, since, await repository()),
    current: () => current(storage.db),
    join: (budgetUsd, otherwise) =>
      storage.write(async (db) => {
        const now = clock();
        // Another machine's clock may be ahead, and this night must still be the latest.
        const startedAt = Math.max(now, ((await latest(db))?.startedAt ?? 0) + 1);
        const fresh = {
          id: randomUUID(),
          repository: await repository(),
          startedAt,
          activeAt: now,
          endedAt: null,
          fit: null,
        };
        const found = (await current(db)) ?? { ...fresh, budgetUsd: otherwise, pausedUntil: 0 };
        const night = { ...found, budgetUsd: budgetUsd ?? found.budgetUsd, halt: null };
        await db
          .insertInto("nights")
          .values(night)
          .onConflict((conflict) => conflict.column("id").doUpdateSet(night))
          .execute();
        return night;
      }),
    read: (id) =>
      storage.snapshot(async (db) => {
        const named = db
          .selectFrom("nights")
          .selectAll()
          .where("id", "=", id ?? "");
        const night = await (id === undefined ? latest(db) : named.executeTakeFirst());
        return night && withTasks(db, night);
      }),
    since: (time) => storage.snapshot(async (db) => nightsSince(db, await repository(), time)),
    task: (task) => readTask(storage.db, task),
    leased: (todoIds) => readLeased(storage.db, todoIds),
    claim: (claim) => storage.write((db) => claimTask(db, context, claim)),
    cover: (task) => storage.write((db) => coverNextCall(db, context, task)),
    openCall(task, call) {
      const openCall = JSON.stringify(recordOf(call, clock()));
      return storage.write((db) => changeHeld(db, context, task, { openCall }));
    },
    charge: (task, call) =>
      storage.write((db) => chargeTask(db, context, task, recordOf(call, clock()))),
    setBase: (task, base) => storage.write((db) => changeHeld(db, context, task, { base })),
    end: (task, ending) => storage.write((db) => endTask(db, context, task, ending)),
    pause: (id, until) =>
      storage.write(async (db) => {
        const pausedUntil = Math.ceil(until);
        const update = db.updateTable("nights").set({ pausedUntil }).where("id", "=", id);
        await update.where("pausedUntil", "<", pausedUntil).execute();
      }),
    async pausedUntil(id) {
      const night = storage.db.selectFrom("nights").select("pausedUntil").where("id", "=", id);
      return (await night.executeTakeFirstOrThrow()).pausedUntil;
    },
    setFit: (id, given) =>
      storage.write(async (db) => {
        const fit = storable(JSON.stringify(given));
        await db.updateTable("nights").set({ fit }).where("id", "=", id).execute();
      }),
    setHalt: (id, given) =>
      storage.write(async (db) => {
        const halt = storable(JSON.stringify(given));
        await db.updateTable("nights").set({ halt }).where("id", "=", id).execute();
      }),
    close: (id) =>
      storage.write(async (db) => {
        const working = db.selectFrom("tasks").select("nightId").where("reason", "is", null);
        const { numUpdatedRows } = await db
          .updateTable("nights")
          .set({ endedAt: clock() })
          .where("id", "=", id)
          .where("endedAt", "is", null)
          .where("id", "not in", working)
          .executeTakeFirstOrThrow();
        return numUpdatedRows === 1n;
      }),
  };
}
