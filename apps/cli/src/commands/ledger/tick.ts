import { findPlace } from "@pawl/guard";
import { nameTodo } from "@pawl/ledger";
import {
  ensureConfigured,
  renderSchedule,
  runTick,
  type Scheduler,
  type TickResult,
} from "@pawl/runtime";
import { lastingWords } from "@pawl/setup";
import { counted, redact } from "@pawl/text";
import type { Cli } from "../../area.js";
import { requireHuman } from "../../human.js";
import { type JsonOption, report } from "../../output.js";
import { openSite } from "./open-site.js";
import { asJson } from "./render.js";

interface TickOptions extends JsonOption {
  readonly install?: Scheduler | true;
  readonly all?: boolean;
  readonly quiet?: boolean;
}

/** `pawl tick`. */
export async function tick(cli: Cli, options: TickOptions): Promise<void> {
  if (options.install !== undefined) return printSchedule(cli, options.install, options);
  // With variables of its own choosing, an agent could swallow messages or make up an approval.
  requireHuman(cli, "tick");
  if (options.all) return (await import("./tick-all.js")).tickEvery(cli, options);
  const result = await runTick(await openSite(cli), options.json ? process.stderr : process.stdout);
  const { steps, digest = null, ...rest } = result;
  const events = steps.map(({ event }) => asJson(event));
  report(options, asJson({ events, digest, ...rest }), options.quiet ? [] : describe(result));
  for (const problem of result.problems) process.stderr.write(`pawl: ${redact(problem)}\n`);
  if (result.problems.length > 0) process.exitCode = 2;
}

function describe(result: TickResult): string[] {
  const { steps, missing, digest, replies, pickedUp, boardChanged, deliveries } = result;
  const lines = [
    ...replies.map((answer) => answer.replaceAll("\n", " ")),
    ...steps.map(({ event, todo }) => `${event.kind}: ${nameTodo(todo)}`),
    ...missing.map((name) => `missing: ${name}`),
    ...(digest ? [`Queued the ${digest} digest.`] : []),
    ...(pickedUp > 0 ? [`Queued ${counted(pickedUp, "message")} from the guard.`] : []),
    ...(boardChanged ? ["Updated the board."] : []),
    ...deliveries.flatMap(({ channel, sent }) =>
      sent > 0 ? [`Sent ${counted(sent, "message")} to ${channel}.`] : [],
    ),
  ];
  if (lines.length === 0) return ["Nothing was due."];
  const unsent =
    deliveries.length === 0 && (digest || steps.length + missing.length + pickedUp > 0);
  return unsent ? [...lines, "No channel is set, so messages wait in `pawl notify list`."] : lines;
}

async function printSchedule(
  { cwd, host, program }: Cli,
  asked: Scheduler | true,
  options: JsonOption,
): Promise<void> {
  const scheduler = asked !== true ? asked : process.platform === "darwin" ? "launchd" : "cron";
  const place = findPlace(cwd, host);
  // The schedule serves the repositories that have state, and this one may have none yet.
  if (place !== undefined) (await ensureConfigured(place)).claim();
  const text = renderSchedule(host.env, scheduler, lastingWords(program, host.env));
  report(options, { scheduler, text }, [text]);
}
