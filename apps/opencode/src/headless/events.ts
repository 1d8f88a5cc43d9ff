import { type AgentOutcome, type Charge, failureOf } from "@pawl/loop";
import { type StepTokens, tokensOf } from "../usage.js";

/** What `opencode run --format json` and the meter's plugin have said so far. */
export interface Progress {
  /** The model of a request that names none. */
  readonly model: string;
  readonly charges: Charge[];
  /** The agent's latest message. */
  text: string;
  toolCalls: number;
  hasMeter?: boolean;
  hasStarted?: boolean;
  /** Set if the last thing that the model did was to end its turn. */
  hasAnswered?: boolean;
  failure?: AgentOutcome | undefined;
}

interface RunEvent {
  readonly type?: string;
  readonly part?: { readonly text?: string; readonly reason?: string };
  readonly error?: {
    readonly name?: string;
    readonly data?: { readonly message?: string; readonly statusCode?: number };
  };
  readonly model?: string;
  readonly tokens?: StepTokens;
  readonly activity?: string;
  readonly problem?: string;
  readonly until?: number;
}

/** Takes one event into `progress`, and says what the agent has done, if anything. */
export function absorb(progress: Progress, event: RunEvent): string | undefined {
  switch (event.type) {
    case "pawl.ready":
      progress.hasMeter = true;
      break;
    case "pawl.request": {
      const { model = progress.model, tokens = {} } = event;
      progress.charges.push({ model, tokens: tokensOf(tokens) });
      break;
    }
    case "pawl.tool":
      progress.toolCalls += 1;
      return event.activity;
    case "pawl.wait":
      progress.failure = {
        kind: "rate-limited",
        problem: `${event.problem}`,
        retryAt: event.until,
      };
      break;
    case "step_start":
      progress.hasStarted = true;
      progress.hasAnswered = false;
      break;
    case "step_finish":
      progress.hasAnswered = event.part?.reason !== "tool-calls";
      // The client goes on after a full context, and after a subagent's failure.
      if (progress.hasAnswered) progress.failure = undefined;
      break;
    case "text":
      progress.text = event.part?.text ?? "";
      break;
    case "error":
      // The first says why. What follows may only say that the turn was aborted.
      if (progress.failure?.kind === "failed") progress.failure = undefined;
      progress.failure ??= outcomeOfError(event.error ?? {});
      break;
  }
  return undefined;
}

function outcomeOfError({ name, data }: NonNullable<RunEvent["error"]>): AgentOutcome {
  const problem = data?.message || name || "the turn failed";
  return name === "ProviderAuthError"
    ? { kind: "refused", problem }
    : failureOf(problem, data?.statusCode);
}
