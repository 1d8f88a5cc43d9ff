import { redact, shorten } from "@pawl/text";
import { redactFreeText } from "../free-text.js";
import { checkText, storable } from "../input.js";
import type { Context, Db, OutboxMessage } from "../storage/schema.js";
import { type Courier, type DeliveryReport, deliver } from "./deliver.js";

/** Something to tell a person. */
export interface Notice {
  /** A notice is queued once per key, however often and from however many machines it is offered. */
  readonly key: string;
  /** Such as `ask`, `request`, `unfinished` or `run-end`. Webhooks and commands receive it. */
  readonly kind: string;
  /** The first line is the heading. Untrusted parts belong in `inert` code spans. */
  readonly text: string;
  /** A newer notice on the same topic replaces one that is still waiting. */
  readonly topic?: string | undefined;
}

/** Messages are stored before they are sent, so a crash or an outage loses none. */
export interface Outbox {
  /** Queues the notices, and returns how many of them were new. */
  enqueue(...notices: Notice[]): Promise<number>;
  /** What has not reached every channel, oldest first. */
  waiting(): Promise<OutboxMessage[]>;
  /** The channels whose last try failed. */
  failing(): Promise<{ name: string; problem: string; retryAt: number }[]>;
  /** Marks what is waiting as read, all of it or one topic, and returns how many there were. */
  dismiss(topic?: string): Promise<number>;
  /** Sends what is waiting, in order and at least once, up to `limit` messages a channel. */
  deliver(couriers: readonly Courier[], limit?: number): Promise<DeliveryReport[]>;
}

const UNREAD = ["waiting", "rejected"] as const;

export function outboxOf(context: Context): Outbox {
  const { storage, clock } = context;
  return {
    async enqueue(...notices) {
      if (notices.length === 0) return 0;
      return storage.write(async (db) => {
        let added = 0;
        for (const notice of redactFreeText(context, notices))
          added += Number(await enqueueIn(db, notice, clock()));
        return added;
      });
    },
    async waiting() {
      const unread = storage.db.selectFrom("outbox").selectAll().where("state", "in", UNREAD);
      return redactFreeText(context, await unread.execute()).sort((a, b) => a.seq - b.seq);
    },
    async failing() {
      const rows = await storage.db.selectFrom("channels").selectAll().orderBy("name").execute();
      return rows.flatMap(({ name, problem, notBefore }) =>
        problem === null ? [] : [{ name, problem, retryAt: notBefore }],
      );
    },
    dismiss: (topic) =>
      storage.write(async (db) => {
        const all = db.updateTable("outbox").where("state", "in", UNREAD);
        const unread = topic === undefined ? all : all.where("topic", "=", topic);
        return Number((await unread.set({ state: "dismissed" }).executeTakeFirst()).numUpdatedRows);
      }),
    deliver: (couriers, limit = 50) => deliver(context, couriers, limit),
  };
}

/** Queues a notice inside a write transaction. False when its key has been used. */
export async function enqueueIn(db: Db, notice: Notice, now: number): Promise<boolean> {
  const key = checkText("message key", notice.key, 500);
  if (await wasQueued(db, key)) return false;
  const { kind, topic = null } = notice;
  if (topic !== null) await withdrawIn(db, topic);
  const text = checkText("message", shorten(storable(redact(notice.text)), 20_000), 50_000);
  const seq = (await lastSeq(db)) + 1;
  await db
    .insertInto("outbox")
    .values({ key, seq, kind, text, topic, state: "waiting", problem: null, createdAt: now })
    .execute();
  return true;
}

export async function wasQueued(db: Db, key: string): Promise<boolean> {
  const row = await db.selectFrom("outbox").select("seq").where("key", "=", key).executeTakeFirst();
  return row !== undefined;
}

export async function withdrawIn(db: Db, topic: string): Promise<void> {
  await db
    .updateTable("outbox")
    .set({ state: "dismissed" })
    .where("topic", "=", topic)
    .where("state", "=", "waiting")
    .execute();
}

/** Numbers are given out under the write lock, so their order is the order of the commits. */
export async function lastSeq(db: Db): Promise<number> {
  const last = db.selectFrom("outbox").select("seq").orderBy("seq", "desc").limit(1);
  return (await last.executeTakeFirst())?.seq ?? 0;
}
