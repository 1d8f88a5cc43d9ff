import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@pawl/core";
import type { Stop } from "@pawl/loop";
import { redact } from "@pawl/text";
import { findStop } from "../run/brakes.js";
import { followActivity } from "../watch/read-activity.js";
import { takeNext } from "./next-item.js";
import { LONGEST_OUTAGE_MS } from "./outage.js";
import { INTERRUPTED, NIGHT_SPENT, workItem } from "./work-item.js";
import type { Assignment, Worker } from "./worker.js";

const LOOK_EVERY_MS = 1000;

/**
 * Keeps the worker's jobs busy until nothing is left for anyone to work, and waits for them all.
 * The result says why it stopped sooner, if it did.
 */
export function runJobs(worker: Worker): Promise<Stop | undefined> {
  const stopFollowing = followActivity(worker.site, worker.ledger, worker.onActivity);
  return keepBusy(worker).finally(stopFollowing);
}

async function keepBusy(worker: Worker): Promise<Stop | undefined> {
  const { signal, caps, onWarning } = worker;
  const tried = new Set<string>();
  let running = 0;
  let halt: Stop | undefined;
  let ended = new AbortController();
  let failingSince: number | undefined;

  const begin = async (assignment: Assignment): Promise<void> => {
    running += 1;
    tried.add(assignment.lease.todoId);
    // If its end cannot be recorded, the free lease has the item taken up again.
    const stop = await workItem(worker, assignment).catch(warn);
    halt ??= stop;
    if (assignment.lease.signal.aborted) tried.delete(assignment.lease.todoId);
    await assignment.lease.release().catch(warn);
    running -= 1;
    ended.abort();
  };
  const warn = (error: unknown): undefined => void onWarning?.(redact(messageOf(error)));

  /** The result says whether there may be more to do later. */
  const fillJobs = async (): Promise<boolean> => {
    while (running < caps.jobs) {
      halt ??= signal?.aborted ? INTERRUPTED : await findStop(worker.site);
      if (halt !== undefined) return false;
      if ((await worker.ledger.nights.pausedUntil(worker.nightId)) > Date.now()) return true;
      const next = await takeNext(worker, tried);
      if (next.kind === "work") void begin(next.assignment);
      else if (next.kind === "spent" && running === 0) halt = NIGHT_SPENT;
      else if (next.kind !== "again") return next.kind !== "none";
    }
    return true;
  };

  for (;;) {
    ended = new AbortController();
    let mayBeMore = true;
    try {
      mayBeMore = await fillJobs();
      failingSince = undefined;
    } catch (error) {
      if (failingSince === undefined) warn(`No item can be taken for now: ${messageOf(error)}`);
      failingSince ??= Date.now();
      if (Date.now() - failingSince > LONGEST_OUTAGE_MS)
        halt ??= { reason: "error", detail: redact(messageOf(error)) };
    }
    // A task that ended meanwhile may have freed its successor.
    if (running === 0 && !mayBeMore && !ended.signal.aborted) return halt;
    await sleep(LOOK_EVERY_MS, undefined, { signal: ended.signal }).catch(() => undefined);
  }
}
