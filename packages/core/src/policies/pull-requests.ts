import type { Policy } from "../policy.js";
import { pass, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/** Leaves merging a pull request to a person, by whatever tool it is tried. */
export function refusePullRequestMerge(): Policy {
  return (facts) =>
    strictest(
      facts.effect.operations.map((operation) => {
        if (operation.type !== "merge-pull-request") return pass;
        return needsConsent(facts, "merge-pull-request", {
          because: "this merges a pull request, which is a person's decision",
          next: "Leave the pull request open and tell the user that it is ready.",
          subject: { kind: "merge-pull-request", number: operation.number },
        });
      }),
    );
}
