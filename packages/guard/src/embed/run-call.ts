import { messageOf, PawlError, type ToolCall } from "@pawl/core";
import { randomId } from "@pawl/oracle/internal";
import type { AfterCall, BeforeCall, Outcome } from "../events.js";

/** What came of a call. `message` is for the agent, and `notice` for the user. */
export type CallResult<T> =
  | { readonly kind: "denied"; readonly message: string }
  /** It has a `message` when files were put back, or could not be checked. */
  | {
      readonly kind: "ran";
      readonly value: T;
      readonly message?: string;
      readonly notice?: string;
    };

type Send = (event: Omit<BeforeCall, "attended"> | AfterCall) => Promise<Outcome>;

/** Judges a call, runs it if it passes, and repairs afterwards, even when it throws. */
export async function runCall<T>(
  send: Send,
  call: ToolCall,
  execute: () => T | PromiseLike<T>,
): Promise<CallResult<T>> {
  const callId = randomId();
  const before = await send({ type: "before-call", callId, call });
  if (before.kind === "deny") return { kind: "denied", message: before.message };

  const [result] = await Promise.allSettled([finish(execute)]);
  const outcomes = [before, await send({ type: "after-call", callId })];
  const message = outcomes.flatMap((each) => each.message ?? []).join("\n\n");
  const notice = outcomes.flatMap((each) => ("notice" in each && each.notice) || []).join("\n");
  if (result.status === "fulfilled") {
    return {
      kind: "ran",
      value: result.value,
      ...(message && { message }),
      ...(notice && { notice }),
    };
  }
  if (message === "") throw result.reason;
  // Frameworks show the agent an error's message, and it has to hear of the repair.
  throw new Error(`${messageOf(result.reason)}\n\n${message}`, { cause: result.reason });
}

/** A result as a tool's output: its value, or text when the guard has something to say. */
export function outputOf<T>(result: CallResult<T>): T | string {
  if (result.kind === "denied") return result.message;
  const { value, message } = result;
  if (message === undefined) return value;
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text ? `${text}\n\n${message}` : message;
}

async function finish<T>(execute: () => T | PromiseLike<T>): Promise<T> {
  const value = await execute();
  // A generator has not begun yet, so all its work would come after Repair has looked.
  if (/Generator]$/.test(Object.prototype.toString.call(value))) {
    throw new PawlError("A guarded tool cannot be a generator. Return its whole output instead.");
  }
  return value;
}
