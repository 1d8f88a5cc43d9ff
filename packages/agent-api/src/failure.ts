import { rootCause } from "@pawl/http";
import type { AgentOutcome } from "@pawl/loop";
import { plain, redact } from "@pawl/text";

/** The outcomes that a failed request can have. */
export type Failure = Extract<AgentOutcome, { readonly problem: string }>;

/** What the errors of both SDKs have, if the service answered at all. */
interface ApiError {
  readonly status?: number;
  readonly code?: unknown;
  readonly headers?: Headers;
}

// The Responses API may accept a request, and then turn it away within the stream.
const TURNED_AWAY: Readonly<Record<string, number>> = {
  rate_limit_exceeded: 429,
  insufficient_quota: 429,
  context_length_exceeded: 413,
};
const DECLINED = /^invalid_prompt$|_policy/;
const TOO_LONG = /prompt is too long|context[_ ](length|window|limit)/i;

/** Decides whether waiting can help. `accepted` says that the reply had begun. */
export function failureOf(
  error: unknown,
  { accepted, key }: { readonly accepted: boolean; readonly key: string | undefined },
): Failure {
  const { code, headers, status = TURNED_AWAY[`${code}`] }: ApiError = Object(error);
  const said = shown(rootCause(error), key);
  if (DECLINED.test(`${code}`)) return { kind: "failed", problem: `the model refused: ${said}` };
  if (code === "server_error") return { kind: "unavailable", problem: `the API failed: ${said}` };
  if (status === undefined) {
    const what = accepted ? "the reply was cut off" : "the API could not be reached";
    return { kind: "unavailable", problem: `${what}: ${said}` };
  }
  // OpenAI also answers 429 when the account has no credit.
  if (status === 429 && code !== "insufficient_quota") {
    const seconds = Number.parseFloat(headers?.get("retry-after") ?? "");
    const retryAt = seconds >= 0 ? Date.now() + seconds * 1000 : undefined;
    return { kind: "rate-limited", problem: `the API's rate limit was reached: ${said}`, retryAt };
  }
  if (status >= 500 || status === 408 || status === 409) {
    return { kind: "unavailable", problem: `the API failed: ${said}` };
  }
  // The next tick starts a new conversation, which may well fit.
  if (status === 413 || TOO_LONG.test(said)) {
    return { kind: "failed", problem: `the conversation is too long for the model: ${said}` };
  }
  return { kind: "refused", problem: `the API refused the request: ${said}` };
}

/** Whether the error says that the model never began, so that nothing is billed. */
export function wasTurnedAway(error: unknown): boolean {
  return Object.hasOwn(TURNED_AWAY, Object(error).code);
}

/** A service's words, made fit to show. */
export function shown(said: string, key: string | undefined): string {
  return plain(redact(said, [key]), { maxLength: 400 });
}
