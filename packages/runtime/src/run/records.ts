import { basename } from "node:path";
import type { Writable } from "node:stream";
import { cappedTokens, messageOf } from "@pawl/core";
import { type ConfiguredPlace, logRun } from "@pawl/guard";
import type { Notice } from "@pawl/ledger";
import type { RunEvent, RunResult, Spend } from "@pawl/loop";
import { counted, inert } from "@pawl/text";
import { recordSpend } from "../ledger/spend.js";
import { withLedger } from "../ledger/with-ledger.js";
import { channelsOf } from "../notify/channels.js";
import { queueNews, readNews } from "../notify/news.js";
import { describeCost } from "./cost.js";

/** The ledger's part in a run: what is spent, and messages for the person. */
export interface RunLedger {
  recordSpend(spend: Spend): Promise<unknown>;
  note(event: RunEvent): void;
  /** Waits for the run to be logged, and for the messages to be queued and sent. */
  close(): Promise<void>;
}

/** How a run speaks to a person. */
interface Voice {
  readonly warn: (text: string) => void;
  readonly stream: Writable | undefined;
  /** False where one message tells of all the night's runs. */
  readonly tellsEnd: boolean;
}

/** Plugs a repository's ledger into a run. A message that cannot be sent stays in the outbox. */
export function ledgerOfRun(site: ConfiguredPlace, { warn, stream, tellsEnd }: Voice): RunLedger {
  const started = new Date();
  let commits = 0;
  let tokens = 0;
  let pending = Promise.resolve();
  const later = (failure: string, work: () => Promise<void>): void => {
    pending = pending.then(work).catch((error: unknown) => warn(`${failure}: ${messageOf(error)}`));
  };
  const send = (...notices: Notice[]): void =>
    later("A notification could not be queued", () =>
      withLedger(site, async (ledger) => {
        await queueNews(site, ledger, readNews(site));
        await ledger.outbox.enqueue(...notices);
        await ledger.outbox.deliver(channelsOf(site, stream));
      }),
    );
  const log = async ({ reason, requests }: RunResult): Promise<void> => {
    logRun(site, {
      startedAt: started.toISOString(),
      actions: commits,
      escalations: requests.length,
      tokens,
      outcome: reason === "done" ? "fix-proposed" : "escalated",
    });
  };
  return {
    recordSpend: (spend) => recordSpend(site, spend),
    note(event) {
      if (event.type === "commit") commits += 1;
      // Not read from the ledger, as the run is logged even when that is down.
      if (event.type === "agent-end" && event.tokens) tokens += cappedTokens(event.tokens);
      // A request goes out while the agent is still at other work.
      if (event.type === "tick-end" && readNews(site).notices.length > 0) send();
      if (event.type !== "run-end") return;
      later("The run could not be logged", () => log(event));
      if (event.reason !== "interrupted") send(...(tellsEnd ? [endNotice(site, event)] : []));
    },
    close: () => pending,
  };
}

function endNotice({ root }: ConfiguredPlace, result: RunResult): Notice {
  const { id, reason, branch, detail, iterations } = result;
  const lines = [
    `Run ${reason === "done" ? "done" : `stopped (${inert(reason)})`} in ${inert(basename(root))}, on ${inert(branch)}`,
    inert(detail, { maxLength: 1000 }),
    `${counted(iterations, "tick")}, ${describeCost(result)}.`,
  ];
  return {
    key: `run-end:${id}:${Date.now()}`,
    topic: `run:${id}`,
    kind: "run-end",
    text: lines.join("\n"),
  };
}
