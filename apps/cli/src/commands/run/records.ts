import { basename } from "node:path";
import { cappedTokens, messageOf } from "@pawl/core";
import { type ConfiguredPlace, logRun } from "@pawl/guard";
import type { Ledger, Notice } from "@pawl/ledger";
import type { RunEvent, RunResult, Spend } from "@pawl/loop";
import { withLedger } from "@pawl/runtime";
import { counted, inert } from "@pawl/text";
import { channelsOf } from "../ledger/channels.js";
import { queueNews, readNews } from "../ledger/pick-up.js";
import { describeCost } from "./describe.js";

/** The ledger's part in a run: what is spent, and messages for the person. */
export interface RunLedger {
  recordSpend(spend: Spend): Promise<unknown>;
  note(event: RunEvent): void;
  /** Waits for the messages to be queued and sent. */
  close(): Promise<void>;
}

/** Plugs a repository's ledger into a run. A message that cannot be sent stays in the outbox. */
export function ledgerOfRun(site: ConfiguredPlace, warn: (text: string) => void): RunLedger {
  const log = { startedAt: new Date().toISOString(), actions: 0, tokens: 0 };
  let sending = Promise.resolve();
  const send = (...notices: Notice[]): void => {
    const deliver = async (ledger: Ledger): Promise<void> => {
      await queueNews(site, ledger, readNews(site));
      await ledger.outbox.enqueue(...notices);
      await ledger.outbox.deliver(channelsOf(site, process.stderr));
    };
    sending = sending
      .then(() => withLedger(site, deliver))
      .catch((error: unknown) => warn(`A notification could not be queued: ${messageOf(error)}`));
  };
  return {
    recordSpend: (spend) => recordSpend(site, spend),
    note(event) {
      if (event.type === "commit") log.actions += 1;
      if (event.type === "agent-end" && event.tokens) log.tokens += cappedTokens(event.tokens);
      if (event.type === "run-end") {
        const outcome = event.reason === "done" ? "fix-proposed" : "escalated";
        logRun(site, { ...log, outcome, escalations: event.requests.length });
      }
      // A request goes out while the agent is still at other work.
      if (event.type === "tick-end" && readNews(site).notices.length > 0) send();
      if (event.type === "run-end" && event.reason !== "interrupted") send(endNotice(site, event));
    },
    close: () => sending,
  };
}

/** Records one paid call. */
export function recordSpend(site: ConfiguredPlace, { tokens, ...spend }: Spend): Promise<boolean> {
  const counts = tokens && {
    inputTokens: tokens.input + tokens.cacheWrite,
    outputTokens: tokens.output,
    cachedTokens: tokens.cacheRead,
  };
  return withLedger(site, (ledger) =>
    ledger.spend.record({ ...spend, ...counts, loop: site.config.budget.loop }),
  );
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
