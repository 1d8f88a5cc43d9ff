import { basename } from "node:path";
import { messageOf } from "@pawl/core";
import { redactRecord } from "@pawl/guard";
import { describeClock, type NightRecord, type Rules } from "@pawl/ledger";
import type { Stop } from "@pawl/loop";
import { redact } from "@pawl/text";
import { channelsOf } from "../notify/channels.js";
import { checkFit, type FitSite } from "./fit-check.js";
import { readOrder } from "./next-item.js";
import { messageOfNight } from "./night-message.js";
import { reportNight } from "./night-report.js";
import type { QueueWatcher } from "./options.js";
import type { QueueOrder } from "./order.js";

type Leaver = FitSite & Pick<QueueWatcher, "stream">;

/**
 * What a worker does last. Unless another is still at work, it tries the branches together, ends a
 * night that has nothing left, and sends the night's one message. The result is what is left.
 */
export async function leaveNight(at: Leaver, nightId: string, halt?: Stop): Promise<QueueOrder> {
  await checkFit(at, nightId);
  const left = await readOrder(at, at.ledger);
  // Whoever pressed Ctrl-C is there to read the table.
  if (at.signal?.aborted) return left;
  const isOver = halt === undefined && left.ready.length === 0;
  if (isOver && !(await at.ledger.nights.close(nightId))) return left;
  await tellNight(at, nightId, left, halt && redactRecord(halt, at.site.redactor())).catch(
    (error) =>
      at.onWarning?.(`The night's notification could not be queued: ${redact(messageOf(error))}`),
  );
  return left;
}

/** A message that cannot be sent stays in the outbox. */
async function tellNight(
  { ledger, site, stream }: Leaver,
  nightId: string,
  left: QueueOrder,
  halt: Stop | undefined,
): Promise<void> {
  const night = await ledger.nights.read(nightId);
  if (night === undefined || night.tasks.some(({ reason }) => reason === null)) return;
  if (halt) await ledger.nights.setHalt(nightId, halt);
  const report = reportNight(night, left, halt);
  await ledger.outbox.enqueue({
    // Workers that halt together, and a start that gets no further, have the same news.
    key: `night:${nightId}:${night.activeAt}`,
    topic: `night:${nightId}`,
    kind: "night",
    text: messageOfNight(report, basename(site.root), firstDefault(night, ledger.rules)),
  });
  await ledger.outbox.deliver(channelsOf(site, stream));
}

function firstDefault({ tasks }: NightRecord, rules: Rules): string | undefined {
  const [first] = tasks
    .map(({ todo }) => todo)
    .filter(({ expiresAt }) => expiresAt !== null)
    .sort((a, b) => (a.expiresAt ?? 0) - (b.expiresAt ?? 0));
  return first && `${describeClock(first, rules)} (${rules.timeZone})`;
}
