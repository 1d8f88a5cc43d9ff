import { hostname } from "node:os";
import { findCommit, isAncestor } from "@pawl/git";
import type { Ledger, QueueItem } from "@pawl/ledger";
import type { Predecessor } from "@pawl/loop";
import { fetchBranches, requirePushable } from "@pawl/remote";
import { quote } from "@pawl/text";
import { adoptBranches, remoteOf } from "./fetch-branches.js";
import { predecessorOf } from "./order.js";
import { patiently } from "./outage.js";
import { type QueueTerms, unusedBeside, type Worker } from "./worker.js";
import { machineOf } from "./worker-id.js";

/** What decides whether branches are exchanged. */
export type Sharing = Pick<QueueTerms, "site"> & { readonly ledger: Ledger };

/** Whether machines share the ledger, and work may leave this one. */
export function exchangesBranches({ site, ledger }: Sharing): boolean {
  const { enabled, push } = site.config.remote;
  return ledger.storage === "postgres" && enabled && push;
}

/** Throws if branches are to be exchanged and cannot be, and warns where they are not and should be. */
export async function checkExchange(
  sharing: Sharing & Pick<Worker, "signal" | "onWarning">,
  branch: string,
  held: readonly QueueItem[] = [],
): Promise<void> {
  const { site, ledger, signal, onWarning } = sharing;
  if (exchangesBranches(sharing))
    return requirePushable(remoteOf(site, signal), unusedBeside(branch));
  const isElsewhere = ({ task }: QueueItem): boolean =>
    machineOf(task?.worker ?? "") !== hostname();
  if (ledger.storage === "postgres" && held.some(isElsewhere))
    onWarning?.(
      "Another machine works this queue too, and each branch stays on the machine that made it. " +
        "Set `remote.enabled` and `remote.push` to exchange them.",
    );
}

/** False for an item that builds on work which another machine has, and does not push. */
export function isWithinReach(sharing: Sharing, item: QueueItem): boolean {
  if (sharing.ledger.storage === "sqlite" || exchangesBranches(sharing)) return true;
  const before = predecessorOf(item);
  return before === undefined || findCommit(sharing.site.root, before.commit) !== undefined;
}

/** Fetches an item's earlier work and its predecessor's. It throws if the remote stays away. */
export async function fetchWork(
  worker: Worker,
  item: QueueItem,
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const { site } = worker;
  if (!exchangesBranches(worker)) return new Map();
  const before = predecessorOf(item);
  const isMissing = before !== undefined && !findCommit(site.root, before.commit);
  const branches = [item.task, isMissing ? item.after?.task : undefined].flatMap(
    (task) => task?.branch ?? [],
  );
  const fetch = (): Promise<Map<string, string>> => fetchBranches(remoteOf(site, signal), branches);
  return patiently(fetch, fetch, signal);
}

/**
 * Takes in what was fetched, and gives what the run is measured from. That holds the base of the
 * earlier work, or commits that only the other machine's checkout had would pass for the task's.
 */
export function takeOver(
  { site, onWarning }: Worker,
  item: QueueItem,
  tips: ReadonlyMap<string, string>,
): Predecessor | undefined {
  for (const name of adoptBranches(site, tips))
    onWarning?.(
      `Another machine went on without this one's last commits. They are on ${quote(name)}.`,
    );
  const before = predecessorOf(item);
  const [tip, base] = [tips.get(item.task?.branch ?? ""), item.task?.base];
  if (!tip || !base || !isAncestor(site.root, base, tip)) return before;
  if (before !== undefined && !isAncestor(site.root, before.commit, base)) return before;
  return { commit: base, amendments: before?.amendments ?? [] };
}
