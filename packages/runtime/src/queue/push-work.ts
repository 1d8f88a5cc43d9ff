import { messageOf } from "@pawl/core";
import type { RunResult, Stop } from "@pawl/loop";
import { pushUnproved } from "@pawl/remote";
import { redact } from "@pawl/text";
import type { RunOutcome } from "../run/supervise.js";
import type { Outcome } from "./ending.js";
import { checkExchange, exchangesBranches } from "./exchange.js";
import { remoteOf } from "./fetch-branches.js";
import { onLedger, patiently, succeeds } from "./outage.js";
import type { Assignment, Worker } from "./worker.js";

type Work = Pick<RunResult, "base" | "commit">;

/** Where a task's work is at its end. With `lost`, the item may be another worker's by now. */
export type Handover =
  | { readonly kind: "kept" | "pushed" | "lost" }
  | { readonly kind: "stuck"; readonly problem: string };

/** Keeps the remote up with a task's branch, for as long as its worker has the lease. */
export interface WorkPusher {
  /** Pushes a tick's commit while the run goes on. If that fails, the next push makes up for it. */
  offer(work: Work): void;
  finish(work: Work): Promise<Handover>;
}

export const LEASE_LOST: Stop = {
  reason: "interrupted",
  detail: "Its worker slept or was cut off from the ledger, and has let the item go.",
};

const AFTER_INTERRUPT_MS = 20_000;

export function openPusher(worker: Worker, { task, lease }: Assignment): WorkPusher {
  const { site, ledger, signal } = worker;
  const isOn = exchangesBranches(worker);
  let pending = Promise.resolve();
  let newest: Work | undefined;
  let pushed: string | undefined;

  async function push({ base, commit }: Work): Promise<Handover> {
    if (!(await onLedger(worker, lease.isHeld))) return { kind: "lost" };
    if (!isOn || commit === base) return { kind: "kept" };
    if (commit === pushed) return { kind: "pushed" };
    if (!(await onLedger(worker, () => ledger.nights.setBase(task, base)))) return { kind: "lost" };
    const stop = signal?.aborted ? AbortSignal.timeout(AFTER_INTERRUPT_MS) : signal;
    const either = AbortSignal.any([lease.signal, ...(stop ? [stop] : [])]);
    await pushUnproved(remoteOf(site, either), commit, task.branch);
    pushed = commit;
    return { kind: "pushed" };
  }

  return {
    offer(work) {
      if (!isOn) return;
      newest = work;
      pending = pending
        .then(async () => void (work === newest && (await push(work))))
        .catch(() => undefined);
    },
    async finish(work) {
      newest = undefined;
      await pending;
      const probe = (): Promise<void> => checkExchange(worker, task.branch);
      return patiently(() => push(work), probe, signal).catch((error: unknown) => ({
        kind: "stuck",
        problem: redact(messageOf(error)),
      }));
    },
  };
}

/** Proved work is not done while it should be on the remote and is on this machine alone. */
export async function afterHandover(
  worker: Worker,
  end: RunOutcome,
  handover: Handover,
): Promise<Outcome> {
  if (handover.kind === "lost") return { end: LEASE_LOST };
  if (!("id" in end)) return { end };
  if (handover.kind === "pushed")
    return { end: { ...end, publication: { ...end.publication, pushed: true } } };
  if (handover.kind !== "stuck") return { end };
  if (end.reason !== "done")
    return {
      end: {
        ...end,
        detail: `${end.detail} Its work is on this machine alone. ${handover.problem}`,
      },
    };
  const stop = {
    reason: "error",
    detail: `It is proved, and could not be pushed. ${handover.problem}`,
  } as const;
  const isItsOwn = await succeeds(checkExchange(worker, end.branch));
  return { end: { ...end, ...stop, receipt: undefined }, ...(!isItsOwn && { halt: stop }) };
}
