import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Tokens } from "@pawl/core";
import { readNewRecords } from "@pawl/guard";
import { type Charge, unrecorded } from "@pawl/loop";
import { replyIn, tokensOf } from "../usage.js";

/** The totals that the client prints as it ends. */
export interface Stats {
  readonly models?: Readonly<Record<string, Counts>>;
}

interface Counts {
  readonly input_tokens?: number;
  readonly cached?: number;
  readonly total_tokens?: number;
}

/** What the printed totals hold beyond the logged requests. An agent can cut the log short. */
export function restOfTotals({ models = {} }: Stats, logged: readonly Charge[]): Charge[] {
  return Object.entries(models).flatMap(([model, counts]) => {
    const { input_tokens: input = 0, cached, total_tokens: total = 0 } = counts;
    const own = logged.filter((charge) => charge.model === model);
    // The totals do not set apart what a hosted tool read, so the kinds can differ where the sums agree.
    if (total <= own.reduce((sum, { tokens }) => sum + sizeOf(tokens), 0)) return [];
    return unrecorded(model, tokensOf({ input, cached, output: total - input }), own);
  });
}

/**
 * The replies in a home's chat records that the log lacks. The log is written a second late, and a
 * client that is killed prints no totals.
 */
export function restOfChats(home: string, logged: readonly Charge[]): Charge[] {
  const replies = chatsIn(home).flatMap(
    (file) => readNewRecords({ read: replyIn }, file, 0).records,
  );
  const unmatched = [...logged];
  return [...new Map(replies.map((reply) => [reply.id, reply])).values()].flatMap(
    ({ model, used }) => {
      const at = unmatched.findIndex(({ tokens }) => isDeepStrictEqual(tokens, used));
      if (at === -1) return { model, tokens: used };
      unmatched.splice(at, 1);
      return [];
    },
  );
}

function chatsIn(home: string): string[] {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".jsonl"))
    .map(({ parentPath, name }) => `${parentPath}/${name}`);
}

function sizeOf({ input, output, cacheRead }: Tokens): number {
  return input + output + cacheRead;
}
