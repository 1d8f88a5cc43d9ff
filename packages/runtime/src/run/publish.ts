import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { Config } from "@pawl/config";
import { RefusedError } from "@pawl/core";
import { readRef } from "@pawl/git";
import { type Place, redactRecord } from "@pawl/guard";
import { listRuns } from "@pawl/loop";
import { readReceipt } from "@pawl/oracle";
import { openPublisher, type Proof, type Publication, type Publisher } from "@pawl/remote";
import { readStored, type StoredFormat, writeStored } from "@pawl/state";
import { quote, shellWord } from "@pawl/text";
import * as z from "zod";
import { findConfig, type RepositoryOptions } from "./find-config.js";
import { type RunOverrides, withOverrides } from "./overrides.js";

/** The last run on a branch that was done or unproved. */
export interface Finished extends Omit<Proof, "receipt"> {
  readonly run: string;
  readonly receiptPath: string;
}

const FORMAT: StoredFormat<Finished> = {
  version: 1,
  schema: z.object({
    run: z.string(),
    branch: z.string(),
    commit: z.string(),
    title: z.string(),
    receiptPath: z.string(),
    issue: z.number().optional(),
    unproved: z.boolean().optional(),
    reviewed: z.boolean(),
    iterations: z.number(),
    cost: z.string(),
  }),
  fix: "Delete it, and run `pawl run` again.",
};

/** Which run's work to send out, and how. */
export type PublishOptions = RepositoryOptions &
  Pick<RunOverrides, "branch" | "openPr" | "provider">;

/**
 * Pushes the work of the last run on a branch that was done or unproved, and gives the config that
 * said where. A receipt is for a tree, so the history may have been rewritten since the run.
 */
export async function publishRun(
  options: PublishOptions,
): Promise<{ readonly publication: Publication; readonly config: Config }> {
  const { place, config: found } = findConfig(options);
  const given = withOverrides(found, options, options.root);
  const branch = options.branch ?? branchToPublish(place, given.branch);
  const config = { ...given, branch, remote: { ...given.remote, enabled: true } };
  const publisher = openPublisher({ root: place.root, env: place.host.env, config });
  if (publisher === undefined)
    throw new RefusedError("`remote.push` is false, so there is nothing to do.");
  const finished = readStored(fileOf(place, config.branch), FORMAT);
  const commit = readRef(place.repo, `refs/heads/${config.branch}`);
  if (finished === undefined || commit === undefined) {
    throw new RefusedError(
      `No run is done on ${quote(config.branch)}. Start one with \`pawl run\`, or give --branch.`,
    );
  }
  return { publication: await sendOut(place, publisher, { ...finished, commit }), config };
}

/** Keeps what `pawl publish` needs to send a run's work out later. */
export function rememberFinished(place: Place, finished: Finished): void {
  writeStored(fileOf(place, finished.branch), FORMAT, finished);
}

/** Publishes finished work, and records how far it got. */
export async function sendOut(
  place: Place,
  publisher: Publisher,
  finished: Finished,
): Promise<Publication> {
  const { run, branch, commit, receiptPath } = finished;
  const receipt = readReceipt(receiptPath);
  const publication = receipt
    ? await publisher(redactRecord({ ...finished, receipt }, place.redactor()))
    : { pushed: false, problem: "Its receipt is no longer kept. Earn a new one with `pawl run`." };
  place.journal.append({ type: "published", session: run, branch, commit, ...publication });
  return publication;
}

/** The config's branch or, if no run there has finished, that of the one run with a goal of its own. */
function branchToPublish(place: Place, usual: string): string {
  const isFinished = (branch: string): boolean =>
    existsSync(fileOf(place, branch)) && readRef(place.repo, `refs/heads/${branch}`) !== undefined;
  if (isFinished(usual)) return usual;
  const branches = listRuns(place).flatMap(({ hasOwnGoal, branch }) =>
    hasOwnGoal && isFinished(branch) ? branch : [],
  );
  if (branches.length < 2) return branches[0] ?? usual;
  const commands = branches.map((branch) => `  pawl publish --branch ${shellWord(branch)}`);
  throw new RefusedError(["Several runs have finished. Choose one:", ...commands].join("\n"));
}

function fileOf({ repoDir }: Place, branch: string): string {
  return `${repoDir}/finished/${createHash("sha256").update(branch).digest("hex").slice(0, 16)}.json`;
}
