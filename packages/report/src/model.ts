import type { Level } from "@pawl/oracle";
import type { NightTable } from "@pawl/runtime";

/**
 * What happened in a repository, as plain data. It is what `--json` prints and all that a renderer
 * sees. Every string is one redacted line of untrusted text; in a sentence, backticks mark code.
 */
export interface Report {
  readonly version: 1;
  readonly repository: string;
  /** ISO times, as all times here are. */
  readonly from: string;
  readonly to: string;
  /** Whether held-out names and output were left out. */
  readonly withheld: boolean;
  /** The last night of the queue, if one falls in the period. The report then opens with it. */
  readonly night?: Night | undefined;
  /** How the latest work stands. */
  readonly verdict: WorkSummary;
  /** How the period's other runs and sessions stand, the latest first. With a night, all but its own. */
  readonly earlier: readonly WorkSummary[];
  readonly totals: Readonly<Record<"ticks" | "calls" | "denied" | "repaired", number>>;
  readonly decisions: readonly Decision[];
  readonly timeline: readonly Chapter[];
  /** How many older moments the timeline leaves out. */
  readonly omitted: number;
  readonly cost: readonly Meter[];
  readonly todos: readonly TodoItem[];
  readonly gaps: readonly Gap[];
  /** What leaves no evidence, and so could be missing from `gaps`. */
  readonly blindSpots: readonly string[];
  /** Sources that could not be read. The report lacks what they hold. */
  readonly problems: readonly string[];
}

/** A night's table, and what its agents said last. Nothing has checked those words. */
export interface Night extends NightTable {
  readonly words: readonly Readonly<Record<"id" | "title" | "text", string>>[];
}

export type Tone = "good" | "bad" | "warn" | "plain";

/** How a run, or the work in the checkout, stands now. Only a receipt makes it `done`. */
export interface WorkSummary {
  readonly state: "done" | "not-done" | "unproved" | "running";
  /** A run's goal, or the checkout and its branch. */
  readonly subject: string;
  readonly reason: string;
  readonly run?: { readonly id: string; readonly branch: string } | undefined;
  readonly receipt?: ReceiptSummary | undefined;
}

export interface ReceiptSummary {
  readonly id: string;
  readonly at: string;
  readonly tree: string;
  readonly level: Level;
  readonly gates: readonly GateSummary[];
  /** What the result rests on, and what it did not count. */
  readonly terms: readonly string[];
}

export interface GateSummary {
  readonly name: string;
  readonly state: "passed" | "failed" | "not run";
  readonly tests: string;
  readonly problems: readonly string[];
  /** The end of a failed gate's output. */
  readonly output: readonly string[];
}

/** Something that waits for a person. */
export interface Decision {
  readonly title: string;
  readonly code?: string | undefined;
  readonly detail?: string | undefined;
  readonly diffs?: readonly FileDiff[] | undefined;
  readonly choices: readonly Choice[];
}

export interface Choice {
  readonly label: string;
  readonly command: string;
}

/** A tick, a session, or what went on between them. */
export interface Chapter {
  readonly title: string;
  readonly at: string;
  readonly summary: string;
  readonly moments: readonly Moment[];
}

export interface Moment {
  readonly at: string;
  /** A word or two, such as `denied`. */
  readonly label: string;
  readonly tone: Tone;
  /** What the agent ran, as it wrote it. */
  readonly code?: string | undefined;
  readonly text: string;
  /** How often it happened in a row, if more than once. */
  readonly times?: number | undefined;
  readonly diffs?: readonly FileDiff[] | undefined;
  readonly choice?: Choice | undefined;
}

export interface FileDiff {
  readonly path: string;
  /** Lines of a unified diff, from the first `@@`. */
  readonly lines: readonly string[];
  /** Why lines are missing, if any are. */
  readonly note?: string | undefined;
}

/** Spending against one limit. */
export interface Meter {
  readonly title: string;
  readonly unit: "usd" | "tokens";
  readonly spent: number;
  /** Some calls gave no cost, so more was spent. */
  readonly isPartial?: boolean | undefined;
  readonly limit: number | null;
  /** The running total, step by step. */
  readonly steps: readonly { readonly label: string; readonly total: number }[];
  readonly note?: string | undefined;
}

export interface TodoItem {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly owner: string;
  /** Its due date, the default that is about to fire, or when it ended. */
  readonly clock: string;
}

/** Evidence that something went unguarded. */
export interface Gap {
  readonly kind:
    | "open-call"
    | "guard-error"
    | "no-end"
    | "uninstalled"
    | "hooks-off"
    | "lost-records"
    | "unjudged-calls"
    | "unseen-commits";
  readonly from: string;
  readonly to?: string | undefined;
  readonly text: string;
}
