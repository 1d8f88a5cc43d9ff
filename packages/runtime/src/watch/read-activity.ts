import { hostname } from "node:os";
import { messageOf } from "@pawl/core";
import { type ConfiguredPlace, type Place, readPause } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { listRuns } from "@pawl/loop";
import { isLocked } from "@pawl/state";
import { redact } from "@pawl/text";
import { hasLedger } from "../ledger/location.js";
import { withLedger } from "../ledger/with-ledger.js";
import { leaseLock } from "../queue/leases.js";
import { type Activity, activeTasks, type QueueFacts, totalsOf } from "./activity.js";
import { type ProgressRecord, readProgress } from "./progress-records.js";

const LOOK_EVERY_MS = 1000;

/**
 * Reads what the live table shows. It creates no ledger.
 *
 * @param open The repository's ledger, if the caller has it open.
 */
export async function readActivity(site: ConfiguredPlace, open?: Ledger): Promise<Activity> {
  let queue: QueueFacts | undefined;
  let problem: string | undefined;
  try {
    if (open !== undefined) queue = await readQueue(site, open);
    else if (hasLedger(site)) queue = await withLedger(site, (ledger) => readQueue(site, ledger));
  } catch (error) {
    problem = redact(messageOf(error));
  }
  return activityOf(site, queue, problem);
}

/** Tells of a repository's activity every second, until the result is called. */
export function followActivity(
  site: ConfiguredPlace,
  ledger: Ledger,
  onActivity: ((activity: Activity) => void) | undefined,
): () => Promise<void> {
  if (onActivity === undefined) return async () => {};
  let looking: Promise<void> | undefined;
  const look = (): void => {
    looking ??= readActivity(site, ledger)
      .then(onActivity)
      // The next look may do better, and the work does not depend on any.
      .catch(() => undefined)
      .finally(() => {
        looking = undefined;
      });
  };
  const timer = setInterval(look, LOOK_EVERY_MS);
  look();
  return async () => {
    clearInterval(timer);
    await looking;
  };
}

/** What can be told without the ledger, or with these facts from it. */
export function activityOf(place: Place, queue?: QueueFacts, problem?: string): Activity {
  return {
    tasks: activeTasks(withoutPruned(place, readProgress(place)), queue),
    night: queue && totalsOf(queue, Date.now()),
    paused: readPause(place)?.reason,
    problem,
  };
}

async function readQueue(place: Place, { nights, storage }: Ledger): Promise<QueueFacts> {
  const items = await nights.queue();
  const held = items.flatMap(({ todo, task }) => (task?.reason === null ? todo.id : []));
  const isShared = storage === "postgres";
  const leased = isShared
    ? await nights.leased(held)
    : held.filter((id) => isLocked(leaseLock(place, id)));
  // A task ends before its lease is given back, so one that has just ended is not taken for dead.
  return {
    items: leased.length < held.length ? await withoutEnded(items, nights) : items,
    leased: new Set(leased),
    night: await nights.read(),
    host: isShared ? hostname() : undefined,
  };
}

async function withoutEnded(
  before: QueueFacts["items"],
  nights: Ledger["nights"],
): Promise<QueueFacts["items"]> {
  const held = new Set(before.flatMap(({ todo, task }) => (task?.reason === null ? todo.id : [])));
  return (await nights.queue()).filter(
    ({ todo, task }) => task?.reason !== null || held.has(todo.id),
  );
}

/** A killed run is listed for as long as it can be resumed. */
function withoutPruned(place: Place, records: readonly ProgressRecord[]): ProgressRecord[] {
  const killed = records.every(({ isAlive }) => isAlive)
    ? []
    : listRuns(place).filter(({ state }) => state === "killed");
  return records.filter(
    ({ isAlive, progress }) => isAlive || killed.some(({ branch }) => branch === progress.branch),
  );
}
