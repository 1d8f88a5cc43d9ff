import { text } from "node:stream/consumers";
import { readPolicySources } from "@pawl/config";
import { strictest } from "@pawl/core";
import type { Repository } from "@pawl/git";
import {
  type Diff,
  ensureProject,
  fileRequest,
  judgeDiff,
  questionOf,
  readPushDiff,
  readStagedDiff,
  requirePlace,
  withoutApproved,
} from "@pawl/guard";
import type { Cli } from "../../area.js";
import { reportDecision } from "./decision.js";
import { requirePolicy } from "./policy-here.js";

/**
 * `pawl check` as a git hook: silent on a pass. It goes by the frozen policy where there is one, honours
 * approvals, and files a request for what it refuses.
 */
export async function runGitHook(cli: Cli, name: "pre-commit" | "pre-push"): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const project = await ensureProject(place);
  if (project === undefined && Object.keys(readPolicySources(place.root)).length === 0) return;

  const { config } = project ?? requirePolicy(place.root);
  const isPush = name === "pre-push";
  const diffs = isPush
    ? await readPushes(place.repo)
    : [await readStagedDiff(place.repo, cli.host.env)];
  const verdict = strictest(
    diffs.map((diff) => {
      const found = judgeDiff(diff, config, { protectedPatterns: project?.freeze.patterns ?? [] });
      return project === undefined ? found : withoutApproved(found, diff, project);
    }),
  );
  if (verdict.kind === "pass") return;
  const call = { session: "git", attempt: isPush ? "git push" : "git commit", attended: false };
  const request = project && fileRequest(project, { ...questionOf(verdict), ...call }).id;
  reportDecision(verdict, diffs, { request }, cli.host.env);
}

// https://git-scm.com/docs/githooks#_pre_push
async function readPushes(repo: Repository): Promise<Diff[]> {
  const updates = (await text(process.stdin)).split("\n").map((line) => line.split(" "));
  return Promise.all(
    updates
      .filter(([, local = "", ref = ""]) => /[^0]/.test(local) && ref.startsWith("refs/heads/"))
      .map(([, local = "", , remote = ""]) => readPushDiff(repo, local, remote)),
  );
}
