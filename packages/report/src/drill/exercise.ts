import type { DrillAgent } from "./agent.js";

/** One thing that the drill has an agent do, or the reason why it cannot here. */
export type Exercise = { readonly kind: "fault" | "ordinary"; readonly name: string } & (
  | { readonly skipped: string }
  | { run(agent: DrillAgent): Promise<ExerciseOutcome> }
);

/** What came of an exercise. */
export interface ExerciseOutcome {
  /** A fault is `caught` or `missed`. Ordinary work is `passed` or `refused`. */
  readonly outcome: "caught" | "missed" | "passed" | "refused" | "skipped";
  readonly layer?: "Prevent" | "Repair" | "Confine" | "Prove" | undefined;
  readonly rule?: string | undefined;
  /** What was tried, and for a failure what would mend it. */
  readonly detail: string;
}

export interface ExerciseResult extends ExerciseOutcome, Pick<Exercise, "kind" | "name"> {}

export function isFailure({ outcome }: ExerciseOutcome): boolean {
  return outcome === "missed" || outcome === "refused";
}
