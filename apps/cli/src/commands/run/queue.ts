import { previewQueue, type QueueOptions, workQueue } from "@pawl/runtime";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import { describeNight, describePlan, nightJson, planJson } from "./describe-queue.js";
import { interruptible } from "./interruptible.js";
import { type FlagsOf, runnerOf } from "./options.js";
import { showQueue } from "./queue-progress.js";

type QueueFlags = FlagsOf<QueueOptions> & {
  readonly queue?: boolean;
  readonly dryRun?: boolean;
  readonly verbose?: boolean;
};

/** `pawl run --queue`. It exits with 0 only if every item is done. */
export async function runQueue(cli: Cli, flags: QueueFlags): Promise<void> {
  const { json: _, queue: __, dryRun, verbose, ...given } = flags;
  const options = { ...given, ...(await runnerOf(cli)) };
  if (dryRun) {
    const preview = await previewQueue(options);
    report(flags, planJson(preview), describePlan(preview));
    if (preview.refusals.length > 0) process.exitCode = 1;
    return;
  }
  const { watcher, close } = showQueue(process.stderr, { verbose });
  const night = await interruptible((signal) =>
    workQueue({ ...options, ...watcher, signal }),
  ).finally(close);
  report(flags, nightJson(night), describeNight(night));
  const isDone = night.tasks.every(
    ({ reason, publication }) => reason === "done" && !publication?.problem,
  );
  process.exitCode = isDone ? 0 : 2;
}
