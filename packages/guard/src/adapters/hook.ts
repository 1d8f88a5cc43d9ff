import { messageOf, PawlError } from "@pawl/core";
import type { GuardEvent, Outcome } from "../events.js";
import type { ExtendedHost } from "../handlers/extension.js";
import { handleEvent } from "../handlers/handle.js";
import type { ClientSettings, Env, UsageReader } from "../host.js";
import { formatFailure } from "../messages.js";

/** Translates between one client's hooks and the guard. It holds no policy. */
export interface Adapter {
  /** The word after `pawl hook`. */
  readonly name: string;
  readonly settings: ClientSettings;
  /** Reads the client's usage records. Without it, the client's tokens are not counted. */
  readonly usage?: UsageReader;
  /**
   * For a client that also runs the hooks of another: whether a payload that came to one of those is
   * its own. This adapter then answers it, as a `standby` event.
   *
   * @param hook The name of the client whose hook it came to.
   */
  claims?(payload: unknown, env: Env, hook: string): boolean;
  /** The event in a payload, or `undefined` for one of no concern. Throws if it is malformed. */
  decode(payload: unknown, env: Env): GuardEvent | undefined;
  /** The reply for an outcome. `payload` is as given to `decode`, or `undefined` if unreadable. */
  encode(outcome: Outcome, payload: unknown): HookReply;
}

/** What a hook process prints, and how it exits. */
export interface HookReply {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** The largest payload that a hook reads: 16 MiB. */
export const MAX_PAYLOAD_BYTES: number = 16 * 1024 * 1024;

/**
 * Answers one hook payload. It never throws: a payload that cannot be read is denied.
 *
 * @param others Adapters that may claim the payload.
 */
export function runHook(
  adapter: Adapter,
  input: string,
  host: ExtendedHost,
  others: readonly Adapter[] = [],
): Promise<HookReply> {
  return answerHook(adapter, input, host, handleEvent, others);
}

/** `runHook`, for a caller that has more to say about each event. */
export async function answerHook(
  named: Adapter,
  input: string,
  host: ExtendedHost,
  handle: typeof handleEvent,
  others: readonly Adapter[] = [],
): Promise<HookReply> {
  let payload: unknown;
  let adapter = named;
  try {
    payload = parsePayload(input);
    adapter =
      others.find((each) => each !== named && each.claims?.(payload, host.env, named.name)) ??
      named;
    const source = { client: adapter.name, ...(adapter !== named && { standby: true }) };
    const event = adapter.decode(payload, host.env);
    const usage = { ...host.usage, [adapter.name]: adapter.usage };
    const outcome: Outcome =
      event === undefined
        ? { kind: "pass" }
        : await handle({ ...event, ...source }, { ...host, usage });
    return adapter.encode(outcome, payload);
  } catch (error) {
    return adapter.encode({ kind: "deny", message: formatFailure(error) }, payload);
  }
}

function parsePayload(input: string): unknown {
  if (input.length > MAX_PAYLOAD_BYTES / 4 && Buffer.byteLength(input) > MAX_PAYLOAD_BYTES) {
    throw new PawlError(
      "The hook's payload is over the limit of 16 MiB. Split the call into smaller ones.",
    );
  }
  const text = input.trim();
  if (text === "") {
    throw new PawlError(
      "The hook's payload is empty. The client must send one JSON object on standard input.",
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PawlError(
      `The hook's payload is cut off or is not JSON (${messageOf(error)}). Try the call again.`,
    );
  }
}
