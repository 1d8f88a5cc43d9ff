import type { GitState } from "../git-state.js";
import type { Operation } from "../operation.js";
import type { Policy } from "../policy.js";
import type { BranchAction } from "../subject.js";
import { type Reason, strictest } from "../verdict.js";
import {
  type Landing,
  matchesBranch,
  pushTargets,
  resolveBranch,
  withDefaultBranches,
} from "./branch-targets.js";
import { needsConsent } from "./consent.js";

/**
 * Keeps commits, merges and pushes off the named branches and the remotes' default branches. A name
 * may hold `*`, and `!` before it makes an exception. With no names, nothing is forbidden.
 */
export function forbidBranches(names: readonly string[]): Policy {
  const isForbidden = (branch: Landing, { defaultBranch, defaultBranches }: GitState): boolean => {
    if (branch.kind !== "named") return names.length > 0;
    const defaults = defaultBranches ?? (defaultBranch ? [defaultBranch.branch] : []);
    return matchesBranch(withDefaultBranches(names, defaults), branch.name);
  };

  return (facts) =>
    strictest(
      facts.effect.operations.flatMap((operation) =>
        landings(operation, facts.git)
          .filter((branch) =>
            isForbidden(branch, facts.git("dir" in operation ? operation.dir : undefined)),
          )
          .map((branch) => needsConsent(facts, "forbidden-branch", reasonFor(operation, branch))),
      ),
    );
}

function landings(operation: Operation, stateOf: (dir?: string) => GitState): Landing[] {
  switch (operation.type) {
    case "commit":
      return resolveBranch(operation.branch, stateOf(operation.dir));
    case "push":
      return pushTargets(operation, stateOf(operation.dir));
    case "merge": {
      const git = stateOf(operation.dir);
      const branches = resolveBranch(operation.branch, git);
      return branches.filter((branch) => !catchesUp(branch, operation.source, git));
    }
    case "move-ref": {
      const name = /^refs\/heads\/(.+)/.exec(operation.ref)?.[1];
      return name === undefined ? [] : [{ kind: "named", name }];
    }
    default:
      return [];
  }
}

/** Merging a branch's own upstream is what `git pull` does. It adds none of the agent's work. */
function catchesUp(branch: Landing, source: string | undefined, git: GitState): boolean {
  if (branch.kind !== "named") return false;
  const upstream = git.upstreams[branch.name] ?? { remote: "origin", branch: branch.name };
  return [`${upstream.remote}/${upstream.branch}`, "@{u}", "@{upstream}"].includes(source ?? "");
}

function reasonFor({ type }: Operation, branch: Landing): Reason {
  const [does, kind] = WORDS[type] ?? ["moves", "move"];
  if (branch.kind === "named") {
    return {
      because: `this ${does} the forbidden branch \`${branch.name}\``,
      next:
        type === "push"
          ? "Push a branch of your own with `git push -u origin <topic>`, and open a pull request."
          : "Run `git switch -c <topic>`, then try again there.",
      subject: { kind, branch: branch.name },
    };
  }
  const which = branch.kind === "all" ? "every branch" : "a branch that could not be worked out";
  return {
    because: `this ${does} ${which}, and some branches are forbidden`,
    next: "Name your own branch in the command, then try again.",
    subject: { kind },
  };
}

const WORDS: Partial<Record<Operation["type"], readonly [string, BranchAction]>> = {
  commit: ["commits on", "commit"],
  merge: ["merges into", "merge"],
  push: ["pushes to", "push"],
};
