import type { Weakening } from "@pawl/core";
import { textOf } from "@pawl/git";
import { readListing, writeListing } from "@pawl/source";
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
  const deleted = changes.filter(
    ({ path, own, inline }) => !inline && own === undefined && isAgreed(path),
  );
  const rest = withTests(oracle, deleted);
  const basis = { ...rest.basis(), inline: withoutInline(oracle, changes, gone) };
  const { settings } = oracle;
  const known_failing = [
    ...(settings.gate.known_failing ?? []),
    ...gone.map((each) => (NOT_BY_FILE.test(each.path) && each.test) || writtenId(each)),
  ];
  return {
    ...rest,
    basis: () => basis,
    settings: { ...settings, gate: { ...settings.gate, known_failing } },
  };
}

/** An inline test that no longer compiles would take its whole crate with it, so to excuse it is not enough. */
function withoutInline(
  oracle: Oracle,
  changes: readonly TestChange[],
  gone: readonly Weakening[],
): ReturnType<Oracle["basis"]>["inline"] {
  const { home, amended } = oracle.basis().inline;
  const listings = changes
    .filter(({ inline }) => inline !== undefined)
    .map(({ path, frozen }): [string, string] => {
      const isGone = (name: string): boolean =>
        gone.some((each) => each.path === path && each.test === name);
      const all = readListing(textOf(frozen) ?? "");
      const left = all.filter(({ kind, name }) => kind !== "test" || !isGone(name));
      const isEmptied = left.length < all.length && !left.some(({ kind }) => kind === "test");
      return [path, writeListing(left.filter(({ kind }) => !isEmptied || kind === "doctest"))];
    });
  return { home, amended: new Map([...amended, ...listings]) };
}
