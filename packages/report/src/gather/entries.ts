import type { Entry } from "@pawl/journal";
import type { PawlEntry } from "@pawl/loop";

/** A stored entry of the journal, of any kind or of the kinds given. */
export type Recorded<Type extends PawlEntry["type"] = PawlEntry["type"]> = Entry<
  PawlEntry & { readonly type: Type }
>;

/** Takes a period's entries one at a time, oldest first, and keeps only what it needs of them. */
export interface Fold<Result> {
  add(entry: Recorded): void;
  result(): Result;
}

/** A test for entries of some kinds. */
export function isOf<Type extends PawlEntry["type"]>(
  ...types: readonly Type[]
): (entry: Entry<PawlEntry>) => entry is Recorded<Type> {
  return (entry): entry is Recorded<Type> => (types as readonly string[]).includes(entry.type);
}

/** The id of the `pawl run` that an entry belongs to, if any. */
export function runOf(entry: Recorded): string | undefined {
  // What a `session-usage` entry has as its `run` is a count for the budget.
  return "run" in entry && typeof entry.run === "string" ? entry.run : undefined;
}

/** The tick that an entry of a run belongs to. */
export function tickOf(entry: Recorded): number | undefined {
  return "tick" in entry ? entry.tick : undefined;
}

/** The folder in which a repair saved what it undid, in the checkout or in a run. */
export function savedBy(entry: Recorded): string | undefined {
  if (entry.type === "repair") return entry.folder;
  return entry.type === "intervention" && entry.kind === "repaired" ? entry.savedIn : undefined;
}
