import type { PolicyCode } from "@pawl/guard";
import type {
  Candidate,
  GateResult,
  Level,
  Oracle,
  Receipt,
  TestCheck,
  Waiting,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { plain } from "@pawl/text";
import type { WorkspaceGuard } from "../hooks/workspace-guard.js";
import type { Anchor } from "../prompt/prompt.js";
import type { Review } from "../review/judge-prompt.js";
import type { Reviewer } from "../review/review.js";
import type { Limits, Usage } from "../rules/stops.js";
import type { Launch } from "../workspace/launch.js";
import type { CopySite } from "../workspace/run-on-copy.js";
import type { Workspace } from "../workspace/workspace.js";
import type { EventBody } from "./events.js";
import { budgetOf, type LoopOptions } from "./options.js";
import { type RunState, writeState } from "./state.js";

/** A run under way. All that decides its verdict is held here, in the supervisor's memory. */
export interface Run extends CopySite {
  readonly options: LoopOptions;
  readonly folder: string;
  readonly level: Level;
  readonly reviewer: Reviewer;
  readonly criteria: readonly Anchor[];
  /** Patterns for the files that define a gate. */
  readonly gatePatterns: readonly string[];
  /** Patterns for the files that steer the run: its prompt, criteria, skills and scripts. */
  readonly steering: readonly string[];
  /** The code of the config's policies, as it was pinned when the run began. */
  readonly policyCode: readonly PolicyCode[];
  /** The base, which the work is measured from. */
  readonly start: Candidate;
  /** The base, without the work of other runs that this one builds on. */
  readonly checkout: Candidate;
  readonly state: RunState;
  /** When the run would have started, had it never been cut off or waited for a usage window. */
  startedAt: number;
  /** What is known of the branch's tree, so that no check runs twice on it. */
  checked?: Checked | undefined;
  /** The models that the person has been told have no price. */
  readonly unpriced: Set<string>;
  emit(event: EventBody): void;
}

/** The verdicts on one tree. */
export interface Checked {
  readonly commit: string;
  readonly candidate: Candidate;
  /** With the amendment that a person has approved, if there is one. */
  readonly oracle: Oracle;
  readonly tests: TestCheck;
  /** The amendment and the suspect code, where the tests pass. */
  readonly waiting: Waiting;
  /** The run of the iteration gate that says most about them. */
  readonly iteration: GateResult;
  review?: Review | undefined;
  reviewedPart?: boolean;
  receipt?: Receipt;
}

/** Where the agent works. */
export interface GuardedWorkspace {
  readonly workspace: Workspace;
  readonly guard: WorkspaceGuard;
  readonly launch: Launch;
  /** When its dependencies were in place. */
  readonly openedAt: number;
}

/** Stores the run's state. */
export function save(run: Run): void {
  run.state.elapsedMs = usageOf(run).elapsedMs;
  writeState(run.folder, run.state);
}

export function usageOf({ state, startedAt }: Run): Usage {
  return { costUsd: state.costUsd, elapsedMs: Date.now() - startedAt };
}

export function limitsOf({ config, options, state }: Run): Limits {
  const isFree = options.agent.unmetered === true && state.costUsd === 0;
  return { ...config.stops, max_cost_usd: isFree ? Infinity : budgetOf(config) };
}

export function timeLeftMs(run: Run): number {
  return run.config.stops.max_seconds * 1000 - usageOf(run).elapsedMs;
}

/** Untrusted text as one line of a message. */
export function oneLine({ place }: Run, text: string): string {
  return plain(place.redactor()(cleanText(text.slice(0, 20_000), place.host.env)), {
    maxLength: 600,
  });
}
