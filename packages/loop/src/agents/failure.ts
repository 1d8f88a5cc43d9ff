import type { AgentOutcome } from "./agent.js";

const STATUS = /\b(?:status(?: ?code)?|code|HTTP)["\\]*:? ?([45]\d\d)\b/i;
const LIMITED = /rate.?limit|usage limit|too many requests|RESOURCE_EXHAUSTED/i;
// The next tick starts with a fresh context.
const TOO_LONG = /context.?(window|length)|token count.*exceeds|prompt is too long/i;
const UNAVAILABLE =
  /high demand|capacity|overloaded|disconnected|connect(ion)?\b|timed out|sending request|fetch failed|\bE(CONN\w+|NOTFOUND|TIMEDOUT|AI_AGAIN)\b/i;
const REFUSED =
  /invalid_request|api.?key|environment variable|quota|log ?in|sign in|authenticat|unauthorized|model\b.*\bnot (found|supported|exist)/i;

/**
 * What a service's error comes to: one to wait out, one that ends the run, or a failed tick.
 *
 * @param status The HTTP status. Without it, the one that `problem` names is taken.
 */
export function failureOf(problem: string, status?: number): AgentOutcome {
  const code = status ?? Number(STATUS.exec(problem)?.[1]);
  if (code === 429 || LIMITED.test(problem)) return { kind: "rate-limited", problem };
  if (TOO_LONG.test(problem)) return { kind: "failed", problem };
  if (code >= 401 && code <= 404) return { kind: "refused", problem };
  if (code >= 500 || code === 408 || UNAVAILABLE.test(problem))
    return { kind: "unavailable", problem };
  return { kind: code === 400 || REFUSED.test(problem) ? "refused" : "failed", problem };
}
