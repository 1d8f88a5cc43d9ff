import type { Tokens } from "@pawl/core";
import type { Request } from "@pawl/guard";
import type { GateName, GateResult, Level } from "@pawl/oracle";
import type { AgentOutcome } from "../agents/agent.js";
import type { Intervention } from "../hooks/read-hooks.js";
import type { Review } from "../review/judge-prompt.js";
import type { Stop } from "../rules/stops.js";
import type { Predecessor } from "./predecessor.js";

/** Something that happened in a run. Every start has its end, and no text in it holds a secret. */
export type RunEvent = EventBody & {
  readonly run: string;
  /** The tick under way. Before the first it is the last of an earlier start, or 0. */
  readonly tick: number;
  /** What the run has cost so far. */
  readonly totalUsd: number;
};

/** An event without the fields that all of them have. */
export type EventBody =
  | ({ readonly type: "run-start"; readonly resumed: boolean } & RunOutline)
  | ({ readonly type: "run-end" } & RunResult)
  | { readonly type: "tick-start"; readonly iteration: number }
  | { readonly type: "tick-end"; readonly durationMs: number }
  | { readonly type: "agent-start"; readonly role: Role; readonly agent: string }
  | ({ readonly type: "agent-end"; readonly role: Role; readonly durationMs: number } & CallSummary)
  | { readonly type: "gate-start"; readonly gate: GateName }
  | ({ readonly type: "gate-end"; readonly problems: readonly string[] } & Pick<
      GateResult,
      "gate" | "passed" | "tests" | "durationMs"
    >)
  | { readonly type: "review-start" }
  | ({ readonly type: "review-end"; readonly durationMs: number } & Review)
  | {
      readonly type: "commit";
      readonly commit: string;
      readonly base: string;
      readonly paths: readonly string[];
    }
  | ({ readonly type: "intervention" } & Intervention)
  /** The agent's service is busy or down, and the call will be made again. */
  | { readonly type: "wait"; readonly until: string; readonly problem: string }
  /** A line of what the agent is doing. It is the only event that is not journalled. */
  | { readonly type: "activity"; readonly text: string }
  | { readonly type: "notice"; readonly text: string };

/** Whether a call is for work or for review. */
export type Role = "agent" | "judge";

/** How a paid call went. */
interface CallSummary {
  readonly outcome: AgentOutcome["kind"];
  readonly problem?: string | undefined;
  readonly costUsd: number | "unmetered";
  /** The call did not say what it cost, so a high guess was charged. */
  readonly estimated: boolean;
  readonly model?: string | undefined;
  readonly tokens?: Tokens | undefined;
}

/** The terms of a run. */
export interface RunOutline {
  readonly goal: string;
  /** What people call the task, where the goal is more than that. */
  readonly title?: string | undefined;
  /** The to-do item that the run works. */
  readonly todo?: string | undefined;
  readonly branch: string;
  readonly agent: string;
  readonly billing: string;
  /** The agent's and the judge's models that have no price, and are counted at the dearest rate. */
  readonly unpriced?: readonly string[];
  /** Who reviews the work, or why nobody does. */
  readonly review: string;
  readonly level: Level;
  /** The sandbox, or why there is none. */
  readonly confinement: string;
  readonly maxIter: number;
  readonly budgetUsd: number;
}

/** How a run ended. */
export interface RunResult extends Stop {
  readonly id: string;
  readonly branch: string;
  /** The commit that the work is measured from, and the branch's last. */
  readonly base: string;
  readonly commit: string;
  /** The ticks that counted against `max_iter`. */
  readonly iterations: number;
  /** All that was metered, over every start of this run. */
  readonly costUsd: number;
  /** Some calls had no known cost, so `costUsd` is only a part. */
  readonly unmetered: boolean;
  readonly durationMs: number;
  readonly level: Level;
  /** The visible tests passed and the acceptance gate failed, at least once. */
  readonly overfit: boolean;
  readonly reviewed: boolean;
  readonly plan?: { readonly open: number; readonly total: number } | undefined;
  /** Set only for `done` and `unproved`. The file holds held-out output, which is for a person alone. */
  readonly receipt?:
    | {
        readonly id: string;
        readonly tree: string;
        readonly path: string;
        readonly failToPass: readonly string[];
      }
    | undefined;
  /** The file with the output of the held-out gates, if they refused the last work. */
  readonly refusal?: string | undefined;
  /** A patch of the work that did not reach the branch. */
  readonly saved?: string | undefined;
  readonly requests: readonly Request[];
  /** The agent's last message. It is untrusted, and shows nothing. */
  readonly words?: string | undefined;
  /** For the runs that build on this one. */
  readonly amendments: Predecessor["amendments"];
}
