import { constants } from "node:os";
import { runInSandbox, type SandboxAttempt } from "@pawl/runtime";
import type { Ending } from "@pawl/sandbox";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import { type SandboxFlags, withSandboxOptions } from "./flags.js";
import { judgementData, judgementLines } from "./judgement.js";

/** `pawl sandbox run`. It exits as the command did. */
export async function run(
  cli: Cli,
  words: readonly string[],
  options: SandboxFlags,
): Promise<void> {
  const done = await withSandboxOptions(cli, words, options, runInSandbox);
  const { id, origin, file, judgement } = done;
  report(
    options,
    { ...attemptData(done), ...judgementData(judgement) },
    file === undefined
      ? [`The command ${origin.ending}, and left no patch.`]
      : [`The command ${origin.ending}. Saved ${file}`, ...judgementLines(id, judgement)],
  );
  process.exitCode = exitCodeOf(done.ending);
}

/** What `--json` says about an attempt. */
export function attemptData({ id, ending, file, ignored, kept }: SandboxAttempt): object {
  return { id, ending, patch: file ?? null, ignored: ignored ?? null, kept: kept ?? null };
}

function exitCodeOf(ending: Ending): number {
  if (ending.kind === "exited") return ending.code;
  return ending.kind === "signalled" ? 128 + constants.signals[ending.signal as NodeJS.Signals] : 1;
}
