import { messageOf } from "@pawl/core";
import { hasHarness, type Installer, type Project } from "@pawl/guard";
import { type Check, checkHooks, findInstalledHooks } from "@pawl/setup";
import { redact } from "@pawl/text";
import { PREFLIGHT_CHECKS } from "./preflight-checks.js";

/**
 * The checks of whether a repository is ready to run unattended. All of them fail unless the
 * hooks of one of the `installers` are in place and work, or a harness asks Pawl itself.
 */
export async function checkReadiness(
  project: Project,
  installers: readonly Installer[],
): Promise<Check[]> {
  const hooks = await Promise.all(
    findInstalledHooks(project, installers).map((each) => checkHooks(project, each)),
  );
  const unhooked =
    hooks.length === 0 && !hasHarness(project)
      ? ["No client has Pawl's hooks, so nothing enforces this. Run `pawl init`."]
      : hooks.flatMap(({ state, detail }) => (state === "fail" ? detail : []));

  const checks: Check[] = [];
  for (const { name, evidence, findProblems } of PREFLIGHT_CHECKS) {
    const found = await findProblems(project).catch((error: unknown) => [redact(messageOf(error))]);
    const problems = [...unhooked, ...found];
    checks.push(
      problems.length === 0
        ? { name, state: "ok", detail: typeof evidence === "string" ? evidence : evidence(project) }
        : { name, state: "fail", detail: problems.join(" ") },
    );
  }
  return checks;
}
