import { setTimeout as delay } from "node:timers/promises";
import { messageOf, PawlError } from "@pawl/core";
import { plain, redact } from "@pawl/text";
import * as z from "zod";

/** A forge's API, and who calls it. */
export interface Account {
  /** "GitHub" or "GitLab". */
  readonly title: string;
  readonly apiUrl: string;
  readonly token: string | undefined;
  /** The variable that the token is, or should be, in. */
  readonly tokenVariable: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly fetch: typeof fetch;
  readonly signal?: AbortSignal | undefined;
}

/** A forge's API. */
export interface Rest {
  /** Makes one request, and gives the answer in the shape that is expected. */
  <T>(method: string, path: string, shape: z.ZodType<T>, body?: object): Promise<T>;
  /** Reads a list to its last page. */
  list<T>(path: string, query: URLSearchParams, shape: z.ZodType<T>): Promise<T[]>;
}

/** Text that the forges give as `null` when it is empty. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text ?? "");

const TIMEOUT_MS = 60_000;
const LONGEST_WAIT_MS = 60_000;
const RETRIES = 2;

/** A client that waits out a short rate limit, and words every other failure with its fix. */
export function restClient(account: Account): Rest {
  const one = async <T>(
    method: string,
    path: string,
    shape: z.ZodType<T>,
    body?: object,
  ): Promise<T> => parse(account, shape, (await request(account, method, path, body)).text);
  const list: Rest["list"] = async (path, query, shape) => {
    const pages = [];
    const seen = new Set<string>();
    for (let next: string | undefined = `?${query}`; next && !seen.has(next); ) {
      seen.add(next);
      const { response, text } = await request(account, "GET", `${path}${next}`, undefined);
      pages.push(parse(account, z.array(shape), text));
      next = nextQuery(response, query);
    }
    return pages.flat();
  };
  return Object.assign(one, { list });
}

/** Only the query of the next page's link is taken, so that the token goes nowhere else. */
function nextQuery({ headers }: Response, first: URLSearchParams): string | undefined {
  const link = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(headers.get("link") ?? "")?.[1];
  const page = headers.get("x-next-page");
  return link ?? (page ? `?${first}&${new URLSearchParams({ page })}` : undefined);
}

async function request(
  account: Account,
  method: string,
  path: string,
  body: object | undefined,
): ReturnType<typeof send> {
  for (let retries = 0; ; retries += 1) {
    const { response, text } = await send(account, method, path, body);
    if (response.ok) return { response, text };
    const waitMs = rateLimitWait(response);
    if (waitMs === undefined) throw refusal(account, response.status, text);
    if (retries === RETRIES || waitMs > LONGEST_WAIT_MS) {
      const until = new Date(Date.now() + waitMs).toISOString();
      throw new PawlError(`${account.title}'s rate limit was reached. Try again after ${until}.`);
    }
    await delay(waitMs, undefined, { signal: account.signal });
  }
}

async function send(
  { title, apiUrl, token, headers, fetch, signal }: Account,
  method: string,
  path: string,
  body: object | undefined,
): Promise<{ response: Response; text: string }> {
  try {
    // If the API redirects to another origin, fetch drops the authorization header.
    const response = await fetch(`${apiUrl}${path}`, {
      method,
      headers: {
        "user-agent": "pawl",
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
      },
      ...(body && { body: JSON.stringify(body) }),
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    return { response, text: await response.text() };
  } catch (error) {
    const cause = redact(messageOf((error as Error).cause ?? error), [token]);
    throw new PawlError(`${title} could not be reached at ${apiUrl}: ${cause}.`);
  }
}

function parse<T>({ title, apiUrl }: Account, shape: z.ZodType<T>, text: string): T {
  try {
    return shape.parse(JSON.parse(text));
  } catch {
    throw new PawlError(
      `${apiUrl} does not answer as ${title}'s API does. Check \`remote.api_url\` and \`remote.provider\`.`,
    );
  }
}

// https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api
function rateLimitWait({ status, headers }: Response): number | undefined {
  if (status !== 429 && status !== 403) return undefined;
  const seconds = Number.parseFloat(headers.get("retry-after") ?? "");
  if (seconds >= 0) return seconds * 1000;
  const resetAt = Number.parseFloat(headers.get("x-ratelimit-reset") ?? "") * 1000;
  if (headers.get("x-ratelimit-remaining") === "0" && resetAt > 0)
    return Math.max(0, resetAt - Date.now());
  return status === 429 ? LONGEST_WAIT_MS : undefined;
}

function refusal(
  { title, token, tokenVariable }: Account,
  status: number,
  text: string,
): PawlError {
  const access = token
    ? `that ${tokenVariable} has access`
    : `set ${tokenVariable} if the repository is private`;
  const fixes: Partial<Record<number, string>> = {
    401: ` Put a valid token in ${tokenVariable}.`,
    403: text.includes("GitHub Actions is not permitted")
      ? ' Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.'
      : ` Give the token in ${tokenVariable} the right to write pull requests.`,
    404: ` Check the number and \`remote.repository\`, and ${access}.`,
  };
  const said = plain(redact(text.slice(0, 10_000), [token]), { maxLength: 400 });
  return new PawlError(`${title} answered ${status}: ${said}.${fixes[status] ?? ""}`);
}
