import type { RunEvent } from "@pawl/loop";
import { plain, redact } from "@pawl/text";

/** How a run stands while it is at work. Its title and action are untrusted text. */
export interface RunProgress {
  readonly title: string;
  readonly todo?: string | undefined;
  readonly branch: string;
  /** The tick under way, as it counts against `maxIter`. It is 0 before the first. */
  readonly tick: number;
  readonly maxIter: number;
  /** What is under way. Between two steps, nothing is. */
  readonly step?: "agent" | "judge" | "gate" | "review" | "waiting" | undefined;
  /** The latest gate. `passed` is unset while it runs. */
  readonly gate?: { readonly name: string; readonly passed?: boolean } | undefined;
  readonly costUsd: number;
  readonly unmetered: boolean;
  /** The last thing that the agent did. */
  readonly action?: string | undefined;
  /** When a run that is waiting goes on. */
  readonly until?: string | undefined;
}

/** A run before its first event. */
export const NO_PROGRESS: RunProgress = {
  title: "",
  branch: "",
  tick: 0,
  maxIter: 0,
  costUsd: 0,
  unmetered: false,
};

/**
 * Folds a run's events into how it stands.
 *
 * @example const { tick, gate, action } = events.reduce(advanceProgress, NO_PROGRESS);
 */
export function advanceProgress(before: RunProgress, event: RunEvent): RunProgress {
  return { ...before, costUsd: event.totalUsd, ...changeOf(before, event) };
}

function changeOf({ step, unmetered }: RunProgress, event: RunEvent): Partial<RunProgress> {
  switch (event.type) {
    case "run-start": {
      const { title = event.goal, todo, branch, maxIter } = event;
      return { title: plain(redact(title)), todo, branch, maxIter };
    }
    case "tick-start":
      return { tick: event.iteration };
    case "agent-start":
      return { step: event.role, until: undefined };
    case "agent-end":
      return { step: undefined, unmetered: unmetered || event.costUsd === "unmetered" };
    case "activity":
      return step === "judge" ? {} : { action: event.text };
    case "gate-start":
      return { step: "gate", gate: { name: event.gate } };
    case "gate-end":
      return { step: undefined, gate: { name: event.gate, passed: event.passed } };
    case "review-start":
      return { step: "review" };
    case "wait":
      return { step: "waiting", until: event.until };
    default:
      return event.type.endsWith("-end") ? { step: undefined } : {};
  }
}
