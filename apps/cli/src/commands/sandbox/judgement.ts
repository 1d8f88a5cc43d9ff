import { findingsOf } from "@pawl/core";
import type { PatchJudgement } from "@pawl/runtime";
import { listSome, plain, quote, redact } from "@pawl/text";

const MAX_LISTED = 20;

/** A judgement as `--json` gives it. */
export function judgementData({ changes, verdict }: PatchJudgement): object {
  const findings = findingsOf(verdict);
  return {
    changes,
    verdict: verdict.kind,
    findings: findings.map(({ rule, because, path }) => ({ rule, because: redact(because), path })),
  };
}

/** The changed files, the verdict and the next step. */
export function judgementLines(id: string, { changes, verdict }: PatchJudgement): string[] {
  const files = indented(changes.map(({ status, path }) => `${status} ${quote(path)}`));
  if (verdict.kind === "pass")
    return [...files, `The policies pass it: \`pawl sandbox apply ${id}\``];
  const reasons = verdict.findings.map(({ rule, because }) => {
    return `${plain(redact(because), { maxLength: 600 })} (${rule})`;
  });
  const heading =
    verdict.kind === "deny"
      ? "The policies deny it, so Pawl will not apply it:"
      : `It needs a person, who can run \`pawl sandbox apply ${id} --approve\`:`;
  return [...files, heading, ...indented(reasons)];
}

function indented(lines: readonly string[]): string[] {
  return listSome(lines, MAX_LISTED).map((line) => `  ${line}`);
}
