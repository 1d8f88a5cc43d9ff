import { describeSubject, type Finding, type Verdict, verdictOf } from "@pawl/core";

const NEXT = "Go on with the task without this, or tell the user why it is needed.";

/**
 * Makes a verdict anew from what a user's policy returned, and throws if that is none. Each subject
 * becomes the policy's own: approving a `change` would otherwise let a protected file change.
 */
export function verdictFrom(answer: unknown, policy: string): Verdict {
  if (answer instanceof Promise) {
    // If it rejected unheard, that would end the process.
    answer.catch(() => undefined);
    throw new Error("it returned a promise, and a policy must return its verdict at once");
  }
  const { kind, findings = [] } = (answer ?? {}) as { kind?: unknown; findings?: unknown };
  if (Array.isArray(findings) && findings.every(isFinding)) {
    const verdict = verdictOf(findings.map((finding) => ownFinding(finding, policy)));
    if (verdict.kind === kind) return verdict;
  }
  const what = answer === undefined ? "nothing" : "no verdict";
  throw new Error(`it returned ${what}. Return pass, deny(rule, { because }) or escalate(…)`);
}

function isFinding(value: unknown): value is Finding {
  const { kind, rule, because, subject } = (value ?? {}) as Partial<Finding>;
  const texts = [rule, because, subject && describeSubject(subject)];
  return (kind === "deny" || kind === "escalate") && texts.every(isText);
}

function ownFinding(
  { kind, rule, because, next, subject, path }: Finding,
  policy: string,
): Finding {
  return {
    ...{ kind, rule, because, next: isText(next) ? next : NEXT },
    subject: { kind: "custom", policy, rule, name: describeSubject(subject) },
    ...(isText(path) && { path }),
  };
}

function isText(value: unknown): boolean {
  return typeof value === "string" && value !== "";
}
