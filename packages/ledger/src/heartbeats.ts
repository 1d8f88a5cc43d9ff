import { randomUUID } from "node:crypto";
import { PawlError } from "@pawl/core";
import { checkName } from "./input.js";
import { enqueueIn } from "./outbox/outbox.js";
import type { Rules } from "./rules.js";
import type { Context, Db, Heartbeat } from "./storage/schema.js";
import { formatDuration } from "./time/duration.js";
import { unfinishedTodos } from "./todo/store.js";

/** The dead-man switch. */
export interface Heartbeats {
  /** Records a success. `every` sets the cadence of a job that the rules do not name. */
  beat(name: string, every?: number): Promise<Heartbeat>;
  /** Every job, with its state as of now. */
  list(): Promise<Heartbeat[]>;
  /** Stops watching a job. False when it was not known. */
  forget(name: string): Promise<boolean>;
  /** A warning when `tick`, which watches everything else, is itself overdue. */
  watchdogWarning(): Promise<string | undefined>;
}

/** The row for `tick` itself. No job can have this name. */
const WATCHDOG = "(tick)";

export function heartbeatsOf({ storage, rules, clock }: Context): Heartbeats {
  return {
    beat: (name, every) =>
      storage.write(async (db) => {
        const now = clock();
        const before = (await read(db, checkName("job's name", name))) ?? unseen(name, now);
        const after = { ...before, every: every ?? before.every, lastAt: now };
        await save(db, { ...after, state: "ok" });
        if (before.state === "missing") {
          const silence = formatDuration(now - (before.lastAt ?? before.watchedSince));
          await alert(db, "recovered", `Recovered: \`${name}\` is back after ${silence}.`, now);
        }
        return { ...after, every: cadenceOf(after, rules), state: "ok" };
      }),
    async list() {
      const now = clock();
      return (await jobs(storage.db, rules, now)).map((job) => ({
        ...job,
        every: cadenceOf(job, rules),
        state: isMissing(job, rules, now) ? "missing" : "ok",
      }));
    },
    async forget(name) {
      if (Object.hasOwn(rules.heartbeats, name)) {
        throw new PawlError(
          `The config expects ${name}. Remove it from [ledger.heartbeats] first.`,
        );
      }
      const { numDeletedRows } = await storage.write((db) =>
        db.deleteFrom("heartbeats").where("name", "=", name).executeTakeFirst(),
      );
      return numDeletedRows > 0n;
    },
    async watchdogWarning() {
      const now = clock();
      const lastAt = (await read(storage.db, WATCHDOG))?.lastAt ?? null;
      if (lastAt !== null && now - lastAt < rules.watchdog) return undefined;
      const watched = (await jobs(storage.db, rules, now)).some((job) => cadenceOf(job, rules));
      const needed = lastAt !== null || watched || (await unfinishedTodos(storage.db)).length > 0;
      if (!needed) return undefined;
      const since =
        lastAt === null ? "has never run" : `last ran ${formatDuration(now - lastAt)} ago`;
      return (
        `The watchdog is overdue: \`pawl tick\` ${since}, so nothing is being escalated. ` +
        "`pawl tick --install` shows how to schedule it."
      );
    },
  };
}

/** Records that `tick` ran, and alerts once for each job that has gone missing. */
export function checkHeartbeats({ storage, rules, clock }: Context): Promise<string[]> {
  return storage.write(async (db) => {
    const now = clock();
    const gone: string[] = [];
    for (const job of await jobs(db, rules, now)) {
      const missing = job.state === "ok" && isMissing(job, rules, now);
      // A job that never reported is saved too, as its grace runs from the first look.
      if (missing || job.lastAt === null)
        await save(db, missing ? { ...job, state: "missing" } : job);
      if (!missing) continue;
      const last = job.lastAt === null ? "never" : `${formatDuration(now - job.lastAt)} ago`;
      const limit = formatDuration(cadenceOf(job, rules) ?? 0);
      await alert(
        db,
        "missing",
        `Missing: \`${job.name}\`. Last seen: ${last}. Limit: ${limit}.`,
        now,
      );
      gone.push(job.name);
    }
    await save(db, { ...unseen(WATCHDOG, now), lastAt: now });
    return gone;
  });
}

function isMissing(job: Heartbeat, rules: Rules, now: number): boolean {
  const limit = cadenceOf(job, rules);
  if (limit === null) return false;
  return job.lastAt === null ? now - job.watchedSince >= 2 * limit : now - job.lastAt >= limit;
}

function cadenceOf({ name, every }: Heartbeat, rules: Rules): number | null {
  return Object.hasOwn(rules.heartbeats, name) ? (rules.heartbeats[name] ?? null) : every;
}

async function jobs(db: Db, rules: Rules, now: number): Promise<Heartbeat[]> {
  const stored = await db
    .selectFrom("heartbeats")
    .selectAll()
    .where("name", "!=", WATCHDOG)
    .execute();
  const expected = Object.keys(rules.heartbeats).map((name) => unseen(name, now));
  const byName = new Map([...expected, ...stored].map((job) => [job.name, job]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function unseen(name: string, now: number): Heartbeat {
  return { name, every: null, lastAt: null, watchedSince: now, state: "ok" };
}

function read(db: Db, name: string): Promise<Heartbeat | undefined> {
  return db.selectFrom("heartbeats").selectAll().where("name", "=", name).executeTakeFirst();
}

async function save(db: Db, job: Heartbeat): Promise<void> {
  await db
    .insertInto("heartbeats")
    .values(job)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(job))
    .execute();
}

/** The stored state already makes an alert happen once, so any fresh key will do. */
async function alert(db: Db, kind: string, text: string, now: number): Promise<void> {
  await enqueueIn(db, { key: `heartbeat:${randomUUID()}`, kind, text }, now);
}
