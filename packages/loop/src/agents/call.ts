import { runCommand } from "@pawl/sandbox";
import type { Launch } from "../workspace/launch.js";
import type { AgentOutcome, Invocation } from "./agent.js";

/** A call whose processes start as the launch says, and end when its time is up. */
export function callIn(launch: Launch, terms: Omit<Invocation, "cwd" | "env" | "run">): Invocation {
  const deadline = Date.now() + terms.timeoutMs;
  return {
    ...terms,
    cwd: launch.cwd,
    env: launch.env,
    run(options) {
      const timeoutMs = Math.min(options.timeoutMs ?? Infinity, Math.max(deadline - Date.now(), 1));
      const signal = options.signal
        ? AbortSignal.any([terms.signal, options.signal])
        : terms.signal;
      return runCommand({ ...launch, ...options, timeoutMs, signal });
    },
  };
}

/** Words an outcome so that it can follow "the agent". */
export function describeOutcome(outcome: AgentOutcome): string {
  const problem = "problem" in outcome ? `: ${outcome.problem}` : "";
  return WORDS[outcome.kind] + problem;
}

const WORDS: Readonly<Record<AgentOutcome["kind"], string>> = {
  finished: "finished",
  "out-of-budget": "stopped at its budget",
  "timed-out": "ran out of time",
  cancelled: "was cancelled",
  "rate-limited": "hit a rate limit",
  unavailable: "could not reach its service",
  refused: "was refused by its service",
  failed: "failed",
};
