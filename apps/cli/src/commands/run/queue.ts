import { previewQueue, type QueueEvent, type QueueOptions, workQueue } from "@pawl/runtime";
import { plain } from "@pawl/text";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import {
  describeNight,
  describePlan,
  describeTask,
  nightJson,
  planJson,
} from "./describe-queue.js";
import { interruptible } from "./interruptible.js";
import { type FlagsOf, runnerOf } from "./options.js";

type QueueFlags = FlagsOf<QueueOptions> & {
  readonly queue?: boolean;
  readonly dryRun?: boolean;
  readonly verbose?: boolean;
};

/** `pawl run --queue`. It exits with 0 only if every item is done. */
export async function runQueue(cli: Cli, flags: QueueFlags): Promise<void> {
  const { json: _, queue: __, dryRun, verbose: ___, ...given } = flags;
  const options = { ...given, ...runnerOf(cli) };
  if (dryRun) {
    const preview = await previewQueue(options);
    report(flags, planJson(preview), describePlan(preview));
    if (preview.refusals.length > 0) process.exitCode = 1;
    return;
  }
  const stream = process.stderr;
  const print = (line: string): void => void stream.write(`${line}\n`);
  const onEvent = (event: QueueEvent): void => {
    if (event.type === "task-start") print(`Started ${plain(event.todo.title)} on ${event.branch}`);
    if (event.type === "task-end") print(describeTask(event.report));
  };
  // A terminal that has gone away must not end the runs before they have saved their work.
  stream.on("error", () => {});
  const night = await interruptible((signal) =>
    workQueue({
      ...options,
      signal,
      stream,
      onEvent,
      onWarning: (text) => print(`warning ${text}`),
    }),
  );
  report(flags, nightJson(night), describeNight(night));
  const isDone = night.tasks.every(
    ({ reason, publication }) => reason === "done" && !publication?.problem,
  );
  process.exitCode = isDone ? 0 : 2;
}
