import { setTimeout as sleep } from "node:timers/promises";
import { requirePlace } from "@pawl/guard";
import {
  type Activity,
  followOverviews,
  readActivity,
  readConfigured,
  readOverviews,
} from "@pawl/runtime";
import { localTime } from "@pawl/text";
import type { Cli } from "../../area.js";
import { inertJson, type JsonOption, report } from "../../output.js";
import { interruptible } from "../run/interruptible.js";
import { activityJson, overviewsJson } from "./activity-json.js";
import { describeActivity } from "./describe-activity.js";
import { describeOverviews } from "./describe-overviews.js";
import { type Canvas, openScreen, stillCanvas } from "./screen.js";

type Flags = JsonOption & { readonly all?: boolean; readonly watch?: boolean };

/** Something that can be looked at again and again. */
interface Source<T> {
  read(): Promise<T>;
  json(data: T): object;
  describe(data: T, canvas: Canvas, now?: number): string[];
}

const LOOK_EVERY_MS = 1000;

/** `pawl status` with `--all`, `--watch` or both. */
export async function showActivity({ cwd, host }: Cli, flags: Flags): Promise<void> {
  if (flags.all && flags.watch) {
    const read = followOverviews(host);
    return watch({ read, json: overviewsJson, describe: describeOverviews }, flags);
  }
  if (flags.all) {
    const all = await readOverviews(host);
    return report(flags, overviewsJson(all), describeOverviews(all, stillCanvas(), Date.now()));
  }
  const read = async (): Promise<Activity> =>
    readActivity(await readConfigured(requirePlace(cwd, host)));
  return watch({ read, json: activityJson, describe: describeOrIdle }, flags);
}

function describeOrIdle(activity: Activity, canvas: Canvas, now?: number): string[] {
  const idle = activity.tasks.length === 0 ? ["Nothing is running."] : [];
  return [...idle, ...describeActivity(activity, canvas, now)];
}

/** A terminal is drawn over. Anything else gets each change, until its reader has gone. */
async function watch<T>({ read, json, describe }: Source<T>, flags: Flags): Promise<void> {
  const { stdout } = process;
  let data = await read();
  const screen = flags.json
    ? undefined
    : openScreen(stdout, (canvas) => describe(data, canvas, Date.now()));
  let shown = "";
  const printIfNew = (): void => {
    const text = screen ? describe(data, stillCanvas()).join("\n") : inertJson(json(data), 0);
    if (text === shown) return;
    shown = text;
    if (screen) screen.print([localTime(Date.now()), text, ""]);
    else stdout.write(`${text}\n`);
  };
  const show = screen?.isLive ? screen.draw : printIfNew;
  await interruptible(async (interrupt) => {
    const gone = new AbortController();
    stdout.once("error", () => gone.abort());
    const signal = AbortSignal.any([interrupt, gone.signal]);
    for (show(); await sleep(LOOK_EVERY_MS, true, { signal }).catch(() => false); show())
      data = await read();
  }).finally(screen?.close);
}
