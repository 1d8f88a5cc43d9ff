import type { Policy } from "../policy.js";
import { pass, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/** Refuses `--no-verify` and the other ways to skip a repository's git hooks. */
export function refuseSkippedHooks(): Policy {
  return (facts) =>
    strictest(
      facts.effect.operations.map((operation) => {
        if (operation.type !== "skip-hooks") return pass;
        return needsConsent(facts, "skip-hooks", {
          because: `\`${operation.how}\` skips the repository's git hooks`,
          next: "Run the command without it, and fix what the hooks report.",
          subject: { kind: "skip-git-hooks" },
        });
      }),
    );
}
