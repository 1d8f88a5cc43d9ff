import { bringBack, requirePlace, requireProject } from "@pawl/guard";
import { describeChanges } from "@pawl/oracle";
import { quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl restore`. */
export async function restore(cli: Cli, id: string, options: JsonOption): Promise<void> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  const { restored, displaced } = bringBack(project, id);
  const changes = describeChanges(restored.changes);
  report(options, { id: restored.id, changes, displaced: displaced?.id }, [
    ...changes.map(({ path, change }) => `Brought back: ${quote(path)} (${change})`),
    ...(displaced
      ? [`Newer edits were in the way. \`pawl restore ${displaced.id}\` returns those.`]
      : []),
  ]);
}
