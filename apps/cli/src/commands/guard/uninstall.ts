import { relative } from "node:path";
import { requirePlace, unfreeze } from "@pawl/guard";
import type { Cli } from "../../area.js";
import { areas } from "../../areas.js";
import { type JsonOption, report } from "../../output.js";
import { removeHooks } from "./install-hooks.js";

/** `pawl uninstall`. */
export async function uninstall(cli: Cli, options: JsonOption): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const notes: string[] = [];
  for (const area of areas) notes.push(...((await area.beforeUninstall?.(place)) ?? []));
  const settings = removeHooks(place).map((file) => relative(place.root, file));
  unfreeze(place);
  report(options, { settings, notes, kept: [place.repoDir, place.dir] }, [
    ...notes,
    settings.length > 0
      ? `Removed the hooks from ${settings.join(", ")}.`
      : "No hooks were installed.",
    `Kept the config, and the records in ${place.repoDir}.`,
    "A session that is still open stays guarded until it is restarted.",
  ]);
}
