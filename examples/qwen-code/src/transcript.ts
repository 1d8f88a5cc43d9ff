import type { Tokens } from "@pawl/core";

/** One request to a model, by the agent or by a subagent. */
export interface Request {
  readonly id: string;
  readonly at: string;
  readonly model: string;
  readonly tokens: Tokens;
}

const RESPONSE = "qwen-code.api_response";

/** The request that one line of a transcript records, if any. It throws if the line is not JSON. */
export function readRequest(line: string): Request | undefined {
  if (!line.includes(RESPONSE)) return undefined;
  const { uuid, timestamp, systemPayload } = JSON.parse(line.trim());
  const event = systemPayload?.uiEvent;
  if (event?.["event.name"] !== RESPONSE) return undefined;
  const { input_token_count, output_token_count, cached_content_token_count } = event;
  const tokens = tokensOf(input_token_count, output_token_count, cached_content_token_count);
  return { id: uuid, at: timestamp, model: `${event.model}`, tokens };
}

/** The client's count of input includes what was read from the cache. */
export function tokensOf(input: unknown, output: unknown, cached: unknown): Tokens {
  const count = (value: unknown): number => Math.max(0, Number(value) || 0);
  const cacheRead = count(cached);
  return {
    input: count(count(input) - cacheRead),
    output: count(output),
    cacheRead,
    cacheWrite: 0,
  };
}
