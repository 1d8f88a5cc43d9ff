import type { Env } from "@pawl/http";

/** Something to tell a person. */
export interface Message {
  /** The same on every try, so a receiver can drop a repeat. */
  readonly key: string;
  readonly kind: string;
  /** Plain text whose first line is the heading. Code spans are its only markup. */
  readonly text: string;
}

/**
 * What became of a send. `rejected` is final and about this one message. `failed` is about the
 * channel: try again later, and not before `retryAfter` milliseconds if the service asked for that.
 */
export type SendResult =
  | { readonly kind: "sent" }
  | { readonly kind: "rejected"; readonly problem: string }
  | { readonly kind: "failed"; readonly problem: string; readonly retryAfter?: number | undefined };

/** One way to reach a person. `send` never throws, and a problem never holds a secret. */
export interface Channel {
  readonly name: string;
  send(message: Message): Promise<SendResult>;
}

/** How a channel reaches its service. */
export interface Connection extends Timing {
  /** Where `HTTPS_PROXY` and `NO_PROXY` are read. `process.env` by default. */
  readonly env?: Env | undefined;
}

/** How a channel waits. Tests pass their own. */
export interface Timing {
  /** The time allowed for one request or command, in milliseconds. 15 seconds by default. */
  readonly timeout?: number | undefined;
  readonly sleep?: ((milliseconds: number) => Promise<void>) | undefined;
}

export const SENT: SendResult = { kind: "sent" };

export const TIMEOUT = 15_000;
