import type { Weakening } from "@pawl/core";
import type { Oracle } from "../oracle.js";
import type { TestChange } from "../room/plan.js";
import { withTests } from "./own-tests.js";
import { writtenId } from "./test-edits.js";

// These runners file a test under its package or class, so it is known by its name alone.
const NOT_BY_FILE = /\.(go|java|rs)$/;

/** The oracle without the frozen tests that a person has let the agent delete or skip. */
export function withoutAgreedTests(
  oracle: Oracle,
  changes: readonly TestChange[],
  weakenings: readonly Weakening[],
  agreed: readonly Weakening[],
): Oracle {
  const gone = agreed.filter(({ kind }) => kind !== "focus");
  if (gone.length === 0) return oracle;
  const isAgreed = (path: string): boolean =>
    gone.some((each) => each.path === path) &&
    weakenings.every((each) => each.path !== path || agreed.includes(each));
  const deleted = changes.filter(({ path, own }) => own === undefined && isAgreed(path));
  const { settings } = oracle;
  const known_failing = [
    ...(settings.gate.known_failing ?? []),
    ...gone.map((each) => (NOT_BY_FILE.test(each.path) && each.test) || writtenId(each)),
  ];
  return {
    ...withTests(oracle, deleted),
    settings: { ...settings, gate: { ...settings.gate, known_failing } },
  };
}
