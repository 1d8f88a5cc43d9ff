import { messageOf, PawlError } from "@pawl/core";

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

/** The guard's answer before a call. `message` is for the agent, and `notice` for the user. */
export type Admission =
  { readonly kind: "denied"; readonly message: string } | ({ readonly kind: "allowed" } & Remarks);

/** What the guard has to say of a call, if anything. */
export interface Remarks {
  readonly message?: string;
  readonly notice?: string;
}

/** The two halves of guarding a call. */
interface Halves {
  before(): Promise<Admission>;
  after(): Promise<Remarks>;
}

/** What some outcomes have to say, together. */
export function remarksOf(...all: readonly Remarks[]): Remarks {
  const message = all.flatMap((each) => each.message || []).join("\n\n");
  const notice = all.flatMap((each) => each.notice || []).join("\n");
  return { ...(message && { message }), ...(notice && { notice }) };
}

/** Judges a call, runs it if it passes, and repairs afterwards, even when it throws. */
export async function runCall<T>(
  guard: Halves,
  execute: () => T | PromiseLike<T>,
): Promise<CallResult<T>> {
  const before = await guard.before();
  if (before.kind === "denied") return before;

  const [result] = await Promise.allSettled([finish(execute)]);
  const remarks = remarksOf(before, await guard.after());
  if (result.status === "fulfilled") return { kind: "ran", value: result.value, ...remarks };
  const { message } = remarks;
  if (message === undefined) throw result.reason;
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
