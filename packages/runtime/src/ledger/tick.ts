import { existsSync } from "node:fs";
import type { Writable } from "node:stream";
import { messageOf } from "@pawl/core";
import { approveRequest, type ConfiguredPlace, pruneState, readRequests } from "@pawl/guard";
import type { DeliveryReport, Ledger, RemoteApproval, TickReport } from "@pawl/ledger";
import { inert } from "@pawl/text";
import { syncBrakes } from "../brakes/sync.js";
import { channelsOf, telegramOf } from "../notify/channels.js";
import { queueNews, readNews } from "../notify/news.js";
import { collectFollowUps } from "../sources/follow-ups.js";
import { boardPath, writeBoard } from "./board-file.js";
import { isProject } from "./location.js";
import { withLedger } from "./with-ledger.js";

/** All that one `pawl tick` did, and what it could not do. */
export interface TickResult extends TickReport {
  readonly replies: readonly string[];
  readonly pickedUp: number;
  readonly boardChanged: boolean;
  readonly deliveries: readonly DeliveryReport[];
  readonly problems: readonly string[];
}

/**
 * Does whatever is due. A part that fails is reported, and stops no other.
 *
 * @param stream Where the `stdout` channel writes.
 */
export function runTick(site: ConfiguredPlace, stream?: Writable): Promise<TickResult> {
  pruneState(site);
  return withLedger(site, (ledger) => tick(site, ledger, stream));
}

async function tick(site: ConfiguredPlace, ledger: Ledger, stream?: Writable): Promise<TickResult> {
  const problems: string[] = [];
  const attempt = <T>(part: string, otherwise: T, work: () => Promise<T>): Promise<T> =>
    work().catch((error: unknown) => {
      problems.push(`${part}: ${messageOf(error)}`);
      return otherwise;
    });

  const pickedUp = await attempt("journal", 0, async () => queueNews(site, ledger, readNews(site)));
  // Before escalating, so that an answer given in time beats the default.
  const replies: string[] = [];
  await attempt("replies", undefined, () => applyReplies(site, ledger, replies));
  await attempt("approvals", undefined, async () => {
    replies.push(...(await ledger.replies.grantApprovals((approval) => grant(site, approval))));
  });
  await attempt("pause and budget", undefined, () => syncBrakes(site, ledger));
  await attempt("follow-up items", undefined, () => collectFollowUps(site, ledger));
  const report = await ledger.tick();
  const boardChanged =
    existsSync(boardPath(site)) && (await attempt("board", false, () => writeBoard(site, ledger)));

  const channels = channelsOf(site, stream);
  const deliveries = await ledger.outbox.deliver(channels);
  // A channel that is waiting to retry was not tried, and is still a problem.
  const failing = await ledger.outbox.failing();
  for (const channel of channels) {
    const problem =
      channel.send === undefined
        ? channel.problem
        : (deliveries.find((one) => one.channel === channel.name)?.problem ??
          failing.find(({ name }) => name === channel.name)?.problem);
    if (problem !== undefined) problems.push(`${channel.name}: ${problem}`);
  }
  return { ...report, replies, pickedUp, boardChanged, deliveries, problems };
}

async function applyReplies(
  site: ConfiguredPlace,
  ledger: Ledger,
  answers: string[],
): Promise<undefined> {
  const bot = telegramOf(site);
  if (bot?.send === undefined) return;
  const problem = await bot.readReplies(async (reply) => {
    const answer = await ledger.replies.apply(reply);
    if (answer !== undefined) answers.push(answer);
  });
  if (problem !== undefined) throw new Error(problem);
}

function grant(site: ConfiguredPlace, { request, actor }: RemoteApproval): string | undefined {
  const held = readRequests(site).find(({ id }) => id === request);
  const users = site.config.notify.telegram?.allowed_users ?? [];
  // The pinned config has the last word, and not a database that other machines write to.
  const listed = users.some((id) => actor === `telegram:${id}`);
  if (held === undefined || !listed || !isProject(site)) return undefined;
  if (held.proposal !== undefined)
    return "A change to the tests, or suspect code, is approved where its diff can be read: run `pawl approve`.";
  if (held.approval === undefined) approveRequest(site, request, { by: actor });
  return `Approved once: ${inert(held.attempt)}`;
}
