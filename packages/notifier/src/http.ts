import { proxiedFetch } from "@pawl/http";
import { plain, redact } from "@pawl/text";
import { type Connection, type SendResult, TIMEOUT } from "./channel.js";

/** A service's answer. Status 0 means that none came, and the body then says why. */
export interface Answer {
  readonly status: number;
  readonly body: string;
  readonly retryAfter: number | undefined;
}

interface Request {
  readonly url: string;
  readonly body: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Posts JSON. It follows no redirect, which would carry the message to another host. */
export async function post(
  { url, body, headers }: Request,
  { timeout = TIMEOUT, env = process.env }: Connection,
): Promise<Answer> {
  const none = (why: string): Answer => ({ status: 0, body: why, retryAfter: undefined });
  const problem = urlProblem(url);
  if (problem !== undefined) return none(problem);
  try {
    const response = await proxiedFetch(env)(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body,
      redirect: "manual",
      signal: AbortSignal.timeout(timeout),
    });
    const retryAfter = readRetryAfter(response.headers.get("retry-after"));
    return { status: response.status, body: await response.text(), retryAfter };
  } catch (error) {
    // The error's own message may quote the URL, and with it a token.
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return none(
      name === "TimeoutError"
        ? "no answer in time"
        : (cause?.code ?? cause?.message ?? "the request failed"),
    );
  }
}

/** A failure in the service's own words, without the secrets that it may have echoed. */
export function failure(answer: Answer, secrets: readonly string[], final: boolean): SendResult {
  const words = plain(redact(answer.body.slice(0, 4000), secrets));
  const problem =
    answer.status === 0 ? `not reached: ${words}` : `HTTP ${answer.status} ${words}`.trim();
  return final
    ? { kind: "rejected", problem }
    : { kind: "failed", problem, retryAfter: answer.retryAfter };
}

function urlProblem(text: string): string | undefined {
  const url = URL.parse(text);
  if (url === null) return "its URL is not valid";
  if (url.username !== "" || url.password !== "") return "its URL must not hold a password";
  const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol === "https:" || (url.protocol === "http:" && loopback)) return undefined;
  return "its URL must use https, unless it is on this machine";
}

/** The header holds seconds or a date. */
function readRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
