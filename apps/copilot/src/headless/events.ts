import { type AgentOutcome, failureOf, type MeteredRun, outcomeOf } from "@pawl/loop";

/** What `copilot --output-format json` has said so far. */
export interface Progress {
  /** The agent's latest message. */
  text: string;
  model?: string | undefined;
  /** How many requests a model has answered. */
  replies: number;
  toolCalls: number;
  failure?: AgentOutcome | undefined;
  hasEnded: boolean;
}

interface Event {
  readonly type?: string;
  /** Set for a subagent. */
  readonly agentId?: string;
  readonly data?: {
    readonly content?: string;
    readonly model?: string;
    readonly outcome?: string;
    readonly toolName?: string;
    readonly arguments?: { readonly command?: string; readonly path?: string };
    readonly success?: boolean;
    readonly errorType?: string;
    readonly message?: string;
    readonly statusCode?: number;
  };
}

// Errors from GitHub's own service may come with a kind and no status.
const STATUS_OF: Readonly<Record<string, number>> = {
  authentication: 401,
  quota: 402,
  authorization: 403,
  policy: 403,
  rate_limit: 429,
};

/** The progress of a client that has said nothing yet. */
export function startProgress(): Progress {
  return { text: "", replies: 0, toolCalls: 0, hasEnded: false };
}

/** Takes one event into `progress`, and says what the agent has started to do, if anything. */
export function absorb(
  progress: Progress,
  { type, agentId, data = {} }: Event,
): string | undefined {
  if (type === "result") progress.hasEnded = true;
  if (type === "model.call_finished" && data.outcome === "success") progress.replies += 1;
  if (type === "assistant.message" && agentId === undefined) {
    progress.model = data.model ?? progress.model;
    progress.text = data.content || progress.text;
  }
  if (type === "session.error" && agentId === undefined) {
    const { message = "the session failed", errorType = "", statusCode } = data;
    progress.failure =
      errorType === "context_limit"
        ? { kind: "failed", problem: message }
        : failureOf(message, STATUS_OF[errorType] ?? statusCode);
  }
  if (type === "tool.execution_complete" && data.success) progress.toolCalls += 1;
  if (type !== "tool.execution_start") return undefined;
  return data.arguments?.command ?? `${data.toolName} ${data.arguments?.path ?? ""}`.trim();
}

/** How the call ended. A client that cannot start, as with no login, says why only in plain text. */
export function endingOf({ failure, replies }: Progress, run: MeteredRun): AgentOutcome {
  const outcome = outcomeOf(run);
  if (outcome.kind !== "failed") return outcome;
  return failure ?? (replies === 0 ? failureOf(outcome.problem) : outcome);
}
