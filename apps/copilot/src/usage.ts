import { cappedTokens, type TokenRecord, type Tokens } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

/** One request to a model, as a transcript records it. */
export interface Reply extends TokenRecord {
  readonly model: string;
  readonly usage: Tokens;
}

/** Reads token counts from a session's transcript, which holds those of its subagents too. */
export const usage: UsageReader = { files: (transcript) => [transcript], read: replyIn };

/** The request on one line of a transcript, if it records one. */
export function replyIn(line: string): Reply | undefined {
  if (!line.includes('"session.usage_record"')) return undefined;
  const { type, id, timestamp: at, data } = JSON.parse(line.trim());
  if (type !== "session.usage_record" || typeof id !== "string") return undefined;
  const count = (name: string): number => Math.max(0, Number(data.usage[name]) || 0);
  const [cacheRead, cacheWrite] = [count("cacheReadTokens"), count("cacheWriteTokens")];
  // The client's count of input includes what was read from the cache or written to it.
  const input = Math.max(0, count("inputTokens") - cacheRead - cacheWrite);
  const used = { input, output: count("outputTokens"), cacheRead, cacheWrite };
  return { id, at, tokens: cappedTokens(used), model: `${data.usage.model}`, usage: used };
}
