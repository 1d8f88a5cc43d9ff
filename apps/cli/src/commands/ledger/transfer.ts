import { existsSync, readFileSync, statSync } from "node:fs";
import { decodeText, PawlError } from "@pawl/core";
import { saveFileInParts } from "@pawl/state";
import { counted } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger } from "./open-site.js";

const MAX_IMPORT_BYTES = 500_000_000;

/** `pawl ledger export`. */
export function exportTo(cli: Cli, file: string | undefined, options: JsonOption): Promise<void> {
  return inLedger(cli, async (ledger) => {
    if (file === undefined) {
      await ledger.export(
        (lines) => new Promise((done) => process.stdout.write(lines, () => done())),
      );
      return;
    }
    if (existsSync(file)) throw new PawlError(`${file} exists. Name a new file.`);
    const rows = await saveFileInParts(
      file,
      (write) => ledger.export(async (lines) => write(lines)),
      { mode: 0o600 },
    );
    report(options, { file, rows }, [`Wrote ${counted(rows, "row")} to ${file}.`]);
  });
}

/** `pawl ledger import`. */
export async function importFrom(cli: Cli, file: string, options: JsonOption): Promise<void> {
  if (statSync(file).size > MAX_IMPORT_BYTES)
    throw new PawlError(`${file} is over the 500 MB limit.`);
  const text = decodeText(readFileSync(file), file);
  const result = await inLedger(cli, (ledger) => ledger.import(text));
  const added = Object.entries(result.added).flatMap(([table, count]) =>
    count ? `${table} ${count}` : [],
  );
  report(options, result, [
    `Added: ${added.join(", ") || "nothing"}.`,
    ...(result.existing > 0
      ? [`Already here, and left alone: ${counted(result.existing, "row")}.`]
      : []),
    ...(result.ignored > 0
      ? [`Not tagged \`loop\`, and left out: ${counted(result.ignored, "row")}.`]
      : []),
  ]);
}
