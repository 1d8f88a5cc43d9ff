import type { StoredFormat } from "@pawl/oracle";
import type { Place } from "../project/place.js";

// A frozen test stays in the freeze when a person lets an agent delete or skip it. The consent is
// kept beside it, so that they are not asked again whenever the gates run.

const FORMAT: StoredFormat<{ readonly subjects: readonly string[] }> = {
  version: 1,
  isValid: ({ subjects }) => Array.isArray(subjects),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_SUBJECTS = 2_000;

/** What a person has consented to for this worktree's calls since its freeze. */
export function readTestConsents({ state, dir }: Place): readonly string[] {
  return state.read(`${dir}/test-consents.json`, FORMAT)?.subjects ?? [];
}

/** Adds what a person has just consented to. */
export function addTestConsents(place: Place, subjects: readonly string[]): void {
  if (subjects.length === 0) return;
  place.state.locked(() =>
    writeTestConsents(place, [...new Set([...readTestConsents(place), ...subjects])]),
  );
}

/** Replaces the consents. */
export function writeTestConsents({ state, dir }: Place, subjects: readonly string[]): void {
  state.write(`${dir}/test-consents.json`, FORMAT, { subjects: subjects.slice(-MAX_SUBJECTS) });
}
