import { requirePlace, requireProject } from "@pawl/guard";
import { checkReadiness } from "@pawl/runtime";
import { checkClients } from "@pawl/setup";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report } from "../../output.js";
import { describeCheck } from "../guard/doctor.js";

/** `pawl preflight`. It exits with 2 unless every check passes. */
export async function preflight(cli: Cli, options: JsonOption): Promise<void> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  const { installers } = await clientsOf(cli);
  const checks = await checkReadiness(project, installers);
  const ready = checks.every(({ state }) => state === "ok");
  const gaps = (await checkClients(project, installers)).filter(({ state }) => state !== "ok");
  report(options, { ready, checks, gaps }, [
    ...[...checks, ...gaps].map(describeCheck),
    ready ? "Ready to run unattended." : "Not ready to run unattended.",
  ]);
  if (!ready) process.exitCode = 2;
}
