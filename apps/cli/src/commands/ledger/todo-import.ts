import { resolve } from "node:path";
import { shortId } from "@pawl/ledger";
import { type Imported, type ImportOptions, importTodos, requireOutsideRun } from "@pawl/runtime";
import { counted, inert, redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { openSite } from "./open-site.js";
import { asJson, bodyLines } from "./render.js";

/** `pawl todo import`. */
export async function importTasks(
  cli: Cli,
  file: string | undefined,
  options: Omit<ImportOptions, "file"> & JsonOption,
): Promise<void> {
  const site = await openSite(cli);
  requireOutsideRun(site);
  const imported = await importTodos(site, { ...options, file: file && resolve(cli.cwd, file) });
  const data = { added: imported.added.map(asJson), existing: imported.existing.map(asJson) };
  report(options, data, describe(imported, options.dryRun === true));
}

function describe({ added, existing }: Imported, isDry: boolean): string[] {
  if (added.length + existing.length === 0) return ["There is no open task to import."];
  const name = ({ id, issue, title }: Imported["added"][number]): string =>
    [id && shortId({ id }), issue && `#${issue}`, inert(redact(title), { maxLength: 500 })]
      .filter(Boolean)
      .join(" ");
  const count = counted(added.length, "item");
  return [
    ...added.flatMap((item) => [name(item), ...(isDry && item.body ? bodyLines(item.body) : [])]),
    ...existing.map((todo) => `${name(todo)} is already ${todo.status.replace("_", " ")}`),
    isDry
      ? `It would add ${count}. Nothing was changed.`
      : `Added ${count}.${added.length > 0 ? " `pawl run --queue` works the open items." : ""}`,
  ];
}
