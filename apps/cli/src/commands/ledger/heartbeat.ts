import { spawnSync } from "node:child_process";
import { constants } from "node:os";
import { PawlError } from "@pawl/core";
import { formatDuration, type Heartbeat, parseDuration } from "@pawl/ledger";
import { plain, quote, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { requireHuman } from "../../human.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger } from "./open-site.js";
import { asJson } from "./render.js";

interface HeartbeatOptions extends JsonOption {
  readonly every?: string;
  readonly forget?: boolean;
}

/** `pawl heartbeat`. */
export async function heartbeat(
  cli: Cli,
  name: string | undefined,
  command: readonly string[],
  options: HeartbeatOptions,
): Promise<void> {
  if (name === undefined) {
    if (options.every !== undefined || options.forget) throw new PawlError("Name the job.");
    const jobs = await inLedger(cli, ({ heartbeats }) => heartbeats.list());
    const none = "No job has reported. Record one with `pawl heartbeat NAME --every 1h`.";
    return report(options, jobs.map(jobAsJson), jobs.length > 0 ? jobLines(jobs) : [none]);
  }
  if (options.forget) return forget(cli, name, options);

  const every = options.every === undefined ? undefined : parseDuration(options.every);
  // The job runs first, so that a ledger that is down never keeps it from running.
  const exitCode = run(command);
  if (exitCode !== 0) {
    process.exitCode = exitCode;
    return;
  }
  const job = await inLedger(cli, ({ heartbeats }) => heartbeats.beat(name, every));
  report(options, jobAsJson(job), command.length > 0 ? [] : jobLines([job]));
}

export function jobLines(jobs: readonly Heartbeat[]): string[] {
  return table(
    jobs.map(({ name, state, every, lastAt }) => [
      plain(name),
      state,
      lastAt === null ? "never seen" : `seen ${formatDuration(Date.now() - lastAt)} ago`,
      every === null ? "not watched: give --every" : `limit ${formatDuration(every)}`,
    ]),
  );
}

export function jobAsJson({ every, ...job }: Heartbeat): object {
  return asJson({ ...job, everySeconds: every === null ? null : every / 1000 });
}

async function forget(cli: Cli, name: string, options: JsonOption): Promise<void> {
  requireHuman(cli, "heartbeat --forget");
  const known = await inLedger(cli, ({ heartbeats }) => heartbeats.forget(name));
  if (!known) throw new PawlError(`No job is called ${quote(name)}. See \`pawl heartbeat\`.`);
  report(options, { forgotten: name }, [`${name} is no longer watched.`]);
}

/** Gives the exit code that a shell would. */
function run(command: readonly string[]): number {
  const [program, ...args] = command;
  if (program === undefined) return 0;
  if (process.argv.at(-command.length - 1) !== "--") {
    throw new PawlError("Put `--` between the job's one-word name and its command.");
  }
  const { status, signal, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error === undefined) return status ?? 128 + constants.signals[signal ?? "SIGKILL"];
  process.stderr.write(`pawl: ${quote(program)} could not be run: ${error.message}\n`);
  return 127;
}
