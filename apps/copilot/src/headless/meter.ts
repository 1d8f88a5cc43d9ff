import { readdirSync } from "node:fs";
import { readNewRecords } from "@pawl/guard";
import { type Bill, billFor, type Charge, type Prices } from "@pawl/loop";
import { transcriptOf } from "../sessions.js";
import { sessionsFolder } from "../settings.js";
import { type Reply, replyIn } from "../usage.js";
import type { Progress } from "./events.js";

/**
 * Makes a meter for one call with a home of its own. The client prints no tokens, so the meter
 * follows its transcripts. The agent could cut those short, but not the replies that are printed.
 * One that has no record yet counts as the largest so far.
 */
export function meterFor(
  home: string,
  progress: Progress,
  prices: Prices | undefined,
): () => { readonly bill: Bill; readonly isKnown: boolean } {
  const offsets = new Map<string, number>();
  const replies = new Map<string, Reply>();

  return () => {
    for (const file of transcriptsIn(home)) {
      const { records, offset } = readNewRecords({ read: replyIn }, file, offsets.get(file) ?? 0);
      offsets.set(file, offset);
      for (const reply of records) replies.set(reply.id, reply);
    }
    const recorded = [...replies.values()];
    const missing = Math.max(0, progress.replies - recorded.length);
    const [largest] = missing > 0 ? recorded.toSorted((a, b) => b.tokens - a.tokens) : [];
    const charges = [...recorded, ...(largest ? Array<Reply>(missing).fill(largest) : [])].map(
      ({ model, usage }): Charge => ({ model, tokens: usage }),
    );
    // A client that is ended may not have saved its last record. One that ends by itself has.
    const isKnown = missing === 0 || (largest !== undefined && !progress.hasEnded);
    return { bill: billFor(charges, "openai", prices), isKnown };
  };
}

function transcriptsIn(home: string): string[] {
  const env = { COPILOT_HOME: home };
  try {
    return readdirSync(sessionsFolder(env), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => transcriptOf(name, env));
  } catch {
    // The client has not started yet.
    return [];
  }
}
