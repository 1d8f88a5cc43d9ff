import { absolutePath } from "@pawl/core";
import {
  bringBack,
  listRestorable,
  type Project,
  type Restorable,
  requirePlace,
  requireProject,
} from "@pawl/guard";
import { describeChanges } from "@pawl/oracle";
import { counted, listSome, localTime, plain, quote, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report, style } from "../../output.js";

const MAX_FILES = 10;
const MAX_SAVES = 10;

/** `pawl restore`. With no id it lists what can be restored. */
export async function restore(
  cli: Cli,
  id: string | undefined,
  paths: readonly string[],
  options: JsonOption,
): Promise<void> {
  const project = await requireProject(requirePlace(cli.cwd, cli.host));
  if (id === undefined) return list(project, options);
  const { restored, displaced } = bringBack(
    project,
    id,
    paths.map((path) => absolutePath(path, cli.cwd)),
  );
  const changes = describeChanges(restored.changes).map((each) =>
    restored.unreviewed && each.change === "added" ? { ...each, change: "as it was saved" } : each,
  );
  report(options, { id: restored.id, changes, displaced: displaced?.id }, [
    ...changes.map(({ path, change }) => `Brought back: ${quote(path)} (${change})`),
    ...(changes.length === 0 ? ["Those files are already as they were saved."] : []),
    ...(displaced
      ? [`What was there is saved too. \`pawl restore ${displaced.id}\` returns it.`]
      : []),
  ]);
}

function list(project: Project, options: JsonOption): void {
  const all = listRestorable(project);
  const left = new Set(all.filter(({ saved }) => saved).slice(MAX_SAVES));
  const shown = all.filter((each) => !left.has(each));
  const older = left.size;
  const lines =
    all.length === 0
      ? [
          "There is nothing to restore. Uncommitted work that is lost in this worktree, or a change that Pawl undoes, is listed here.",
        ]
      : [
          ...table(shown.map(rowOf)),
          "",
          ...(older > 0 ? [`--json also lists ${counted(older, "older save")}.`] : []),
          `${style.cyan("pawl restore ID [PATH...]")} brings one back.`,
        ];
  report(options, all, lines);
}

function rowOf({ id, at, changes, restoredAt, displacedBy, saved, problem }: Restorable): string[] {
  const lines = [
    ...(saved ? [style.dim("uncommitted work, as it was then")] : []),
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
