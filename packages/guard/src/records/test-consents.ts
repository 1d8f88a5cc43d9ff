import { rmSync } from "node:fs";
import { type Subject, uniqueSubjects } from "@pawl/core";
import type { StoredFormat } from "@pawl/state";
import type { Place } from "../project/place.js";
import { upgradeSubjects } from "../version-1-subjects.js";

// A frozen test stays in the freeze when a person lets an agent delete or skip it. The consent is
// kept beside it, so that they are not asked again whenever the gates run.

const FORMAT: StoredFormat<{ readonly subjects: readonly Subject[] }> = {
  version: 2,
  upgrade: ({ subjects }) => ({ subjects: upgradeSubjects(subjects) }),
  isValid: ({ subjects }) => Array.isArray(subjects),
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};
const MAX_SUBJECTS = 2_000;

/** What a person has consented to for this worktree's calls since its freeze. */
export function readTestConsents(place: Place): readonly Subject[] {
  return place.state.read(fileOf(place), FORMAT)?.subjects ?? [];
}

/** Adds what a person has just consented to. */
export function addTestConsents(place: Place, added: readonly Subject[]): void {
  if (added.length === 0) return;
  place.state.locked(() => {
    const subjects = uniqueSubjects([...readTestConsents(place), ...added]).slice(-MAX_SUBJECTS);
    place.state.write(fileOf(place), FORMAT, { subjects });
  });
}

/** Forgets the consents, as a new freeze holds no test that they are about. */
export function forgetTestConsents(place: Place): void {
  rmSync(fileOf(place), { force: true });
}

function fileOf({ dir }: Place): string {
  return `${dir}/test-consents.json`;
}
