import { randomUUID } from "node:crypto";
import type { Lease, Leases } from "../nights/lease.js";
import { type JobQueue, openJobQueue } from "./job-queue.js";
import { DEFAULT_SCHEMA, type Location, openStorage } from "./open.js";
import { connectPool } from "./postgres-pool.js";
import type { Storage } from "./schema.js";

const BEATS_IN_A_LEASE = 8;

/**
 * Leases among the machines on one database. One is free once it has gone unrenewed for `seconds`
 * and its holder's connection is gone, so a process that is only busy keeps it.
 */
export async function openPostgresLeases(
  { url, schema = DEFAULT_SCHEMA }: Extract<Location, { readonly url: string }>,
  seconds: number,
): Promise<Leases> {
  const holder = `pawl:${randomUUID()}`;
  const pool = await connectPool(url, {
    max: 1,
    idleTimeoutMillis: 0,
    // With these the server soon drops the connection of a machine that sleeps or is cut off.
    onConnect: (client) =>
      client.query(`set application_name = '${holder}'; set tcp_keepalives_idle = 15;
        set tcp_keepalives_interval = 5; set tcp_keepalives_count = 5; set tcp_user_timeout = 40000`),
  });
  let storage: Storage | undefined;
  const close = async (): Promise<void> => void (await Promise.all([pool.end(), storage?.close()]));
  try {
    storage = await openStorage({ url, schema });
    const leases = leasesOn(
      await openJobQueue({ storage, pool, schema, holder, seconds }),
      seconds,
    );
    return { ...leases, close: () => leases.close().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}

function leasesOn(jobs: JobQueue, seconds: number): Leases {
  const held = new Map<string, AbortController>();
  // These count beats and not time, which also passes while this process is busy.
  let unanswered = 0;
  let doubtful = 0;
  let isRenewing = false;

  async function renew(): Promise<void> {
    const asked = new Map(held);
    const ids = [...asked.keys()];
    let kept = await jobs.renew(ids);
    // pg-boss fails a job by writing it anew, and a statement that meets that finds no row.
    if (kept.length < ids.length) kept = await jobs.renew(ids);
    for (const [id, lost] of asked) if (!kept.includes(id)) lost.abort();
    // Others may have been cut off too, and get their whole time to come back.
    if (unanswered > 1) doubtful = BEATS_IN_A_LEASE;
    unanswered = 0;
  }

  async function beat(): Promise<void> {
    doubtful = Math.max(0, doubtful - 1);
    // The work stops just before another machine could begin it.
    if (++unanswered >= BEATS_IN_A_LEASE - 1) for (const lost of held.values()) lost.abort();
    if (isRenewing) return;
    isRenewing = true;
    await renew().catch(() => undefined);
    isRenewing = false;
  }
  const timer = setInterval(beat, (seconds * 1000) / BEATS_IN_A_LEASE);

  function leaseOf(todoId: string): Lease {
    const lost = new AbortController();
    held.set(todoId, lost);
    return {
      todoId,
      signal: lost.signal,
      async isHeld() {
        if (!lost.signal.aborted) await renew();
        return !lost.signal.aborted;
      },
      async release() {
        held.delete(todoId);
        await jobs.remove([todoId]).catch(() => undefined);
      },
    };
  }

  return {
    async take(todoIds) {
      // A new lease must not be given up for the beats that went unanswered before it.
      if (unanswered > 1) await renew();
      const { busy, failed, own } = await jobs.survey();
      // An outage may have cut a `release` or a `take` short.
      const strays = own.filter((id) => !held.has(id));
      if (strays.length > 0) await jobs.remove(strays);
      const closed = new Set([...busy, ...(doubtful > 0 ? failed : []), ...held.keys()]);
      for (const id of todoIds) if (!closed.has(id) && (await jobs.start(id))) return leaseOf(id);
      return undefined;
    },
    async close() {
      clearInterval(timer);
    },
  };
}
