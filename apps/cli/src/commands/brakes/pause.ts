import { PAUSE_FLAG, requirePlace } from "@pawl/guard";
import { pauseAgents, resumeAgents } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

/** `pawl pause`. */
export async function pause(
  cli: Cli,
  options: JsonOption & { readonly reason: string },
): Promise<void> {
  const { reason, problem } = await pauseAgents(requirePlace(cli.cwd, cli.host), options.reason);
  report(options, { paused: true, reason, problem }, [
    "Paused. Every guarded agent stops at its next call, until a person runs `pawl resume`.",
    ...(problem ? [problem] : []),
  ]);
  if (problem) process.exitCode = 2;
}

/** `pawl resume`. A flag in a file is the person's to remove. */
export async function resume(cli: Cli, options: JsonOption): Promise<void> {
  const { still, problem } = await resumeAgents(requirePlace(cli.cwd, cli.host));
  const fix = still?.file === PAUSE_FLAG ? "Delete that file." : "Remove that line.";
  report(options, { paused: still !== undefined, reason: still?.reason, problem }, [
    still
      ? `Still paused: ${still.reason}. ${still.file ? fix : "Try again."}`
      : "Agents may work again.",
    ...(problem ? [problem] : []),
  ]);
  if (still || problem) process.exitCode = 2;
}
