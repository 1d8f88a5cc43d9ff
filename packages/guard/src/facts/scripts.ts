import { readFileSync } from "node:fs";
import { absolutePath, type Effect } from "@pawl/core";
import { realPath, statOf } from "../project/disk.js";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|(ba|z)?sh)$/;
const MAX_SCRIPTS = 8;
const MAX_BYTES = 256 * 1024;

/** The files that may hold the code of some programs: each that is run by its path, and its first script. */
export function scriptsOf(runs: Effect["opaqueRuns"] = []): string[] {
  const paths = runs.flatMap(({ cwd, words: [program = "", ...args] }) =>
    [program.includes("/") ? program : undefined, args.find((word) => SCRIPT.test(word))].flatMap(
      (word) => (word === undefined || word.includes("\n") ? [] : absolutePath(word, cwd)),
    ),
  );
  return [...new Set(paths)].slice(0, MAX_SCRIPTS);
}

/** The text of a script, unless it is too large to be one that somebody wrote. */
export function readScript(path: string): string {
  const stats = statOf(realPath(path));
  try {
    return stats?.isFile() && stats.size <= MAX_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    // The call cannot run a script that cannot be read.
    return "";
  }
}
