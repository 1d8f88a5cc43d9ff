import { describeSubject } from "../describe-subject.js";
import type { Operation } from "../operation.js";
import { pathSet } from "../path-set.js";
import {
  type Landing,
  matchesBranch,
  pushTargets,
  resolveBranch,
} from "../policies/branch-targets.js";
import { changeReason, isChange, needsConsent } from "../policies/consent.js";
import type { Facts, Policy } from "../policy.js";
import type { Subject } from "../subject.js";
import { escalate, type Reason, strictest, type Verdict } from "../verdict.js";
import { ASK } from "./edit.js";

/** One rule of `loop-constraints.md`. */
export interface Constraint {
  readonly line: number;
  readonly text: string;
  /** How much of it could be read mechanically. The rest is only given to the agent as advice. */
  readonly status: "enforced" | "partly-enforced" | "advice";
  readonly enforcements: readonly Enforcement[];
  /** The parts of a partly enforced rule that are only advice. */
  readonly advice?: readonly string[];
  /** The rule itself provides for a person's approval, as in "without human review". */
  readonly approvable: boolean;
}

/** What a constraint asks for, in terms that a policy can check. No `branches` means all. */
export type Enforcement =
  | { readonly kind: "paths"; readonly patterns: readonly string[]; readonly only?: "delete" }
  | {
      readonly kind: "commit" | "push" | "force-push" | "merge";
      readonly branches?: readonly string[];
    }
  | { readonly kind: "auto-merge" | "close" | "tag" | "publish" | "deploy" }
  // Written as the entries of `[commands]` are. `restrictCommands` enforces these.
  | { readonly kind: "run"; readonly commands: readonly string[] }
  // These tighten a key of the config, or name what is always on, and so need no policy here.
  | { readonly kind: "attempts" | "files" | "report-only"; readonly limit: number }
  | { readonly kind: "infrastructure" | "dependencies" | "test-safety" | "pause" };

type Breach = Omit<Reason, "next">;

/** Enforces the constraints on paths, and on operations such as a push. */
export function enforceConstraints(
  constraints: readonly Constraint[],
  { ignoreCase = false } = {},
): Policy {
  return (facts) =>
    strictest(
      constraints.flatMap((constraint) =>
        constraint.enforcements
          .flatMap((enforcement) => breaches(enforcement, facts, ignoreCase))
          .map((breach) => refuseByConstraint(constraint, { ...breach, next: ASK }, facts)),
      ),
    );
}

/** The verdict on a call that breaks a constraint. */
export function refuseByConstraint(
  { line, approvable }: Constraint,
  breach: Reason,
  facts: Facts,
): Verdict {
  const reason = { ...breach, because: `${breach.because} (loop-constraints.md, line ${line})` };
  return approvable ? escalate("constraint", reason) : needsConsent(facts, "constraint", reason);
}

function breaches(enforcement: Enforcement, facts: Facts, ignoreCase: boolean): Breach[] {
  if (enforcement.kind === "paths") {
    const paths = pathSet(enforcement.patterns, { ignoreCase });
    return facts.touches
      .filter((touch) => (enforcement.only ? touch.access === enforcement.only : isChange(touch)))
      .filter((touch) => paths.has(touch.path))
      .map((touch) => changeReason(touch, "which a constraint rules out"));
  }
  return facts.effect.operations
    .flatMap((operation) => subjects(enforcement, operation, facts))
    .map((subject) => ({
      subject,
      because: `a constraint rules this out: ${describeSubject(subject)}`,
    }));
}

function subjects(rule: Enforcement, operation: Operation, facts: Facts): Subject[] {
  if (operation.type === "merge-pull-request" && ["merge", "auto-merge"].includes(rule.kind)) {
    return [{ kind: "merge-pull-request", number: operation.number }];
  }
  if (operation.type === "connector" && rule.kind === "close") {
    const { server, name } = operation;
    return /(?<![a-z])close/i.test(name) ? [{ kind: "close", server, name }] : [];
  }
  if (
    (operation.type === "publish" && rule.kind === "publish") ||
    (operation.type === "infrastructure" && rule.kind === "deploy")
  ) {
    return [{ kind: operation.type, command: `${operation.tool} ${operation.action}` }];
  }
  if (operation.type === "git-state" && operation.command === "tag" && rule.kind === "tag") {
    return [{ kind: "run", command: "git tag" }];
  }
  if (operation.type === "commit" && rule.kind === "commit") {
    const landing = resolveBranch(operation.branch, facts.git(operation.dir));
    return named(landing, rule.branches ?? ["*"]).map((branch) => ({ kind: "commit", branch }));
  }
  if (operation.type === "merge" && rule.kind === "merge") {
    const git = facts.git(operation.dir);
    // With no branch named, the rule is about landing work, not about catching up with others'.
    const branches = rule.branches ?? [git.defaultBranch?.branch ?? "main"];
    return named(resolveBranch(operation.branch, git), branches).map((branch) => ({
      kind: "merge",
      branch,
    }));
  }
  if (operation.type !== "push" || (rule.kind !== "push" && rule.kind !== "force-push")) return [];
  if (rule.kind === "force-push" && operation.force === undefined) return [];
  const targets = named(pushTargets(operation, facts.git(operation.dir)), rule.branches ?? ["*"]);
  const { kind } = rule;
  return targets.map((branch) => ({ kind, branch }));
}

/** The names of the branches that a rule covers. One that is not known could be any. */
function named(landings: readonly Landing[], patterns: readonly string[]): (string | undefined)[] {
  return landings.flatMap((branch) => {
    if (branch.kind !== "named") return [undefined];
    return matchesBranch(patterns, branch.name) ? [branch.name] : [];
  });
}
