import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Installer, Place } from "@pawl/guard";
import { quote } from "@pawl/text";
import type { Check } from "../check.js";
import { readPrivateGitHooks } from "../hooks/git-hooks.js";
import { namedPrograms } from "../hooks/hook-command.js";
import { findInstalledHooks } from "../hooks/installed-hooks.js";

/** Says so if the hooks were written for a Node or a Pawl that is gone, or for another Pawl. */
export function programChecks(place: Place, installers: readonly Installer[]): Check[] {
  const { env, installDirs } = place.host;
  const named = [
    ...findInstalledHooks(place, installers).map(({ command }) => command),
    ...readPrivateGitHooks(place),
  ].map((command) => namedPrograms(command, env));
  const gone = named.flat().find((path) => !existsSync(path));
  const other = named
    .map(([, pawl]) => pawl)
    .find((pawl) => pawl !== undefined && installDirs?.includes(dirname(pawl)) === false);
  const detail = gone
    ? `The hooks name ${quote(gone)}, which is gone, so each has to search for another. Run \`pawl init\`.`
    : other &&
      `The hooks run another copy of Pawl, ${quote(other)}. To use this one, run \`pawl init\`.`;
  return detail ? [{ name: "Installation", state: "warn", detail }] : [];
}
