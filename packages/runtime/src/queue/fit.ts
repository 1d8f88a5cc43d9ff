import type { Night } from "@pawl/ledger";

/** Whether a night's done branches go together. Nothing was merged to find out. */
export interface Fit {
  /** The checkout's commit, onto which they were merged. */
  readonly base: string;
  readonly conflicts: readonly Conflict[];
  /** What the merge holds: the done items that are in no conflict. */
  readonly merged: readonly DoneBranch[];
  readonly verdict: MergeVerdict;
}

/** A shipped item's proved work. */
export interface DoneBranch {
  readonly id: string;
  /** Untrusted text. */
  readonly title: string;
  readonly branch: string;
  readonly commit: string;
}

/** Work that git cannot merge. */
export interface Conflict {
  /** Two that conflict with each other, or one that conflicts with what it would be merged onto. */
  readonly branches: readonly DoneBranch[];
  /** Untrusted text. */
  readonly paths: readonly string[];
}

/** What the gates made of the merge. `problems` are untrusted lines, and name no held-out test. */
export type MergeVerdict =
  | { readonly kind: "passed"; readonly receipt: string }
  | { readonly kind: "failed"; readonly problems: readonly string[] }
  | { readonly kind: "unproved"; readonly why: string };

/** What the ledger keeps of a night's fit. */
export function fitOf({ fit }: Pick<Night, "fit">): Fit | undefined {
  return fit ? JSON.parse(fit) : undefined;
}

/** Every branch that was tried with the others, whether it merged or not. */
export function triedIn(fit: Fit | undefined): DoneBranch[] {
  return fit ? [...fit.merged, ...fit.conflicts.flatMap(({ branches }) => branches)] : [];
}
