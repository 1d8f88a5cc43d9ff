import { cappedTokens, type TokenRecord, type Tokens } from "@pawl/core";
import type { UsageReader } from "@pawl/guard";

/** Reads token counts from Codex's session records. Each subagent's hooks name its own. */
export const usage: UsageReader = { files: (transcript) => [transcript], read: replyIn };

/** One reply of the model, as a session's record has it. */
interface ModelReply extends TokenRecord {
  readonly model: string | undefined;
  readonly usage: unknown;
}

/** The reply on one line of a session's record, if it holds one. It throws if that is cut off. */
export function replyIn(line: string): ModelReply | undefined {
  if (!line.includes('"token_usage_record"')) return undefined;
  const { type, timestamp: at, payload } = JSON.parse(line.trim());
  if (type !== "token_usage_record") return undefined;
  const { response_id: id = line, model, usage } = payload;
  return { id, tokens: cappedTokens(tokensOf(usage)), at, model, usage };
}

/** Splits Codex's usage by how it is billed. Its input count includes what was cached. */
export function tokensOf(usage: unknown): Tokens {
  const count = (name: string): number =>
    Math.max(0, Number((usage as Record<string, unknown> | undefined)?.[`${name}_tokens`]) || 0);
  const [cacheRead, cacheWrite] = [count("cached_input"), count("cache_write_input")];
  const input = Math.max(0, count("input") - cacheRead - cacheWrite);
  return { input, output: count("output"), cacheRead, cacheWrite };
}
