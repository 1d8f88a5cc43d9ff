import { absolutePath, type Effect } from "@pawl/core";

const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php|(ba|z)?sh)$/;
const MAX_SCRIPTS = 8;

/** The files that may hold the code of some programs: each that is run by its path, and its first script. */
export function scriptsOf(runs: Effect["opaqueRuns"] = []): string[] {
  const paths = runs.flatMap(({ cwd, words: [program = "", ...args] }) =>
    [program.includes("/") ? program : undefined, args.find((word) => SCRIPT.test(word))].flatMap(
      (word) => (word === undefined || word.includes("\n") ? [] : absolutePath(word, cwd)),
    ),
  );
  return [...new Set(paths)].slice(0, MAX_SCRIPTS);
}
