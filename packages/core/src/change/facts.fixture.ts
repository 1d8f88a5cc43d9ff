import { describeSubject } from "../describe-subject.js";
import { effectOf } from "../effect.js";
import type { Operation } from "../operation.js";
import type { Facts } from "../policy.js";
import { findingsOf, type Verdict } from "../verdict.js";

/** For tests: the facts of an unattended call on the branch `topic`. */
export function factsOf(paths: readonly string[], operations: readonly Operation[] = []): Facts {
  return {
    effect: effectOf({ operations, writes: paths.map((path) => ({ path: `/repo/${path}` })) }),
    touches: paths.map((path) => ({ access: "write", path })),
    attended: false,
    git: () => ({
      head: { kind: "branch", name: "topic" },
      upstreams: {},
      pushDefault: "simple",
      pushRefspecs: [],
    }),
  };
}

/** For tests: what a verdict objects to. */
export function subjectsOf(verdict: Verdict): string[] {
  return findingsOf(verdict).map(({ subject }) => describeSubject(subject));
}
