import { createHash } from "node:crypto";
import { PawlError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { type Consensus, findConsensus, type Vote } from "@pawl/sandbox";
import { attemptOnCopy, type SandboxAttempt } from "./attempt.js";
import { removePatch, type SavedPatch, savePatch } from "./saved-patches.js";
import { type SandboxOptions, withSetup } from "./setup.js";

/** How to run a command several times, one after another. */
export interface SwarmOptions extends SandboxOptions {
  readonly count: number;
  /** How many must agree: a number, `majority` or `all`. The default is all. */
  readonly quorum?: number | string | undefined;
}

/** What a swarm came to. */
export interface SwarmResult {
  readonly attempts: readonly SandboxAttempt[];
  readonly quorum: number;
  readonly consensus: Consensus;
  /** The first of the attempts that agreed. */
  readonly winner: SandboxAttempt | undefined;
  /** Whether enough agreed, and the policies pass what they made. */
  readonly accepted: boolean;
  /** The patch that was then saved, unless they agreed on no change. */
  readonly saved: Pick<SavedPatch, "id" | "file"> | undefined;
}

const CONSENSUS = "consensus";

/**
 * Runs a command in several sandboxes, and compares the patches byte for byte. There is a patch
 * named `consensus` afterwards only if this swarm agreed and the policies pass it.
 */
export async function runSwarm(place: Place, options: SwarmOptions): Promise<SwarmResult> {
  const { count, signal } = options;
  // First of all, so that no way of failing leaves an older one to be taken for this swarm's.
  removePatch(place.root, CONSENSUS);
  const quorum = quorumOf(options);
  const attempts = await withSetup(place, options, async (setup) => {
    const done: SandboxAttempt[] = [];
    while (done.length < count && !signal?.aborted) done.push(await attemptOnCopy(setup));
    if (!signal?.aborted) return done;
    throw new PawlError("The swarm was interrupted. `pawl sandbox list` shows the work so far.");
  });

  const consensus = findConsensus(attempts.map(voteOf), quorum);
  const winner = attempts.find(({ id }) => consensus.kind === "agreed" && id === consensus.ids[0]);
  const accepted = winner?.judgement.verdict.kind === "pass";
  const saved =
    accepted && winner.file
      ? { id: CONSENSUS, file: savePatch(place.root, CONSENSUS, winner.patch, winner.origin) }
      : undefined;
  return { attempts, quorum, consensus, winner, accepted, saved };
}

/** How many attempts must agree. */
export function quorumOf({
  count,
  quorum = "all",
}: Pick<SwarmOptions, "count" | "quorum">): number {
  if (quorum === "all") return count;
  if (quorum === "majority") return Math.floor(count / 2) + 1;
  if (/^[1-9]\d*$/.test(`${quorum}`) && Number(quorum) <= count) return Number(quorum);
  throw new PawlError(
    `--quorum is ${JSON.stringify(quorum)}. Give all, majority, or 1 to ${count}.`,
  );
}

// A patch that lacks part of the work says nothing about what the run did.
function voteOf({ id, ending, kept, patch }: SandboxAttempt): Vote {
  const counts = ending.kind === "exited" && ending.code === 0 && kept === undefined;
  return { id, patch: counts ? createHash("sha256").update(patch).digest("hex") : undefined };
}
