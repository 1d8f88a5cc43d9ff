import { basename } from "node:path";
import type { Writable } from "node:stream";
import { type ConfiguredPlace, callingSession } from "@pawl/guard";
import type { Ledger, OutboxMessage } from "@pawl/ledger";
import { inert } from "@pawl/text";
import { channelsOf } from "./channels.js";
import { queueNews, readNews } from "./news.js";

/** How a test message fared on one channel. */
export interface ChannelTest {
  readonly channel: string;
  readonly ok: boolean;
  readonly problem: string | null;
}

/** Sends a test on each channel. It goes past the outbox, so it needs no database and waits for no retry. */
export function testChannels(site: ConfiguredPlace, stream?: Writable): Promise<ChannelTest[]> {
  const text = `Pawl can reach you here about ${inert(basename(site.root))}.`;
  const message = { key: `test:${Date.now()}`, kind: "test", text };
  return Promise.all(
    channelsOf(site, stream).map(async (channel) => {
      const result = channel.send === undefined ? channel : await channel.send(message);
      const problem = "problem" in result ? result.problem : null;
      return { channel: channel.name, ok: problem === null, problem };
    }),
  );
}

/** The messages that wait. The journal's news joins them first, unless it is an agent that asks. */
export async function readOutbox(site: ConfiguredPlace, ledger: Ledger): Promise<OutboxMessage[]> {
  if (callingSession(site) === undefined) await queueNews(site, ledger, readNews(site));
  return ledger.outbox.waiting();
}
