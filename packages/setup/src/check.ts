/** One finding of `pawl doctor`. */
export interface Check {
  readonly name: string;
  readonly state: "ok" | "warn" | "fail";
  /** What was found and, unless it is fine, the fix. */
  readonly detail: string;
}
