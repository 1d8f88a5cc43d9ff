import type { GitState } from "../git-state.js";
import type { BranchRef, Push } from "../operation.js";

/** A branch that an operation lands on. */
export type Landing = Exclude<BranchRef, { kind: "current" }>;

/** Gives `current` its name. A detached HEAD is no branch. */
export function resolveBranch(branch: BranchRef, { head }: GitState): Landing[] {
  if (branch.kind !== "current") return [branch];
  if (head.kind === "unreadable") return [{ kind: "unknown" }];
  return head.kind === "branch" ? [{ kind: "named", name: head.name }] : [];
}

/** The remote branches that a push changes, worked out as git does when no refspec is given. */
export function pushTargets(push: Push, git: GitState): Landing[] {
  const branches = resolveBranch(push.branch, git);
  if (!push.implicit) return branches;
  if (git.pushRefspecs.length > 0) {
    return git.pushRefspecs.flatMap((refspec) => refspecTargets(refspec, git));
  }
  if (git.pushDefault === "matching") return [{ kind: "all" }];
  if (git.pushDefault !== "upstream" && git.pushDefault !== "tracking") return branches;
  return branches.map((branch) => {
    if (branch.kind !== "named") return branch;
    return { kind: "named", name: git.upstreams[branch.name]?.branch ?? branch.name };
  });
}

function refspecTargets(refspec: string, git: GitState): Landing[] {
  const destination = refspec.replace(/^\+/, "").split(":").at(-1) ?? "";
  if (destination === "HEAD") return resolveBranch({ kind: "current" }, git);
  const name = destination.replace(/^refs\/heads\//, "");
  if (name.startsWith("refs/")) return [];
  return [name === "" || name.includes("*") ? { kind: "all" } : { kind: "named", name }];
}

/**
 * Matches branch names against patterns in which `*` is any text, slashes included. A pattern that
 * starts with `!` makes an exception, wherever it stands.
 */
export function matchesBranch(patterns: readonly string[], name: string): boolean {
  const isException = (pattern: string): boolean => pattern.startsWith("!");
  return (
    patterns.some((pattern) => !isException(pattern) && fits(pattern, name)) &&
    !patterns.some((pattern) => isException(pattern) && fits(pattern.slice(1), name))
  );
}

function fits(pattern: string, name: string): boolean {
  if (!pattern.includes("*") && !pattern.includes("?")) return pattern === name;
  const escaped = pattern.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("*", ".*").replaceAll("?", ".")}$`).test(name);
}

/**
 * The patterns of `forbid_branches` together with the remotes' default branches. An empty list
 * forbids nothing, and one that leaves out both `main` and `master` leaves those open on purpose.
 *
 * @example withDefaultBranches(["main", "master"], ["develop"]) // main, master and develop
 */
export function withDefaultBranches(
  patterns: readonly string[],
  defaults: readonly string[],
): string[] {
  if (patterns.length === 0) return [];
  const usual = ["main", "master"];
  const open = usual.some((name) => matchesBranch(patterns, name)) ? [] : usual;
  const added = defaults.filter(
    (name) =>
      !open.includes(name) &&
      !matchesBranch(patterns, name) &&
      matchesBranch([...patterns, name], name),
  );
  return [...patterns, ...added];
}
