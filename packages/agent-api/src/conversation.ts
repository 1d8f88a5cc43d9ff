import { setTimeout as delay } from "node:timers/promises";
import type { AgentOutcome, Invocation } from "@pawl/loop";
import { type Failure, failureOf, shown, wasTurnedAway } from "./failure.js";
import type { Meter } from "./meter.js";
import type { Chat, Reply } from "./vendors/vendor.js";

/** A chat with its budget and its time limit. */
export interface Conversation {
  readonly chat: Chat;
  readonly meter: Meter;
  readonly call: Invocation;
  readonly key: string | undefined;
  /** Aborted when the call is cancelled or its time is up. */
  readonly signal: AbortSignal;
}

const RETRIES = 2;
const LONGEST_WAIT_MS = 60_000;

/**
 * Gets the model's next reply, or the outcome that ends the call. A short outage is waited out
 * here, since the loop's own wait costs the conversation.
 */
export async function nextReply(conversation: Conversation): Promise<Reply | AgentOutcome> {
  for (let retries = 0; ; retries += 1) {
    const result = await request(conversation);
    if (!("problem" in result)) return result;
    const waitMs = waitFor(result, retries);
    if (retries === RETRIES || waitMs > LONGEST_WAIT_MS) return result;
    conversation.call.report(`trying again, as ${result.problem}`);
    await delay(waitMs, undefined, { signal: conversation.signal }).catch(() => {});
  }
}

/** How the call has been stopped from outside, if it has. */
export function interruption({ call, signal }: Conversation): AgentOutcome | undefined {
  if (!signal.aborted) return undefined;
  return { kind: call.signal.aborted ? "cancelled" : "timed-out" };
}

async function request(conversation: Conversation): Promise<Reply | AgentOutcome> {
  const { chat, meter, key, signal } = conversation;
  const maxTokens = meter.affordableReply(chat.longestReply);
  if (signal.aborted || maxTokens === undefined) {
    return interruption(conversation) ?? { kind: "out-of-budget" };
  }
  let accepted = false;
  const onAccepted = (): void => {
    accepted = true;
  };
  try {
    // The SDKs leave a listener on the signal for each request, so each gets its own.
    const reply = await chat.send({ maxTokens, signal: AbortSignal.any([signal]), onAccepted });
    meter.charge(reply.tokens, maxTokens);
    const { stop } = reply;
    return stop.kind === "failed" ? { kind: "failed", problem: shown(stop.problem, key) } : reply;
  } catch (error) {
    if ((accepted && !wasTurnedAway(error)) || signal.aborted) meter.charge(undefined, maxTokens);
    return interruption(conversation) ?? failureOf(error, { accepted, key });
  }
}

function waitFor(failure: Failure, retries: number): number {
  if (failure.kind === "refused" || failure.kind === "failed") return Number.POSITIVE_INFINITY;
  const retryAt = failure.kind === "rate-limited" ? failure.retryAt : undefined;
  return retryAt === undefined ? 500 * 4 ** retries : Math.max(0, retryAt - Date.now());
}
