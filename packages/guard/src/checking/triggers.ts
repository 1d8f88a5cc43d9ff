import { type Finding, findingsOf, type Verdict } from "@pawl/core";
import { listSome, plain, redact } from "@pawl/text";
import type { Diff } from "../facts/diff.js";

/** One rule that a change set off. */
interface Trigger {
  readonly trigger: string;
  readonly reason: string;
  readonly matchedPaths: readonly string[];
}

/** A verdict on a finished change as loop-gate gives it: the first trigger, or `ok`, and then all. */
export interface ChangeDecision extends Trigger {
  readonly allowed: boolean;
  readonly triggers: readonly Trigger[];
  /** What the triggers are made from. Each `because` is one redacted line. */
  readonly findings: readonly Finding[];
}

// loop-gate reports the first of these that applies, and scripts rely on which.
const FIRST_TRIGGERS = ["denylist", "file-count", "not-allowlisted"];
const MAX_REASONS = 10;
const OK: Trigger = { trigger: "ok", reason: "The change is within policy.", matchedPaths: [] };

/** Sorts the findings of a verdict on some diffs into triggers. */
export function decisionOn(verdict: Verdict, diffs: readonly Diff[]): ChangeDecision {
  const findings = findingsOf(verdict).map((finding) => ({
    ...finding,
    // File and test names are the change's own text, so they may not add lines of their own.
    because: plain(redact(finding.because), { maxLength: 600 }),
  }));
  const paths = diffs.flatMap(({ changes }) => changes.map(({ path }) => path));
  const triggers = triggersOf(findings, paths);
  return { allowed: triggers.length === 0, ...(triggers[0] ?? OK), triggers, findings };
}

function triggersOf(findings: readonly Finding[], paths: readonly string[]): Trigger[] {
  const rules = findings.map(({ rule }) => rule);
  const ordered = new Set([...FIRST_TRIGGERS.filter((rule) => rules.includes(rule)), ...rules]);
  return [...ordered].map((trigger) => {
    const own = findings.filter(({ rule }) => rule === trigger);
    const reasons = listSome(
      own.map(({ because }) => because),
      MAX_REASONS,
    );
    const hits = new Set(own.flatMap(({ path }) => path ?? []));
    const inGivenOrder = new Set([...paths.filter((path) => hits.has(path)), ...hits]);
    const matchedPaths = trigger === "file-count" ? paths : [...inGivenOrder];
    return { trigger, reason: `${reasons.join("; ")}.`, matchedPaths };
  });
}
