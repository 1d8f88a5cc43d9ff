import { requirePlace } from "@pawl/guard";
import { releasePins } from "@pawl/runtime";
import { uninstallRepository } from "@pawl/setup";
import type { Cli } from "../../area.js";
import { clientsOf } from "../../clients.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl uninstall`. */
export async function uninstall(cli: Cli, options: JsonOption): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const { installers } = await clientsOf(cli);
  const result = uninstallRepository(place, installers);
  const { settings, notes } = result;
  const unpinned = releasePins(place);
  report(options, { ...result, unpinned }, [
    ...notes,
    ...unpinned.map(
      (name) =>
        `Removed the code of the client ${name}, which no repository uses. Restart its open sessions.`,
    ),
    settings.length > 0
      ? `Removed the hooks from ${settings.join(", ")}.`
      : "No hooks were installed.",
    `Kept the config, and the records in ${place.repoDir}.`,
    "A session that is still open stays guarded until it is restarted.",
  ]);
}
