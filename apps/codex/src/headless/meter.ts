import { readdirSync } from "node:fs";
import type { Tokens } from "@pawl/core";
import { readNewRecords } from "@pawl/guard";
import { costOf, dearestPrice, type Price, type Prices, priceOf, sumTokens } from "@pawl/loop";
import { replyIn, tokensOf } from "../usage.js";
import type { Progress } from "./events.js";

/** What a run has used so far. */
export interface Spend {
  readonly costUsd: number | "unknown";
  readonly tokens: Tokens;
  /** The models that were counted at the dearest rate. */
  readonly unpriced?: readonly string[];
}

/** Tokens of one model, and what they cost. */
interface Charge {
  readonly model: string;
  readonly tokens: Tokens;
  readonly costUsd: number;
  readonly isPriced: boolean;
}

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

  const charge = (name: string, tokens: Tokens, terms?: Pick<Price, "tiers">): Charge => {
    const price = priceOf(name, prices);
    const costUsd = costOf(tokens, { ...(price ?? dearestPrice(name, "openai")), ...terms });
    return { model: name, tokens, costUsd, isPriced: price !== undefined };
  };

  return ({ thread, usage }) => {
    const files = recordsIn(home);
    for (const file of files) {
      const { records, offset } = readNewRecords({ read: replyIn }, file, offsets.get(file) ?? 0);
      offsets.set(file, offset);
      for (const reply of records)
        replies.set(reply.id, charge(reply.model ?? model, tokensOf(reply.usage)));
    }
    const recorded = total([...replies.values()]);
    if (usage === undefined) {
      const isRecorded = thread === undefined || files.length > 0;
      return isRecorded ? recorded : { ...recorded, costUsd: "unknown" };
    }
    // The agent could have cut the records short. What Codex printed is out of its reach.
    const missing = excess(tokensOf(usage), recorded.tokens);
    if (sum(Object.values(missing)) === 0) return recorded;
    // It is the sum of many requests, so its size says nothing of their tier.
    return total([...replies.values(), charge(model, missing, { tiers: [] })]);
  };
}

function total(charges: readonly Charge[]): Spend {
  const unpriced = new Set(charges.filter((each) => !each.isPriced).map((each) => each.model));
  return {
    costUsd: sum(charges.map(({ costUsd }) => costUsd)),
    tokens: sumTokens(charges.map(({ tokens }) => tokens)),
    ...(unpriced.size > 0 && { unpriced: [...unpriced] }),
  };
}

function excess(printed: Tokens, recorded: Tokens): Tokens {
  const over = (kind: keyof Tokens): number => Math.max(0, printed[kind] - recorded[kind]);
  return {
    input: over("input"),
    output: over("output"),
    cacheRead: over("cacheRead"),
    cacheWrite: over("cacheWrite"),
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
