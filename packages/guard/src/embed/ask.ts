import { messageOf } from "@pawl/core";
import type { GuardEvent, Outcome } from "../events.js";
import type { ExtendedHost } from "../handlers/extension.js";
import { handleEvent } from "../handlers/handle.js";
import type { GuardOptions } from "./options.js";

/**
 * Answers an event as a hook would, and does the client's part when the answer is a question.
 * The outcome is never `ask`.
 */
export async function handleAndAsk(
  event: GuardEvent,
  host: ExtendedHost,
  ask: GuardOptions["ask"],
): Promise<Outcome> {
  const outcome = await handleEvent(event, host);
  if (outcome.kind !== "ask" || event.type !== "before-call") return outcome;

  const refusal = await whyRefused(outcome.message, ask);
  if (refusal === undefined) return { kind: "pass" };
  await handleEvent({ ...event, type: "calls-ended", callIds: [event.callId] }, host);
  const next = "Next: Go on without this, or tell the user why it is needed.";
  return { kind: "deny", message: [`Blocked: ${refusal}.`, outcome.message, next].join("\n") };
}

async function whyRefused(question: string, ask: GuardOptions["ask"]): Promise<string | undefined> {
  if (ask === undefined) return "there is nobody to ask";
  try {
    // An answer such as "no" is truthy.
    return (await ask(question)) === true ? undefined : "the user said no";
  } catch (error) {
    return `the user could not be asked (${messageOf(error)})`;
  }
}
