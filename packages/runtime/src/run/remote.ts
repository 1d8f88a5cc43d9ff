import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PawlError } from "@pawl/core";
import type { RunResult } from "@pawl/loop";
import {
  openForge,
  openPublisher,
  type Publication,
  type Task,
  taskOfEvent,
  taskOfIssue,
} from "@pawl/remote";
import { describeCost } from "./cost.js";
import type { FoundConfig } from "./find-config.js";
import { rememberFinished, sendOut } from "./publish.js";

/** Where a run's goal comes from, if not from its config. */
export interface TaskSource {
  /** The number of an issue on the forge. */
  readonly fromIssue?: number | undefined;
  /** A file with a webhook's JSON. */
  readonly fromEvent?: string | undefined;
}

/** Keeps a finished run for `pawl publish`, and sends it out if it is done and the remote is on. */
export type Publish = (result: RunResult) => Promise<Publication | undefined>;

/** Checks the remote's settings, before anything is spent. */
export function openRemote({ place, config }: FoundConfig, task: Task | undefined): Publish {
  const publisher = openPublisher({ root: place.root, env: place.host.env, config });
  return async (result) => {
    const { id, branch, commit, receipt, reviewed, iterations } = result;
    if (receipt === undefined) return undefined;
    const unproved = result.reason === "unproved";
    const finished = {
      ...{ run: id, branch, commit, unproved, reviewed, iterations, receiptPath: receipt.path },
      ...{ title: task?.title ?? config.goal ?? branch, issue: task?.issue },
      cost: describeCost(result),
    };
    rememberFinished(place, finished);
    return unproved ? undefined : publisher && sendOut(place, publisher, finished);
  };
}

/** The task that an issue or an event gives, if one is named. */
export async function readTask(
  { place, config }: FoundConfig,
  { fromIssue, fromEvent }: TaskSource,
  cwd: string,
): Promise<Task | undefined> {
  const site = { root: place.root, env: place.host.env, config };
  if (fromIssue !== undefined)
    return taskOfIssue(await openForge(site, "read").readIssue(fromIssue));
  if (fromEvent === undefined) return undefined;
  if (fromEvent === "")
    throw new PawlError("--from-event was given no file. Is $GITHUB_EVENT_PATH set?");
  return taskOfEvent(new TextDecoder().decode(readFileSync(resolve(cwd, fromEvent))), fromEvent);
}
