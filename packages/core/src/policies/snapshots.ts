import type { Policy } from "../policy.js";
import { pass, strictest } from "../verdict.js";
import { needsConsent } from "./consent.js";

/**
 * Treats a runner's flag for rewriting snapshots as a change to the frozen ones.
 * With no frozen snapshot in reach there is nothing to protect, and it passes.
 *
 * @param anyFrozen Is given the absolute paths of the only test files that run, if those are known.
 */
export function protectSnapshots(anyFrozen: (tests?: readonly string[]) => boolean): Policy {
  return (facts) =>
    strictest(
      facts.effect.operations.map((operation) => {
        if (operation.type !== "update-snapshots" || !anyFrozen(operation.tests)) return pass;
        return needsConsent(facts, "protected-path", {
          because: `this tells ${operation.runner} to rewrite frozen snapshots to match the code`,
          next: "Change the code to match them. If they are out of date, tell the user. For a test that you added, name its file.",
          subject: { kind: "update-snapshots" },
        });
      }),
    );
}

/** Whether a file holds a test runner's recorded output. */
export function isSnapshotFile(path: string): boolean {
  return /(^|\/|-)(__snapshots__|snapshots)\/|\.(snap|snapshot|ambr|golden)$/.test(path);
}
