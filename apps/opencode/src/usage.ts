import { cappedTokens, type TokenRecord, type Tokens } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

/** The client's count for one request. Its parts do not overlap. */
export interface StepTokens {
  readonly input?: number;
  readonly output?: number;
  readonly reasoning?: number;
  readonly cache?: { readonly read?: number; readonly write?: number };
}

/** The client keeps its counts in a database, so the plugin writes each to a file as well. */
export const usage: UsageReader = {
  files: (transcript) => [transcript],
  read(line): TokenRecord {
    const { id, at, tokens } = JSON.parse(line);
    return { id, at, tokens: cappedTokens(tokensOf(tokens)) };
  },
};

/** Reasoning is billed as output. */
export function tokensOf({ input = 0, output = 0, reasoning = 0, cache }: StepTokens): Tokens {
  const { read = 0, write = 0 } = cache ?? {};
  return { input, output: output + reasoning, cacheRead: read, cacheWrite: write };
}
