import { readPolicySources } from "@pawl/config";
import { strictest } from "@pawl/core";
import { readPolicyCode } from "../custom/pins.js";
import { judgeDiff } from "../decide/judge-diff.js";
import type { Diff } from "../facts/diff.js";
import { readPushDiff, readStagedDiff } from "../facts/git-diffs.js";
import { ensureProject } from "../freezing/first-use.js";
import type { Place } from "../project/place.js";
import { withoutApproved } from "../proving/approved.js";
import { fileRequest, questionOf } from "../records/requests.js";
import { requirePolicy } from "./folder-policy.js";
import { judgeTestGaming } from "./test-gaming.js";
import { type ChangeDecision, decisionOn } from "./triggers.js";

/** What git is about to do. `updates` is the text that it gives a pre-push hook on standard input. */
export type GitHookEvent =
  { readonly hook: "pre-commit" } | { readonly hook: "pre-push"; readonly updates: string };

/** Why a commit or push is refused. */
export interface GitHookRefusal {
  readonly decision: ChangeDecision;
  /** The id of the request that would allow it. Where nothing is frozen, none is filed. */
  readonly request: string | undefined;
}

/**
 * Judges a commit or a push, and gives nothing if it may go on. It goes by the frozen policy where
 * there is one, honours approvals, and files a request for what it refuses.
 */
export async function checkGitHook(
  place: Place,
  event: GitHookEvent,
): Promise<GitHookRefusal | undefined> {
  const project = await ensureProject(place);
  if (project === undefined && Object.keys(readPolicySources(place.root)).length === 0)
    return undefined;

  const { config } = project ?? requirePolicy(place.root);
  const policyCode = project && readPolicyCode(project);
  const diffs = await readDiffs(place, event);
  const verdict = strictest(
    diffs.map((diff) => {
      const found = strictest([
        judgeDiff(diff, config, {
          place,
          policyCode,
          protectedPatterns: project?.freeze.patterns ?? [],
        }),
        judgeTestGaming(place.root, diff, config),
      ]);
      return project === undefined ? found : withoutApproved(found, diff, project);
    }),
  );
  if (verdict.kind === "pass") return undefined;
  const attempt = event.hook === "pre-push" ? "git push" : "git commit";
  const call = { session: "git", attempt, attended: false };
  const request = project && fileRequest(project, { ...questionOf(verdict), ...call }).id;
  return { decision: decisionOn(verdict, diffs), request };
}

async function readDiffs({ repo, host }: Place, event: GitHookEvent): Promise<Diff[]> {
  if (event.hook === "pre-commit") return [await readStagedDiff(repo, host.env)];
  // https://git-scm.com/docs/githooks#_pre_push
  const updates = event.updates.split("\n").map((line) => line.split(" "));
  return Promise.all(
    updates
      .filter(([, local = "", ref = ""]) => /[^0]/.test(local) && ref.startsWith("refs/heads/"))
      .map(([, local = "", , remote = ""]) => readPushDiff(repo, local, remote)),
  );
}
