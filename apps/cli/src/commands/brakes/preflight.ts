import { messageOf } from "@pawl/core";
import { requirePlace, requireProject } from "@pawl/guard";
import { type Check, checkHooks, findInstalledHooks } from "@pawl/setup";
import { redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { installers } from "../../installers.js";
import { type JsonOption, report } from "../../output.js";
import { describeCheck } from "../guard/doctor.js";
import { PREFLIGHT_CHECKS } from "./preflight-checks.js";

/** `pawl preflight`. It exits with 2 unless all six checks pass. */
export async function preflight(cli: Cli, options: JsonOption): Promise<void> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  const hooks = await Promise.all(
    findInstalledHooks(project, installers).map((each) => checkHooks(project, each)),
  );
  const unhooked =
    hooks.length === 0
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
  const ready = checks.every(({ state }) => state === "ok");
  report(options, { ready, checks }, [
    ...checks.map(describeCheck),
    ready ? "Ready to run unattended." : "Not ready to run unattended.",
  ]);
  if (!ready) process.exitCode = 2;
}
