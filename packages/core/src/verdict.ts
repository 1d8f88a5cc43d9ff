import { describeSubject } from "./describe-subject.js";
import { type Subject, subjectKey } from "./subject.js";

/** What the policies say about a call. */
export type Verdict = Pass | Refusal;

/** No policy objects. This grants nothing: the client's own permissions still apply. */
export interface Pass {
  readonly kind: "pass";
}

/** The strictest finding, with every finding behind it. */
export interface Refusal extends Finding {
  readonly findings: readonly Finding[];
}

/** One policy's objection to one thing. */
export interface Finding extends Reason {
  /** `escalate` waits for a person's consent; `deny` cannot be consented to. */
  readonly kind: "escalate" | "deny";
  /** A stable id with a heading in the docs. */
  readonly rule: string;
  readonly subject: Subject;
}

/** Why a call is refused. */
export interface Reason {
  /** Completes "Why: …", with no full stop. */
  readonly because: string;
  /** The safe way forward, as whole sentences. It never names the off switch. */
  readonly next: string;
  /** What an approval attaches to. Text is short for `{ kind: "named", name }`. By default, `because`. */
  readonly subject?: Subject | string;
  /** The file that is objected to, relative to the repository's root. */
  readonly path?: string;
}

/** The verdict of a policy with no objection. */
export const pass: Pass = Object.freeze({ kind: "pass" });

/** Refuses outright. */
export function deny(rule: string, reason: Reason): Verdict {
  return verdictOf([findingOf("deny", rule, reason)]);
}

/** Refuses until a person consents. */
export function escalate(rule: string, reason: Reason): Verdict {
  return verdictOf([findingOf("escalate", rule, reason)]);
}

/** Joins verdicts: deny beats escalate beats pass, and their order does not matter. */
export function strictest(verdicts: readonly Verdict[]): Verdict {
  return verdictOf(verdicts.flatMap(findingsOf));
}

/** The verdict that some findings amount to. Repeats are dropped. */
export function verdictOf(findings: readonly Finding[]): Verdict {
  const unique = new Map(findings.map((finding) => [sortKey(finding), finding]));
  const sorted = [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, finding]) => finding);
  const [first] = sorted;
  return first === undefined ? pass : { ...first, findings: sorted };
}

function findingOf(kind: Finding["kind"], rule: string, reason: Reason): Finding {
  const given = reason?.subject ?? reason?.because;
  // A policy in JavaScript has no compiler to say so.
  if (given === undefined) throw new TypeError(`write ${kind}(rule, { because, next })`);
  const subject: Subject = typeof given === "string" ? { kind: "named", name: given } : given;
  return { kind, rule, ...reason, subject };
}

// Among equally strict findings, these explain the most, so they lead.
const LEADING_RULES = ["self-protection", "holdout", "protected-path", "denylist"];

function sortKey({ kind, rule, subject, because }: Finding): string {
  const place = LEADING_RULES.indexOf(rule);
  const rank = place === -1 ? LEADING_RULES.length : place;
  return [
    kind === "deny" ? 0 : 1,
    rank,
    rule,
    describeSubject(subject),
    because,
    subjectKey(subject),
  ].join("\0");
}

/** The findings behind a verdict. A pass has none. */
export function findingsOf(verdict: Verdict): readonly Finding[] {
  return verdict.kind === "pass" ? [] : verdict.findings;
}
