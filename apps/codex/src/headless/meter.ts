import { readdirSync } from "node:fs";
import { readNewRecords } from "@pawl/guard";
import { type Bill, billFor, type Charge, type Prices, unrecorded } from "@pawl/loop";
import { replyIn, tokensOf } from "../usage.js";
import type { Progress } from "./events.js";

/** What a run has used so far. */
type Spend = Omit<Bill, "costUsd"> & { readonly costUsd: number | "unknown" };

/**
 * Makes a meter for one `codex exec` with a home of its own. Its output counts tokens only at the
 * end of a turn that went well, so the meter also follows the records that Codex keeps of each reply.
 */
export function meterFor(
  home: string,
  model: string,
  prices: Prices | undefined,
): (progress: Progress) => Spend {
  const offsets = new Map<string, number>();
  const replies = new Map<string, Charge>();

  return ({ thread, usage }) => {
    const files = recordsIn(home);
    for (const file of files) {
      const { records, offset } = readNewRecords({ read: replyIn }, file, offsets.get(file) ?? 0);
      offsets.set(file, offset);
      for (const reply of records)
        replies.set(reply.id, { model: reply.model ?? model, tokens: tokensOf(reply.usage) });
    }
    const recorded = [...replies.values()];
    const rest = usage === undefined ? [] : [unrecorded(model, tokensOf(usage), recorded)];
    const bill = billFor([...recorded, ...rest], "openai", prices);
    const isKnown = usage !== undefined || thread === undefined || files.length > 0;
    return isKnown ? bill : { ...bill, costUsd: "unknown" };
  };
}

function recordsIn(home: string): string[] {
  try {
    return readdirSync(`${home}/sessions`, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".jsonl"))
      .map(({ parentPath, name }) => `${parentPath}/${name}`);
  } catch {
    // Codex has not started yet, or keeps no records. The cost is then unknown.
    return [];
  }
}
