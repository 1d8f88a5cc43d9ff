import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { outsideGit } from "@pawl/sandbox";
import { thisProcess } from "@pawl/state";
import { plain } from "@pawl/text";
import { PROBE_SESSION } from "../events.js";
import type { Project } from "../project/project.js";
import { HOOK, LONE_HOOK } from "./scripts.js";
import type { Term } from "./terms.js";
import { withTerms } from "./watch.js";

const BRANCH = "pawl-trial";

/** Has git name its pre-push hook during a call, and sees that hook refuse. Nothing is pushed. */
export function tryPushCheck(project: Project): void {
  const options = {
    cwd: project.root,
    env: outsideGit(project.host.env),
    encoding: "utf8",
  } as const;
  const caller = { client: thisProcess(), session: PROBE_SESSION };
  const terms: Term[] = [
    ["forbid", BRANCH],
    ["knows-default", "trial"],
  ];
  withTerms(project, caller, terms, () => {
    const named = spawnSync("git", ["rev-parse", "--git-path", "hooks/pre-push"], options);
    const hook = resolve(project.root, `${named.stdout}`.trim());
    if (![HOOK, LONE_HOOK].includes(readTextIfAny(hook) ?? "")) {
      throw new PawlError(
        `Git runs ${hook} in place of Pawl's check. See what sets it: \`git config --show-origin core.hooksPath\`.`,
      );
    }
    const input = `(delete) 0 refs/heads/${BRANCH} 0\n`;
    const { status, stderr, error } = spawnSync(hook, ["trial", "none"], { ...options, input });
    if (status === 1 && stderr.includes("Rule: forbidden-branch")) return;
    const said = plain(error?.message ?? stderr, { maxLength: 400 }) || "nothing";
    throw new PawlError(`${hook} did not refuse a trial push. It said: ${said}`);
  });
}
