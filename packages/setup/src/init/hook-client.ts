import { relative } from "node:path";
import type { Installer, Place } from "@pawl/guard";
import { serviceOf } from "@pawl/mcp";
import type { Check } from "../check.js";
import { checkClient } from "../hooks/client-checks.js";
import { installHooks } from "../hooks/client-hooks.js";
import { readClientVersion } from "../hooks/client-version.js";
import { checkHooks } from "../hooks/hook-checks.js";
import { findInstalledHooks } from "../hooks/installed-hooks.js";
import { notesForTeam } from "../hooks/version-checks.js";

/** What came of giving a client the hooks. */
export interface HookedClient {
  readonly mcpServers: readonly { readonly name: string; readonly service: string }[];
  /** The settings file that holds the hooks, and what came of trying them, if they could be read back. */
  readonly settings: string | undefined;
  readonly check: Check | undefined;
  /** What does not hold on the client's version, or in other worktrees. */
  readonly gaps: readonly Check[];
  readonly notes: readonly string[];
}

/** What stands for that where no client is named. */
export const NO_HOOKS: HookedClient = {
  mcpServers: [],
  settings: undefined,
  check: undefined,
  gaps: [],
  notes: [],
};

/** Installs the hooks that a client's version knows, and tries them. */
export async function hookClient(
  place: Place,
  installer: Installer,
  options: { readonly program: string; readonly shared?: boolean | undefined },
): Promise<HookedClient> {
  const client = await readClientVersion(place, installer);
  const { version } = client;
  const { file, isPortable } = installHooks(place, installer, { ...options, version });
  const installed = findInstalledHooks(place, [installer]);
  const hooks = installed.find((each) => each.file === file) ?? installed[0];
  return {
    mcpServers: installer
      .mcpServers(place.root, place.host.env)
      .map((name) => ({ name, service: serviceOf(name) })),
    settings: relative(place.root, file),
    check: hooks ? await checkHooks(place, hooks, client) : unread(place, installer),
    gaps: checkClient(place, installer, client).filter(({ state }) => state !== "ok"),
    notes: isPortable ? notesForTeam(installer, version) : [],
  };
}

/** `hookClient` for each that has hooks here already. What does not work is a gap. */
export async function renewHooks(
  place: Place,
  installers: readonly Installer[],
  program: string,
): Promise<Pick<HookedClient, "gaps" | "notes">> {
  const gaps: Check[] = [];
  const notes: string[] = [];
  for (const installer of installers) {
    if (findInstalledHooks(place, [installer]).length === 0) continue;
    const { settings, check } = await hookClient(place, installer, { program });
    notes.push(`Renewed the hooks of ${installer.title} in ${settings}.`);
    if (check?.state === "fail") gaps.push(check);
  }
  return { gaps, notes };
}

/** Why the client does not read the hooks that were just written, if its adapter knows. */
function unread({ root, host }: Place, { title, obstacles }: Installer): Check | undefined {
  const [detail] = obstacles(root, host.env);
  return detail === undefined ? undefined : { name: `${title} hooks`, state: "fail", detail };
}
