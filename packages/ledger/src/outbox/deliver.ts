import { randomUUID } from "node:crypto";
import { redactFreeText } from "../free-text.js";
import { storable } from "../input.js";
import type { ChannelRow, Context, Db, OutboxMessage } from "../storage/schema.js";
import { HOUR, MINUTE } from "../time/duration.js";

/** What became of one send. `rejected` is about this message; `failed` is about the channel. */
export type SendResult =
  | { readonly kind: "sent" }
  | { readonly kind: "rejected"; readonly problem: string }
  | { readonly kind: "failed"; readonly problem: string; readonly retryAfter?: number | undefined };

/** One way to reach a person. */
export interface Courier {
  readonly name: string;
  /** Absent when this process cannot use the channel: its messages wait for one that can. */
  readonly send?: ((message: OutboxMessage) => Promise<SendResult>) | undefined;
}

/** What one channel did. */
export interface DeliveryReport {
  readonly channel: string;
  readonly sent: number;
  readonly problem: string | null;
}

/** Longer than any one send. A sender that dies holds its channel for this long. */
const LEASE = 5 * MINUTE;

/** Each channel works through the outbox at its own pace, so a dead one delays no other. */
export async function deliver(
  context: Context,
  couriers: readonly Courier[],
  limit: number,
): Promise<DeliveryReport[]> {
  if (couriers.length === 0) return [];
  const reports = await Promise.all(couriers.map((one) => deliverTo(context, one, limit)));
  await context.storage.write(async (db) => {
    const rows = await Promise.all(couriers.map(({ name }) => readChannel(db, name)));
    await db
      .updateTable("outbox")
      .set((eb) => ({
        state: eb.case().when("problem", "is", null).then(SENT).else(REJECTED).end(),
      }))
      .where("state", "=", "waiting")
      .where("seq", "<=", Math.min(...rows.map((row) => row.sentThrough)))
      .execute();
  });
  return reports;
}

const SENT = "sent" as const;
const REJECTED = "rejected" as const;

async function deliverTo(
  context: Context,
  courier: Courier,
  limit: number,
): Promise<DeliveryReport> {
  const { name, send } = courier;
  const lease = randomUUID();
  let sent = 0;
  let problem: string | null = null;
  for (let tries = 0; send !== undefined && tries < limit; tries++) {
    const message = await claimNext(context, name, lease);
    if (message === undefined) break;
    const result = await send(redactFreeText(context, message)).catch(
      (error: unknown): SendResult => ({ kind: "failed", problem: String(error) }),
    );
    await settle(context, name, lease, message, result);
    if (result.kind === "sent") sent++;
    else problem = result.problem;
    if (result.kind === "failed") break;
  }
  return { channel: name, sent, problem };
}

/** The lease keeps two machines from sending one message. No lock is held while it is sent. */
function claimNext(
  { storage, clock }: Context,
  name: string,
  lease: string,
): Promise<OutboxMessage | undefined> {
  return storage.write(async (db) => {
    const now = clock();
    const channel = await readChannel(db, name);
    // A wait beyond any that is ever set comes from a clock that was wrong, and is ignored.
    const waits = (until: number, most: number): boolean => now < until && until <= now + 2 * most;
    if (waits(channel.leasedUntil, LEASE) || waits(channel.notBefore, 24 * HOUR)) return undefined;
    const message = await db
      .selectFrom("outbox")
      .selectAll()
      .where("state", "=", "waiting")
      .where("seq", ">", channel.sentThrough)
      .orderBy("seq")
      .limit(1)
      .executeTakeFirst();
    if (message) await saveChannel(db, { ...channel, lease, leasedUntil: now + LEASE });
    return message;
  });
}

function settle(
  { storage, clock }: Context,
  name: string,
  lease: string,
  message: OutboxMessage,
  result: SendResult,
): Promise<void> {
  return storage.write(async (db) => {
    const channel = await readChannel(db, name);
    if (channel.lease !== lease) return;
    const free = { ...channel, lease: null, leasedUntil: 0 };
    if (result.kind === "failed") {
      const backoff = Math.min(HOUR, (MINUTE / 2) * 2 ** channel.failures);
      const notBefore = clock() + Math.ceil(Math.min(result.retryAfter ?? backoff, 24 * HOUR));
      const problem = storable(result.problem);
      return saveChannel(db, { ...free, notBefore, failures: channel.failures + 1, problem });
    }
    if (result.kind === "rejected") {
      const problem = storable(`${name}: ${result.problem}`);
      await db.updateTable("outbox").set({ problem }).where("key", "=", message.key).execute();
    }
    return saveChannel(db, { ...free, ...HEALTHY, sentThrough: message.seq });
  });
}

const HEALTHY = { notBefore: 0, failures: 0, problem: null };

async function readChannel(db: Db, name: string): Promise<ChannelRow> {
  const rows = db.selectFrom("channels").selectAll().where("name", "=", name);
  const unused = { name, sentThrough: 0, lease: null, leasedUntil: 0, ...HEALTHY };
  return (await rows.executeTakeFirst()) ?? unused;
}

async function saveChannel(db: Db, row: ChannelRow): Promise<void> {
  await db
    .insertInto("channels")
    .values(row)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(row))
    .execute();
}
