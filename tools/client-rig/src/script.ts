/** What the model does, turn by turn. A script that is used up answers "done". */
export interface Script {
  readonly steps: readonly Step[];
  /** Steps for each conversation whose user text holds the key, such as a subagent's prompt. */
  readonly subagents?: Readonly<Record<string, readonly Step[]>>;
  /** Answers a request that offers no tools, such as a judge's, given its body. By default "ok". */
  readonly aside?: (body: string) => Reply;
}

/**
 * A turn, or a function that runs between turns while the client waits. The function may return
 * the next turn; if it returns nothing, the step after it is taken.
 */
export type Step =
  Turn | ((calls: readonly Call[]) => Promise<Turn | undefined> | Turn | undefined);

/** One reply, or several tool calls made in parallel. */
type Turn = Reply | readonly Reply[];

/** A tool call (`tool`, `input`), a final answer (`text`) or an HTTP error (`status`). */
export interface Reply {
  readonly tool?: string;
  /** A string is a free-form call, as Codex's `apply_patch` is. */
  readonly input?: unknown;
  /** Codex's prefix for the tools of an MCP server. */
  readonly namespace?: string;
  readonly text?: string;
  readonly status?: number;
  /** The message of that error. */
  readonly error?: string;
  /** Seconds, for the `retry-after` header. */
  readonly retryAfter?: number;
  /** More headers for the response. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The stream ends before its closing events. */
  readonly cutOff?: boolean;
  /** The reply ran into the request's token limit. */
  readonly truncated?: boolean;
  /** The text is a refusal. */
  readonly refused?: boolean;
  /** Another end, in the API's own word: a stop reason, or why a response is incomplete. */
  readonly stop?: string;
  /** For Responses: the code with which the response fails after it has begun. */
  readonly failure?: string;
  /** For Responses: the encrypted reasoning that comes before this part. */
  readonly reasoning?: string;
  readonly usage?: Partial<Usage>;
}

/** The tokens that a turn is said to have used. */
export interface Usage {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
  /** For Gemini, which counts them apart from the output. */
  readonly thoughts?: number;
}

/** A tool call that the model made. It has no `output` if the run ended before one came back. */
export interface Call {
  readonly id: string;
  readonly tool: string;
  readonly input: unknown;
  readonly thread: string;
  output?: string;
  isError?: boolean;
}
