import { resolve } from "node:path";
import { isAboutWork, type Place, type Request } from "@pawl/guard";
import type { Lease } from "@pawl/ledger";
import { readStored, type StoredFormat, writeStored } from "@pawl/state";
import * as z from "zod";
import { hasLedger } from "../ledger/location.js";
import { withLedger } from "../ledger/with-ledger.js";
import { checkFit } from "./fit-check.js";
import { openLeases } from "./leases.js";
import { claim, readOrder } from "./next-item.js";
import type { QueueOptions, QueueWatcher } from "./options.js";
import { reportOf, resultOf, type TaskReport } from "./task-report.js";
import { workItem } from "./work-item.js";
import { type QueueTerms, readTerms } from "./worker.js";
import { workerId } from "./worker-id.js";

const KEPT = [
  "config",
  "adapter",
  "apiKey",
  "sandbox",
  "proof",
  "review",
  "force",
  "openPr",
  "provider",
] as const;

const FORMAT: StoredFormat<{ readonly options: Pick<QueueOptions, (typeof KEPT)[number]> }> = {
  version: 1,
  schema: z.object({ options: z.object({}) }),
  fix: "Delete it, and run `pawl run --queue`.",
};

const NOTHING_KEPT = {
  budgetUsd: 0,
  runUsd: 0,
  judgeShare: 0,
  isMetered: false,
  jobs: 1,
  items: 1,
};

/** Keeps the flags of a start, so that an approval in the morning finishes an item on the same terms. */
export function rememberOptions({ site, options }: QueueTerms): void {
  const kept = Object.fromEntries(KEPT.map((key) => [key, options[key]]));
  const config =
    typeof options.config === "string" ? resolve(options.root, options.config) : options.config;
  writeStored(fileOf(site), FORMAT, { options: { ...kept, config } });
}

/**
 * Ships the item whose run waited only for this approval, once its checks pass. It calls no agent.
 * There is no report if the request is not of that kind, and the next start of the queue goes on.
 */
export async function shipApproved(
  place: Place,
  request: Request,
  given: Omit<QueueOptions, "root"> & QueueWatcher,
): Promise<TaskReport | undefined> {
  const kept = readStored(fileOf(place), FORMAT);
  if (kept === undefined || !isAboutWork(request)) return undefined;
  const terms = readTerms({ ...kept.options, ...given, root: place.root });
  if (!hasLedger(terms.site)) return undefined;
  return withLedger(terms.site, async (ledger) => {
    const { ready } = await readOrder(terms, ledger);
    const item = ready.find(({ task }) => task && resultOf(task).run === request.session);
    if (item?.task === undefined) return undefined;
    const leases = await openLeases(terms.site);
    const { nightId } = item.task;
    const worker = {
      ...given,
      ...terms,
      id: workerId(),
      ledger,
      leases,
      nightId,
      caps: NOTHING_KEPT,
    };
    let lease: Lease | undefined;
    try {
      lease = await leases.take([item.todo.id]);
      const next = lease && (await claim(worker, item, lease, 0));
      if (next?.kind !== "work") return undefined;
      await workItem(worker, { ...next.assignment, onlyChecks: true });
      await checkFit(worker, nightId);
      return reportOf(item.todo, (await ledger.nights.task(item.task)) ?? item.task);
    } finally {
      await lease?.release();
      await leases.close();
    }
  });
}

function fileOf({ repoDir }: Place): string {
  return `${repoDir}/queue/options.json`;
}
