import {
  bringBack,
  listRestorable,
  type Project,
  type Restorable,
  requirePlace,
  requireProject,
} from "@pawl/guard";
import { describeChanges } from "@pawl/oracle";
import { listSome, localTime, plain, quote, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";

const MAX_FILES = 10;

/** `pawl restore`. With no id it lists what can be restored. */
export async function restore(
  cli: Cli,
  id: string | undefined,
  options: JsonOption,
): Promise<void> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  if (id === undefined) return list(project, options);
  const { restored, displaced } = bringBack(project, id);
  const changes = describeChanges(restored.changes);
  report(options, { id: restored.id, changes, displaced: displaced?.id }, [
    ...changes.map(({ path, change }) => `Brought back: ${quote(path)} (${change})`),
    ...(displaced
      ? [`Newer edits were in the way. \`pawl restore ${displaced.id}\` returns those.`]
      : []),
  ]);
}

function list(project: Project, options: JsonOption): void {
  const all = listRestorable(project);
  const lines =
    all.length === 0
      ? [
          "There is nothing to restore. When Pawl undoes a change in this worktree, it is listed here.",
        ]
      : [...table(all.map(rowOf)), "", `${style.cyan("pawl restore ID")} brings one back.`];
  report(options, all, lines);
}

function rowOf({ id, at, changes, restoredAt, displacedBy, problem }: Restorable): string[] {
  const lines = [
    ...listSome(
      changes.map(({ path, change }) => `${quote(path)} (${change})`),
      MAX_FILES,
    ),
    ...(problem ? [style.red(plain(problem, { maxLength: 400 }))] : []),
    ...(displacedBy ? [style.dim(`set aside when ${displacedBy} was brought back`)] : []),
    ...(restoredAt ? [style.green(`brought back on ${localTime(restoredAt)}`)] : []),
  ];
  return [style.bold(id), style.dim(localTime(at)), lines.join("\n")];
}
