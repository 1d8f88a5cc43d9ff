import {
  type PreparedRun,
  prepareRun,
  type RunOutcome,
  type SuperviseOptions,
} from "@pawl/runtime";
import { refuseBlankPrompt } from "@pawl/setup";
import { redact, shellWord } from "@pawl/text";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import { describePreview, describeResult, resultJson } from "./describe.js";
import { interruptible } from "./interruptible.js";
import { type FlagsOf, runnerOf } from "./options.js";
import { showProgress } from "./progress.js";
import { describePublication } from "./publish.js";

type RunFlags = FlagsOf<SuperviseOptions> & {
  readonly dryRun?: boolean;
  readonly verbose?: boolean;
};

const NOTHING_SPENT = { iterations: 0, cost_usd: 0 };

/** `pawl run`. It exits with 0 when done, 2 for any other stop, and 3 when `--validate` fails. */
export async function run(cli: Cli, flags: RunFlags): Promise<void> {
  const { json: _, dryRun, verbose, ...options } = flags;
  const prepared = await prepareRun({ ...options, ...(await runnerOf(cli)) });
  if (dryRun) {
    const { refusals, ...preview } = await prepared.preview();
    const { branch } = preview.outline;
    const data = { reason: "dry_run", ...NOTHING_SPENT, branch, ...preview };
    report(flags, data, describePreview(preview, refusals));
    if (refusals.length > 0) process.exitCode = 1;
    return;
  }
  if (!flags.force) refuseBlankPrompt(prepared);

  const outcome = await watch(prepared, verbose);
  if (outcome.reason === "validate_failed") {
    const { reason, branch, detail } = outcome;
    report(flags, { reason, ...NOTHING_SPENT, branch, detail }, [detail]);
    process.exitCode = 3;
    return;
  }
  const { publication, ...result } = outcome;
  report(flags, { ...resultJson(result), remote: publication ?? null }, [
    ...describeResult(result, resumeCommand()),
    ...(publication ? describePublication(publication, prepared.config) : []),
  ]);
  process.exitCode = result.reason === "done" && publication?.problem === undefined ? 0 : 2;
}

/** Starts the run with its progress on standard error, and lets a signal ask it to end. */
function watch(prepared: PreparedRun, verbose = false): Promise<RunOutcome> {
  const { show, warn, stream, close } = showProgress(process.stderr, { verbose });
  return interruptible((signal) =>
    prepared.start({ signal, onEvent: show, onWarning: warn, stream }),
  ).finally(close);
}

function resumeCommand(): string {
  return redact(["pawl", ...process.argv.slice(2).map(shellWord)].join(" "));
}
