import { RefusedError } from "@pawl/core";
import { pruneState } from "@pawl/guard";
import { type Ledger, nameTodo } from "@pawl/ledger";
import { openSharedStart } from "@pawl/loop";
import { actorOf } from "../ledger/todos.js";
import { withLedger } from "../ledger/with-ledger.js";
import { rememberOptions } from "./approved.js";
import { checkExchange } from "./exchange.js";
import { openLeases } from "./leases.js";
import { leaveNight } from "./leave-night.js";
import { readOrder } from "./next-item.js";
import { type NightReport, reportNight } from "./night-report.js";
import { checkQueueOptions, type QueueOptions, type QueueWatcher } from "./options.js";
import { plannedOrder } from "./order.js";
import { runJobs } from "./schedule.js";
import { taskOfItem } from "./task-of-item.js";
import { checkCommon, type QueueTerms, readTerms, requireReady } from "./worker.js";
import { workerId } from "./worker-id.js";

/**
 * Does all that `pawl run --queue` does: it works the agent's open to-do items, each in a run of its
 * own, under one budget. It throws only if no item could start, and nothing is spent by then.
 *
 * @example const { tasks } = await workQueue({ root: ".", jobs: 2, maxCost: 20 });
 */
export async function workQueue(options: QueueOptions & QueueWatcher): Promise<NightReport> {
  checkQueueOptions(options);
  const terms = readTerms(options);
  return withLedger(terms.site, async (ledger) => {
    const todo =
      options.todo === undefined ? undefined : await putInQueue(terms, ledger, options.todo);
    return workNight({ ...terms, options: { ...options, todo } }, ledger, options);
  });
}

async function workNight(
  terms: QueueTerms,
  ledger: Ledger,
  { signal, onEvent, onActivity, onWarning, stream }: QueueWatcher,
): Promise<NightReport> {
  const { options, found, site } = terms;
  const usual = found.config.queue.max_cost_usd;
  const order = await readOrder(terms, ledger);
  const planned = plannedOrder(order);
  const at = { ...terms, ledger, signal, onWarning, stream };
  if (planned[0] === undefined) {
    // The last start may have been cut off while it tried the branches together.
    const cutOff = await ledger.nights.current();
    if (cutOff !== undefined && options.todo === undefined) await leaveNight(at, cutOff.id);
    return reportNight({ tasks: [], budgetUsd: options.maxCost ?? usual }, order);
  }
  const { branch } = taskOfItem(planned[0], found.config);
  const common = await checkCommon(terms, branch, planned);
  requireReady(common);
  await checkExchange({ site, ledger, signal, onWarning }, branch, order.held);

  rememberOptions(terms);
  const { id: nightId, budgetUsd } = await ledger.nights.join(options.maxCost, usual);
  const leases = await openLeases(site);
  const caps = { ...common.caps, budgetUsd, items: planned.length };
  const sharedStart = openSharedStart(site);
  const worker = { ...terms, id: workerId(), ledger, leases, nightId, caps, sharedStart };
  const halt = await runJobs({ ...worker, signal, onEvent, onActivity, onWarning, stream })
    .finally(leases.close)
    .finally(sharedStart.release);

  const left = await leaveNight(at, nightId, halt);
  pruneState(site);
  const { tasks = [], fit = null } = (await ledger.nights.read(nightId)) ?? {};
  const own = tasks.filter(({ todoId }) => todoId === (options.todo ?? todoId));
  return reportNight({ tasks: own, budgetUsd, fit }, left, halt);
}

/** Gives the item's whole id. */
async function putInQueue({ site }: QueueTerms, { todos }: Ledger, id: string): Promise<string> {
  const moved = await todos.move(id, { kind: "queue" }, actorOf(site));
  if (moved.kind === "moved") return moved.todo.id;
  throw new RefusedError(`Cannot work ${nameTodo(moved.todo)}. ${moved.because}`);
}
