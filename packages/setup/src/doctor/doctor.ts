import { messageOf, PawlError } from "@pawl/core";
import {
  describeStrayState,
  ensureProject,
  type Installer,
  type Place,
  type Project,
} from "@pawl/guard";
import type { Check } from "../check.js";
import { checkControlFiles } from "./control-files.js";
import { diskCheck } from "./disk-check.js";
import { gateChecks } from "./gate-checks.js";
import { freezeCheck, hookChecks, platformCheck } from "./guard-checks.js";
import { offerChecks } from "./offer-checks.js";
import { policyChecks } from "./policy-checks.js";
import { programChecks } from "./program-checks.js";
import { pushChecks } from "./push-checks.js";

/** Checks that belong together. If `run` throws, that is a failed check under `name`. */
export interface CheckGroup {
  readonly name: string;
  run(project: Project): Promise<readonly Check[]> | readonly Check[];
}

/** What a set-up is checked with. */
export interface DoctorOptions {
  readonly installers: readonly Installer[];
  /** Whether to run the iteration gate. */
  readonly gate: boolean;
  /** The checks of the parts that are built on the guard, such as the ledger. */
  readonly more?: readonly CheckGroup[] | undefined;
}

/** How a set-up stands. It is what `pawl doctor --json` prints. */
export interface Diagnosis {
  /** No check failed. */
  readonly ok: boolean;
  readonly checks: readonly Check[];
}

/** Proves that the installed hooks deny, and checks the freeze, the gates and the config. */
export async function checkRepository(place: Place, options: DoctorOptions): Promise<Diagnosis> {
  const groups: readonly CheckGroup[] = [
    {
      name: "Gates",
      run: async (project) => [...(await gateChecks(project, options)), ...offerChecks(project)],
    },
    { name: "Policies", run: policyChecks },
    { name: "Branches", run: pushChecks },
    { name: "Disk", run: (project) => [diskCheck(project)] },
    ...(options.more ?? []),
    { name: "Control files", run: ({ config }) => checkControlFiles(config) },
  ];
  // The rest would show nothing where the freeze cannot be read.
  const checks = await orFailure("Config and freeze", async () => {
    const project = await ensureProject(place);
    if (project === undefined) throw new PawlError("Pawl is not in use here. Run `pawl init`.");
    const found = [
      await freezeCheck(project),
      ...(await hookChecks(project, options.installers)),
      ...programChecks(project, options.installers),
      platformCheck(),
    ];
    for (const { name, run } of groups)
      found.push(...(await orFailure(name, async () => run(project))));
    return found;
  });
  const stray = await orFailure("State", async () =>
    describeStrayState(place).map((detail) => ({ name: "State", state: "warn", detail })),
  );
  return { ok: checks.every(({ state }) => state !== "fail"), checks: [...checks, ...stray] };
}

function orFailure(name: string, run: () => Promise<readonly Check[]>): Promise<readonly Check[]> {
  return run().catch((error) => [{ name, state: "fail", detail: messageOf(error) }]);
}
