import { requirePlace } from "@pawl/guard";
import { uninstallRepository } from "@pawl/setup";
import type { Cli } from "../../area.js";
import { installers } from "../../installers.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl uninstall`. */
export function uninstall(cli: Cli, options: JsonOption): void {
  const place = requirePlace(cli.cwd, cli.host);
  const result = uninstallRepository(place, installers);
  const { settings, notes } = result;
  report(options, result, [
    ...notes,
    settings.length > 0
      ? `Removed the hooks from ${settings.join(", ")}.`
      : "No hooks were installed.",
    `Kept the config, and the records in ${place.repoDir}.`,
    "A session that is still open stays guarded until it is restarted.",
  ]);
}
