import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Config } from "@pawl/config";
import { PawlError } from "@pawl/core";
import type { RunResult } from "@pawl/loop";
import {
  type ForgeSite,
  openForge,
  openPublisher,
  type Publication,
  type Task,
  taskOfEvent,
  taskOfIssue,
} from "@pawl/remote";
import { describeCost } from "./cost.js";
import type { FoundConfig } from "./find-config.js";
import type { RunOverrides } from "./overrides.js";
import { rememberFinished, sendOut } from "./publish.js";

/** Where a run's goal comes from, if not from its config. */
export interface TaskSource {
  /** The number of an issue on the forge. */
  readonly fromIssue?: number | undefined;
  /** A file with a webhook's JSON. */
  readonly fromEvent?: string | undefined;
}

/** A run's dealings with its remote: where the goal comes from, and where the work goes. */
export interface Remote {
  /** With the goal, and the branch, that an issue or an event gives. */
  readonly config: Config;
  /** Sends nothing unless the run is done and the remote is on. */
  publish(result: RunResult): Promise<Publication | undefined>;
}

/** Reads the task and checks the remote's settings, before anything is spent. */
export async function openRemote(
  { place, config: given }: FoundConfig,
  options: TaskSource & Pick<RunOverrides, "branch">,
  cwd: string,
): Promise<Remote> {
  const site = { root: place.root, env: place.host.env, config: given };
  const task = await readTask(site, options, cwd);
  const config = {
    ...given,
    ...(task && { goal: task.goal, branch: options.branch ?? task.branch ?? given.branch }),
  };
  const publisher = openPublisher({ ...site, config });
  return {
    config,
    async publish(result) {
      const { id, branch, commit, receipt, reviewed, iterations } = result;
      if (receipt === undefined) return undefined;
      const unproved = result.reason === "unproved";
      const finished = {
        ...{ run: id, branch, commit, unproved, reviewed, iterations, receiptPath: receipt.path },
        ...{
          title: task?.title ?? config.goal ?? branch,
          issue: task?.issue,
          cost: describeCost(result),
        },
      };
      rememberFinished(place, finished);
      return unproved ? undefined : publisher && sendOut(place, publisher, finished);
    },
  };
}

async function readTask(
  site: ForgeSite,
  { fromIssue, fromEvent }: TaskSource,
  cwd: string,
): Promise<Task | undefined> {
  if (fromIssue !== undefined)
    return taskOfIssue(await openForge(site, "read").readIssue(fromIssue));
  if (fromEvent === undefined) return undefined;
  if (fromEvent === "")
    throw new PawlError("--from-event was given no file. Is $GITHUB_EVENT_PATH set?");
  return taskOfEvent(new TextDecoder().decode(readFileSync(resolve(cwd, fromEvent))), fromEvent);
}
