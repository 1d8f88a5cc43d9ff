import { hostname } from "node:os";
import type { Config } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import { redactRecord } from "@pawl/guard";
import { nameTodo, type Task } from "@pawl/ledger";
import { costCarried, type Stop } from "@pawl/loop";
import { redact } from "@pawl/text";
import { spendingOf } from "../ledger/spend.js";
import { findStop } from "../run/brakes.js";
import { dollars } from "../run/cost.js";
import { prepareTask, type TaskTerms } from "../run/supervise.js";
import { capWithin } from "./caps.js";
import { endingOf, type Outcome } from "./ending.js";
import { checkExchange, fetchWork, takeOver } from "./exchange.js";
import { gatesOfItem, withGate } from "./item-gates.js";
import { onLedger, succeeds } from "./outage.js";
import { afterHandover, type Handover, LEASE_LOST, openPusher } from "./push-work.js";
import { taskOfItem, withTask } from "./task-of-item.js";
import { reportOf } from "./task-report.js";
import { type Assignment, checkCommon, requireReady, type Worker } from "./worker.js";

/** A task that ends its worker this often is taken to be the cause. */
const MOST_DEATHS = 3;

export const NIGHT_SPENT: Stop = {
  reason: "budget_ceiling",
  detail: "The night's budget is spent. Raise it with `--max-cost` to go on.",
};

export const INTERRUPTED: Stop = {
  reason: "interrupted",
  detail: "The queue was interrupted. `pawl run --queue` goes on with it.",
};

const NEEDS_AGENT: Stop = { reason: "paused", detail: "It needs the agent again." };

/** Runs one item and records its end. The result is a stop that holds for the whole queue, if one came. */
export async function workItem(worker: Worker, assignment: Assignment): Promise<Stop | undefined> {
  const { ledger, site } = worker;
  const { item, task } = assignment;
  const { todo } = item;
  const capUsd = capWithin(task.heldUsd - task.spentUsd, worker.caps);
  worker.onEvent?.({ type: "task-start", todo, branch: task.branch, capUsd });
  const { end, halt } = excused(worker, assignment, await runItem(worker, assignment, capUsd));
  const isPutOff = halt !== undefined || end.reason === "interrupted" || end.reason === "paused";
  const host = ledger.storage === "postgres" ? hostname() : undefined;
  const ending = redactRecord(endingOf(todo, end, isPutOff, host), site.redactor());
  await onLedger(worker, () => ledger.nights.end(task, ending));
  const ended = (await onLedger(worker, () => ledger.nights.task(task))) ?? task;
  if (end === LEASE_LOST) worker.onWarning?.(`${nameTodo(todo)}: ${end.detail}`);
  worker.onEvent?.({ type: "task-end", todo, report: reportOf(todo, ended) });
  // The tasks that are at work may yet leave some of the night's money.
  return halt === NIGHT_SPENT ? undefined : halt;
}

/** Ctrl-C also ends a git that is running, and its failure is no fault of the task's. */
function excused({ signal }: Worker, { lease }: Assignment, outcome: Outcome): Outcome {
  if (lease.signal.aborted) return { end: LEASE_LOST };
  return signal?.aborted && outcome.end.reason === "error" ? { end: INTERRUPTED } : outcome;
}

async function runItem(worker: Worker, assignment: Assignment, capUsd: number): Promise<Outcome> {
  const { found, options, site, onWarning, stream } = worker;
  const { item, task, lease, onlyChecks } = assignment;
  if (task.deaths >= MOST_DEATHS)
    return { end: { reason: "error", detail: `Its worker died ${task.deaths} times.` } };
  const signal = AbortSignal.any([lease.signal, ...(worker.signal ? [worker.signal] : [])]);
  const pusher = openPusher(worker, assignment);
  let halt: Stop | undefined;
  let handover: Handover = { kind: "kept" };
  const brake = async (runId: string): Promise<Stop | undefined> => {
    const isCovered = !onlyChecks && (await worker.ledger.nights.cover(task));
    halt = onlyChecks ? NEEDS_AGENT : isCovered ? await findStop(site, runId) : NIGHT_SPENT;
    return halt;
  };
  try {
    const terms: TaskTerms = {
      ...termsOf(worker, assignment),
      gates: await onLedger(worker, () => gatesOfItem(worker.ledger, item)),
      after: takeOver(worker, item, await fetchWork(worker, item, signal)),
      brake: (runId) => onLedger(worker, () => brake(runId)),
      async mayPublish(result) {
        handover = await pusher.finish(result);
        return handover.kind === "kept" || handover.kind === "pushed";
      },
    };
    const config = configOf(worker, assignment, capUsd);
    const run = await prepareTask({ ...found, config }, options, terms);
    const end = await run.start({
      ...{ onWarning, stream, signal },
      onEvent(event) {
        if (event.type === "commit") pusher.offer(event);
        worker.onEvent?.({ type: "run", todo: item.todo, event });
      },
    });
    const cap = dollars(capUsd);
    const isCapped = end.reason === "budget_ceiling" && halt === undefined;
    const told = isCapped ? { ...end, detail: `Its cap of ${cap} is spent.` } : end;
    return { halt, ...(await afterHandover(worker, told, handover)) };
  } catch (error) {
    const end = { reason: "error", detail: redact(messageOf(error)) } as const;
    return { end, halt: onlyChecks || !(await couldAnyStart(worker, task)) ? end : undefined };
  }
}

function termsOf(worker: Worker, { item, task, onlyChecks }: Assignment): TaskTerms {
  const { ledger, found, site, nightId } = worker;
  const { nights } = ledger;
  return {
    task: taskOfItem(item, found.config),
    todo: item.todo.id,
    keepBase: onlyChecks,
    sharedStart: worker.sharedStart,
    async announceSpend(spend) {
      if (!(await onLedger(worker, () => nights.openCall(task, spendingOf(site, spend)))))
        throw new PawlError("Another worker has taken the item over.");
    },
    recordSpend: (spend) => onLedger(worker, () => nights.charge(task, spendingOf(site, spend))),
    window: {
      close: (until) => onLedger(worker, () => nights.pause(nightId, until)),
      opensAt: () => onLedger(worker, () => nights.pausedUntil(nightId)),
    },
  };
}

function configOf(
  { found, caps }: Worker,
  { item, onlyChecks }: Assignment,
  capUsd: number,
): Config {
  const { goal, branch } = taskOfItem(item, found.config);
  const config = withGate(withTask(found.config, { goal, branch }), item.todo.gate);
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
  const common = worker.ledger.nights
    .queue()
    .then((items) => checkCommon(worker, branch, items))
    .then(requireReady);
  return succeeds(common.then(() => checkExchange(worker, branch)));
}
