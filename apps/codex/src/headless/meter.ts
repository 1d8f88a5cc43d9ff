import { readdirSync } from "node:fs";
import type { Tokens } from "@pawl/core";
import { readNewRecords } from "@pawl/guard";
import { costOf, type Prices, priceOf, sumTokens } from "@pawl/loop";
import { type ModelReply, replyIn, tokensOf } from "../usage.js";
import type { Progress } from "./events.js";

/** What a run has used so far. */
export interface Spend {
  readonly costUsd: number | "unknown";
  readonly tokens: Tokens;
}

/**
 * Makes a meter for one `codex exec` with a home of its own. Its output counts tokens only at the
 * end of a turn that went well, so the meter also follows the records that Codex keeps of each reply.
 */
export function meterFor(
  home: string,
  model: string | undefined,
  prices: Prices | undefined,
): (progress: Progress) => Spend {
  const offsets = new Map<string, number>();
  const replies = new Map<string, ModelReply>();

  // A subagent may use another model. Where that has no price, the run's own model stands in.
  const priced = (usages: readonly Pick<ModelReply, "model" | "usage">[]): Spend => {
    const costs = usages.map((each) => {
      const price = priceOf(each.model, prices) ?? priceOf(model ?? "", prices);
      return price === undefined ? Number.NaN : costOf(tokensOf(each.usage), price);
    });
    return {
      costUsd: Number.isNaN(sum(costs)) ? "unknown" : sum(costs),
      tokens: sumTokens(usages.map(({ usage }) => tokensOf(usage))),
    };
  };

  return ({ thread, usage }) => {
    const files = recordsIn(home);
    for (const file of files) {
      const { records, offset } = readNewRecords({ read: replyIn }, file, offsets.get(file) ?? 0);
      offsets.set(file, offset);
      for (const reply of records) replies.set(reply.id, reply);
    }
    const recorded = priced([...replies.values()]);
    if (usage !== undefined) {
      // The agent could have cut the records short. What Codex printed is out of its reach.
      const printed = priced([{ model: model ?? "", usage }]);
      return sum(Object.values(printed.tokens)) > sum(Object.values(recorded.tokens))
        ? printed
        : recorded;
    }
    const isRecorded = thread === undefined || files.length > 0;
    return isRecorded ? recorded : { ...recorded, costUsd: "unknown" };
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

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
