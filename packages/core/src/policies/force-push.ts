import type { GitState } from "../git-state.js";
import type { Policy } from "../policy.js";
import { strictest } from "../verdict.js";
import { type Landing, pushTargets } from "./branch-targets.js";
import { needsConsent } from "./consent.js";

/** Refuses a forced push, except `--force-with-lease` on the branch that the agent is working on. */
export function refuseForcePush(): Policy {
  return (facts) =>
    strictest(
      facts.effect.operations.flatMap((operation) => {
        if (operation.type !== "push" || operation.force === undefined) return [];
        const git = facts.git(operation.dir);
        return pushTargets(operation, git)
          .filter((branch) => operation.force === "always" || !isOwnBranch(branch, git))
          .map((branch) => {
            const name = branch.kind === "named" ? branch.name : "any branch";
            return needsConsent(facts, "force-push", {
              because: `a forced push can erase other people's commits on \`${name}\``,
              next: "Push without force, or use `--force-with-lease` on the branch you have checked out.",
              subject: {
                kind: "force-push",
                branch: branch.kind === "named" ? branch.name : undefined,
              },
            });
          });
      }),
    );
}

function isOwnBranch(branch: Landing, git: GitState): boolean {
  const { head, defaultBranch, defaultBranches = [] } = git;
  if (branch.kind !== "named" || head.kind !== "branch") return false;
  return (
    branch.name === head.name && ![defaultBranch?.branch, ...defaultBranches].includes(branch.name)
  );
}
