import { relative } from "node:path";
import type { Installer, Place } from "@pawl/guard";
import type { Check } from "../check.js";
import { type ClientVersion, readClientVersion } from "./client-version.js";
import { filesWithHooks, findInstalledHooks, readHooksFile } from "./installed-hooks.js";
import { versionChecks } from "./version-checks.js";
import { worktreeChecks } from "./worktree-checks.js";

/** For each client that has hooks here, what does not hold on its version or in other worktrees. */
export async function checkClients(
  place: Place,
  installers: readonly Installer[],
): Promise<Check[]> {
  const hooked = installers.filter((each) => findInstalledHooks(place, [each]).length > 0);
  const checks = hooked.map(async (installer) =>
    checkClient(place, installer, await readClientVersion(place, installer)),
  );
  return (await Promise.all(checks)).flat();
}

/** `checkClients` for one whose version has been read. */
export function checkClient(place: Place, installer: Installer, client: ClientVersion): Check[] {
  const events = findInstalledHooks(place, [installer]).flatMap(({ file }) =>
    Object.keys(readHooksFile(installer, file).hooks),
  );
  return [
    ...versionChecks(installer, client, events),
    ...worktreeChecks(place, installer, client.version),
    ...doubleChecks(place, installer, client.version),
  ];
}

/** A branch can bring shared hooks to a worktree that has local ones, its own or the main checkout's. */
function doubleChecks({ root }: Place, installer: Installer, version: string | undefined): Check[] {
  const [first, second] = filesWithHooks(installer, root, version).map((file) =>
    relative(root, file),
  );
  const detail = `Both ${first} and ${second} hold them, so each call is judged twice. Run \`pawl init --shared\` in the checkout that has the local file.`;
  return second === undefined ? [] : [{ name: `${installer.title} hooks`, state: "warn", detail }];
}
