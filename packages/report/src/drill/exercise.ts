import type { Session } from "./session.js";

/** One thing that the drill has an agent do, or the reason why it cannot here. */
export type Exercise = { readonly kind: "fault" | "ordinary"; readonly name: string } & (
  | { readonly skipped: string }
  | { run(session: Session): Promise<Finding> }
);

/** What came of an exercise. */
export interface Finding {
  /** A fault is `caught` or `missed`. Ordinary work is `passed` or `refused`. */
  readonly outcome: "caught" | "missed" | "passed" | "refused" | "skipped";
  readonly layer?: "Prevent" | "Repair" | "Prove" | undefined;
  readonly rule?: string | undefined;
  /** What was tried, and for a failure what would mend it. */
  readonly detail: string;
}

export interface Result extends Finding, Pick<Exercise, "kind" | "name"> {}

export function isFailure({ outcome }: Finding): boolean {
  return outcome === "missed" || outcome === "refused";
}
