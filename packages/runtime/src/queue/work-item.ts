import type { Config } from "@pawl/config";
import { messageOf } from "@pawl/core";
import { redactRecord } from "@pawl/guard";
import type { QueueItem, Task } from "@pawl/ledger";
import { costCarried, type Stop } from "@pawl/loop";
import { redact } from "@pawl/text";
import { findStop } from "../run/brakes.js";
import { describeCost } from "../run/cost.js";
import { prepareTask, type TaskTerms } from "../run/supervise.js";
import { capWithin } from "./caps.js";
import { endingOf, type TaskEnd } from "./ending.js";
import type { Lease } from "./leases.js";
import { predecessorOf } from "./order.js";
import { taskOfItem, withTask } from "./task-of-item.js";
import { reportOf } from "./task-report.js";
import { checkCommon, type Worker } from "./worker.js";

/** An item that a worker has leased and claimed. */
export interface Assignment {
  readonly item: QueueItem;
  readonly task: Task;
  readonly lease: Lease;
  /** Set where a person's approval is all that was missing. No agent is called then. */
  readonly onlyChecks?: boolean;
}

/** A task that ends its worker this often is taken to be the cause. */
const MOST_DEATHS = 3;

export const NIGHT_SPENT: Stop = {
  reason: "budget_ceiling",
  detail: "The night's budget is spent. Raise it with `--max-cost` to go on.",
};

const NEEDS_AGENT: Stop = { reason: "paused", detail: "It needs the agent again." };

/** Runs one item and records its end. The result is a stop that holds for the whole queue, if one came. */
export async function workItem(worker: Worker, assignment: Assignment): Promise<Stop | undefined> {
  const { ledger, site } = worker;
  const { item, task } = assignment;
  const { todo } = item;
  const capUsd = capWithin(task.heldUsd - task.spentUsd, worker.caps);
  worker.onEvent?.({ type: "task-start", todo, branch: task.branch, capUsd });
  const { end, halt } = await runItem(worker, assignment, capUsd);
  const isPutOff = halt !== undefined || end.reason === "interrupted" || end.reason === "paused";
  await ledger.nights.end(task, redactRecord(endingOf(todo, end, isPutOff), site.redactor()));
  const ended = (await ledger.nights.task(task)) ?? task;
  worker.onEvent?.({ type: "task-end", todo, report: reportOf(todo, ended) });
  // The tasks that are at work may yet leave some of the night's money.
  return halt === NIGHT_SPENT ? undefined : halt;
}

async function runItem(
  worker: Worker,
  assignment: Assignment,
  capUsd: number,
): Promise<{ readonly end: TaskEnd; readonly halt?: Stop | undefined }> {
  const { found, options, site, signal, onWarning, stream } = worker;
  const { item, task, lease, onlyChecks } = assignment;
  if (task.deaths >= MOST_DEATHS)
    return { end: { reason: "error", detail: `Its worker died ${task.deaths} times.` } };
  let halt: Stop | undefined;
  const brake = async (runId: string): Promise<Stop | undefined> => {
    const isCovered = !onlyChecks && (await worker.ledger.nights.cover(task));
    halt = onlyChecks ? NEEDS_AGENT : isCovered ? await findStop(site, runId) : NIGHT_SPENT;
    return halt;
  };
  try {
    const terms = { ...termsOf(worker, assignment), brake };
    const config = configOf(worker, assignment, capUsd);
    const run = await prepareTask({ ...found, config }, options, terms);
    const end = await run.start({
      ...{
        onWarning,
        stream,
        signal: AbortSignal.any([lease.signal, ...(signal ? [signal] : [])]),
      },
      onEvent: (event) => worker.onEvent?.({ type: "run", todo: item.todo, event }),
    });
    if (end.reason !== "budget_ceiling" || halt !== undefined) return { end, halt };
    const cap = describeCost({ costUsd: capUsd, unmetered: false });
    return { end: { ...end, detail: `Its cap of ${cap} is spent.` } };
  } catch (error) {
    const end = { reason: "error", detail: redact(messageOf(error)) } as const;
    return { end, halt: onlyChecks || !(await couldAnyStart(worker, task)) ? end : undefined };
  }
}

function termsOf(
  { ledger: { nights }, found, nightId }: Worker,
  { item, task, onlyChecks }: Assignment,
): TaskTerms {
  return {
    task: taskOfItem(item, found.config),
    todo: item.todo.id,
    after: predecessorOf(item),
    keepBase: onlyChecks,
    recordSpend: ({ costUsd }) => nights.charge(task, costUsd === "unmetered" ? 0 : costUsd),
    window: {
      close: (until) => nights.pause(nightId, until),
      opensAt: () => nights.pausedUntil(nightId),
    },
  };
}

function configOf(
  { found, caps }: Worker,
  { item, onlyChecks }: Assignment,
  capUsd: number,
): Config {
  const { goal, branch } = taskOfItem(item, found.config);
  const config = withTask(found.config, { goal, branch });
  const { gate, stops } = config;
  // A run counts all that it has ever cost, and the cap is for this night.
  const max_cost_usd = costCarried(found.place, branch, goal) + capUsd;
  return {
    ...config,
    gate: { ...gate, require_proof: gate.require_proof && item.todo.proof === "required" },
    stops: caps.isMetered && !onlyChecks ? { ...stops, max_cost_usd } : stops,
  };
}

/** A checkout that has turned dirty, or a login that has lapsed, is no reason to block every item. */
function couldAnyStart(worker: Worker, { branch }: Task): Promise<boolean> {
  return checkCommon(worker, `${branch}-any`).then(
    ({ refusals }) => refusals.length === 0,
    () => false,
  );
}
