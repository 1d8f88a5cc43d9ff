import { parsePolicy, readPolicySources } from "@pawl/config";
import { type PathChange, type Verdict, verdictOf } from "@pawl/core";
import {
  type ConfiguredPlace,
  ensureProject,
  judgeDiff,
  type Project,
  readDiff,
  requirePlace,
} from "@pawl/guard";
import { listSome, plain, quote, redact } from "@pawl/text";
import type { Cli } from "../../area.js";

/** A checkout with its policy: the frozen one, else what its files say, else the defaults. */
export interface SandboxSite extends ConfiguredPlace {
  readonly project: Project | undefined;
}

/** What a patch changes, and what the policies say about it. */
export interface Judgement {
  readonly changes: readonly PathChange[];
  readonly verdict: Verdict;
}

const MAX_LISTED = 20;

/** Opens the checkout that the command was given in. It needs no `pawl init`. */
export async function openSandboxSite({ cwd, host }: Cli): Promise<SandboxSite> {
  const place = requirePlace(cwd, host);
  const project = await ensureProject(place);
  return {
    ...place,
    project,
    config: project?.config ?? parsePolicy(readPolicySources(place.root)),
  };
}

/** Judges the change between two git trees. */
export async function judgeTrees(
  { root, config, project }: SandboxSite,
  { before, after }: { readonly before: string; readonly after: string },
): Promise<Judgement> {
  const at = (revision: string) => ({ kind: "revision", revision }) as const;
  const diff = await readDiff(root, at(before), at(after));
  const gatePatterns = project?.freeze.patterns ?? [];
  const verdict = judgeDiff(diff, config, { gatePatterns, attended: true });
  if (verdict.kind !== "deny") return { changes: diff.changes, verdict };
  // The lesser findings could quote from a held-out test, and no consent would help anyway.
  const denials = verdict.findings.filter(({ kind }) => kind === "deny");
  return { changes: diff.changes, verdict: verdictOf(denials) };
}

/** A judgement as `--json` gives it. */
export function judgementData({ changes, verdict }: Judgement): object {
  const findings = verdict.kind === "pass" ? [] : verdict.findings;
  return {
    changes,
    verdict: verdict.kind,
    findings: findings.map(({ rule, because, path }) => ({ rule, because: redact(because), path })),
  };
}

/** The changed files, the verdict and the next step. */
export function judgementLines(id: string, { changes, verdict }: Judgement): string[] {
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
