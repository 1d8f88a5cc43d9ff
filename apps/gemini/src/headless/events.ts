import { type AgentOutcome, failureOf, type MeteredRun, outcomeOf } from "@pawl/loop";
import type { Stats } from "./unlogged.js";

/** What `--output-format stream-json` has said so far. */
export interface Progress {
  hasStarted?: boolean;
  /** What the agent has said since its last call. */
  text: string;
  toolCalls: number;
  /** The latest problem that it printed apart from its result. */
  problem?: string | undefined;
  result?: StreamEvent;
}

interface StreamEvent {
  readonly type?: string;
  readonly role?: string;
  readonly content?: string;
  readonly message?: string;
  readonly tool_name?: string;
  readonly parameters?: Readonly<Record<string, unknown>>;
  readonly status?: string;
  readonly error?: { readonly type?: string; readonly message?: string };
  readonly stats?: Stats;
}

const WAIT = /(?:retry in|reset after) (?:(\d+)h)?(?:(\d+)m(?!s))?(?:([\d.]+)s)?/i;

/** Takes one event into `progress`, and says what the agent has started to do, if anything. */
export function absorb(progress: Progress, event: StreamEvent): string | undefined {
  const { type, parameters = {} } = event;
  if (type === "init") progress.hasStarted = true;
  if (type === "message" && event.role === "assistant") progress.text += event.content ?? "";
  if (type === "error") progress.problem = event.message;
  if (type === "result") progress.result = event;
  // A call that fails validation reaches no hook, so only those that went well are counted.
  if (type === "tool_result" && event.status === "success") progress.toolCalls += 1;
  if (type !== "tool_use") return undefined;
  progress.text = "";
  return `${event.tool_name} ${parameters.command ?? parameters.file_path ?? ""}`;
}

/** How a call ended. `status` is that of the last request, if it failed. */
export function outcomeFor(run: MeteredRun, progress: Progress, status?: number): AgentOutcome {
  const { hasStarted, result } = progress;
  if (run.ending.kind !== "exited") return outcomeOf(run);
  if (!hasStarted) return failedStart(run.output);
  if (result === undefined)
    return run.ok ? { kind: "failed", problem: "it printed no result" } : outcomeOf(run);
  if (result.status === "success" || result.error?.type === "FatalTurnLimitedError")
    return { kind: "finished" };
  if (result.error?.message === undefined)
    return { kind: "failed", problem: progress.problem ?? "the model gave no answer" };

  const outcome = failureOf(result.error.message, status);
  return outcome.kind === "rate-limited"
    ? { ...outcome, retryAt: retryTime(outcome.problem) }
    : outcome;
}

/** Bad flags, settings or a bad login would stop the next start too. */
function failedStart(output: string): AgentOutcome {
  // After a bad flag it prints its whole usage.
  const said = output.replace(/^\s+at .*\n|^Usage: gemini[\s\S]*/gm, "").trim();
  const problem = `it did not start: ${said.slice(-500)}`;
  const outcome = failureOf(problem);
  return outcome.kind === "failed" ? { kind: "refused", problem } : outcome;
}

function retryTime(problem: string): number | undefined {
  const [, hours = 0, minutes = 0, seconds = 0] = WAIT.exec(problem) ?? [];
  const waitMs = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return waitMs > 0 ? Date.now() + Math.ceil(waitMs) : undefined;
}
