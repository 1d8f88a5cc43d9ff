import { createHash } from "node:crypto";
import type { Config } from "@pawl/config";
import { RefusedError } from "@pawl/core";
import { readRef } from "@pawl/git";
import type { Place } from "@pawl/guard";
import { readReceipt } from "@pawl/oracle";
import { openPublisher, type Proof, type Publication, type Publisher } from "@pawl/remote";
import { readStored, type StoredFormat, writeStored } from "@pawl/state";
import { quote } from "@pawl/text";
import type { Cli } from "../../area.js";
import { report, style } from "../../output.js";
import { row } from "./describe.js";
import { findConfig } from "./find-config.js";
import { type RunFlags, withFlags } from "./flags.js";

/** The last run on a branch that was done or unproved. */
export interface Finished extends Omit<Proof, "receipt"> {
  readonly run: string;
  readonly receiptPath: string;
}

const FORMAT: StoredFormat<Finished> = {
  version: 1,
  isValid: ({ branch, title, receiptPath }) =>
    [branch, title, receiptPath].every((v) => typeof v === "string"),
  fix: "Delete it, and run `pawl run` again.",
};

/** `pawl publish`. A receipt is for a tree, so the history may have been rewritten since the run. */
export async function publish(cli: Cli, flags: RunFlags): Promise<void> {
  const { place, config: found } = findConfig(cli, flags);
  const given = withFlags(found, flags, cli.cwd);
  const config = { ...given, remote: { ...given.remote, enabled: true } };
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
  const publication = await sendOut(place, publisher, { ...finished, commit });
  report(flags, publication, describePublication(publication, config));
  if (publication.problem !== undefined) process.exitCode = 2;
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
    ? await publisher({ ...finished, receipt })
    : { pushed: false, problem: "Its receipt is no longer kept. Earn a new one with `pawl run`." };
  place.journal.append({ type: "published", session: run, branch, commit, ...publication });
  return publication;
}

/** What was pushed and opened, or why not. */
export function describePublication(
  { pushed, pullRequest, problem }: Publication,
  { remote, branch }: Config,
): string[] {
  const headline = style.red(style.bold("Not published."));
  return [
    ...(pushed ? [row("Pushed", `${remote.name}/${branch}`)] : []),
    ...(pullRequest ? [row(pullRequest.updated ? "Updated" : "Opened", pullRequest.url)] : []),
    ...(problem
      ? [
          `${headline} The work is safe on ${branch}.`,
          problem,
          "`pawl publish` tries again at no cost.",
        ]
      : []),
  ];
}

function fileOf({ repoDir }: Place, branch: string): string {
  return `${repoDir}/finished/${createHash("sha256").update(branch).digest("hex").slice(0, 16)}.json`;
}
