import type { Tokens } from "@pawl/core";
import type { Env } from "@pawl/guard";
import type { AgentOptions } from "@pawl/loop";

/** One vendor's API, in words that no vendor owns. */
export interface Vendor {
  /** As `agent.adapter` names it. */
  readonly name: string;
  /** Whose dearest rate counts for a model with no price. */
  readonly id: "anthropic" | "openai";
  readonly defaultModel: string;
  readonly keyVariable: string;
  /** What to pass to `npm install`. */
  readonly sdk: string;
  /** Loads the SDK. It is the only place that does. */
  load(): Promise<(setup: ChatSetup) => Chat>;
}

/** What a conversation starts from. */
export interface ChatSetup {
  readonly key: string | undefined;
  readonly env: Env;
  readonly model: string;
  readonly api: AgentOptions["api"];
  readonly prompt: string;
  readonly tools: readonly ToolSpec[];
}

/** A tool, as the model is told of it. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  readonly schema: Readonly<Record<string, unknown>>;
}

/** A conversation. Only a complete reply becomes part of it. */
export interface Chat {
  /** The most tokens to ask for in a reply, its reasoning included. */
  readonly longestReply: number;
  /** Makes one request, with no retry. It throws the SDK's own errors. */
  send(request: ChatRequest): Promise<Reply>;
  answer(results: readonly ToolResult[]): void;
  say(text: string): void;
}

/** The limits of one request. */
interface ChatRequest {
  readonly maxTokens: number;
  readonly signal: AbortSignal;
  /** The service has begun to answer, so the request is billed however it ends. */
  onAccepted(): void;
}

/** One turn of the model. */
export interface Reply {
  readonly text: string;
  readonly calls: readonly ToolUse[];
  /** `undefined` when the service did not say. */
  readonly tokens: Tokens | undefined;
  readonly stop: Stop;
}

/** Why a reply ended. */
export type Stop =
  | { readonly kind: "complete" }
  /** The service broke off a long turn, which goes on in the next request. */
  | { readonly kind: "paused" }
  /** It ran into `maxTokens`, so its last tool call may be half written. */
  | { readonly kind: "truncated" }
  /** Nothing in it counts, and asking again in this conversation would not help. */
  | { readonly kind: "failed"; readonly problem: string };

/** A reply length that every model allows. */
export const LONGEST_REPLY = 8000;

/** The stop of a reply that the model, or a filter in front of it, would not give. */
export function refusal(why: string | null | undefined): Stop {
  return { kind: "failed", problem: why ? `the model refused: ${why}` : "the model refused" };
}

/** A tool call as the model wrote it. */
export interface ToolUse {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
}

/** What the model is told about a tool call. */
export interface ToolResult {
  readonly id: string;
  readonly text: string;
  readonly isError: boolean;
}

/** A call whose input came as JSON text. */
export function toolUseOf(id: string, name: string, json: string): ToolUse {
  try {
    return { id, name, input: JSON.parse(json) };
  } catch {
    // The tool's schema refuses it, and the model is told.
    return { id, name, input: json };
  }
}

/** For the import of an SDK. A bundler lets an import that has a `catch` go unresolved. */
export function rethrow(error: unknown): never {
  throw error;
}
