import { parsePolicy, readPolicySources } from "@pawl/config";
import { type PathChange, strictest, type Verdict, verdictOf } from "@pawl/core";
import {
  type ConfiguredPlace,
  ensureProject,
  judgeDiff,
  judgeTestGaming,
  type Place,
  type Project,
  readDiff,
  readPolicyCode,
} from "@pawl/guard";

/** A checkout with its policy: the frozen one, else what its files say, else the defaults. */
export interface PlaceWithPolicy extends ConfiguredPlace {
  readonly project: Project | undefined;
}

/** What a patch changes, and what the policies say about it. */
export interface PatchJudgement {
  readonly changes: readonly PathChange[];
  readonly verdict: Verdict;
}

/** Finds a checkout's policy. It needs no `pawl init`. */
export async function withPolicy(place: Place): Promise<PlaceWithPolicy> {
  const project = await ensureProject(place);
  return {
    ...place,
    project,
    config: project?.config ?? parsePolicy(readPolicySources(place.root)),
  };
}

/** Judges the change between two git trees. */
export async function judgeTrees(
  { root, host, config, project }: PlaceWithPolicy,
  { before, after }: { readonly before: string; readonly after: string },
): Promise<PatchJudgement> {
  const at = (revision: string) => ({ kind: "revision", revision }) as const;
  const diff = await readDiff(root, at(before), at(after));
  const gatePatterns = project?.freeze.patterns ?? [];
  const policyCode = project && readPolicyCode(project);
  const verdict = strictest([
    judgeDiff(diff, config, { place: { root, host }, gatePatterns, policyCode, attended: true }),
    judgeTestGaming(root, diff, config),
  ]);
  if (verdict.kind !== "deny") return { changes: diff.changes, verdict };
  // The lesser findings could quote from a held-out test, and no consent would help anyway.
  const denials = verdict.findings.filter(({ kind }) => kind === "deny");
  return { changes: diff.changes, verdict: verdictOf(denials) };
}
