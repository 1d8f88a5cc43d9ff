import { createHash } from "node:crypto";
import { PawlError } from "@pawl/core";
import { requirePlace } from "@pawl/guard";
import { type Consensus, findConsensus, type Vote } from "@pawl/sandbox";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import { type Attempt, attempt, attemptData } from "./attempt.js";
import { removePatch, savePatch } from "./saved-patches.js";
import { type RunOptions, withSession } from "./session.js";
import { judgementData, judgementLines } from "./site.js";

interface SwarmOptions extends RunOptions {
  readonly count: number;
  readonly quorum: string;
}

const CONSENSUS = "consensus";

/** `pawl swarm run`. There is a consensus patch only if this swarm agreed and the policies pass it. */
export async function swarm(
  cli: Cli,
  words: readonly string[],
  options: SwarmOptions,
): Promise<void> {
  const { root } = requirePlace(cli.cwd, cli.host);
  // First of all, so that no way of failing leaves an older one to be taken for this swarm's.
  removePatch(root, CONSENSUS);
  const quorum = quorumOf(options);
  const runs = await withSession(cli, words, options, async (session) => {
    const done: Attempt[] = [];
    while (done.length < options.count && !session.signal.aborted)
      done.push(await attempt(session));
    if (!session.signal.aborted) return done;
    throw new PawlError("The swarm was interrupted. `pawl sandbox list` shows the work so far.");
  });

  const consensus = findConsensus(runs.map(voteOf), quorum);
  const winner = runs.find(({ id }) => consensus.kind === "agreed" && id === consensus.ids[0]);
  const accepted = winner?.judgement.verdict.kind === "pass";
  const file =
    accepted && winner.file ? savePatch(root, CONSENSUS, winner.patch, winner.origin) : null;
  const data = {
    accepted,
    consensus: consensus.kind,
    quorum,
    groups: consensus.groups,
    patch: file,
  };
  report(
    options,
    { ...data, ...(winner && judgementData(winner.judgement)), runs: runs.map(attemptData) },
    [
      ...runs.map((run) => describeRun(run, consensus)),
      ...conclusion(
        consensus,
        winner,
        `${consensus.groups[0]?.length ?? 0} of ${runs.length}`,
        quorum,
      ),
    ],
  );
  process.exitCode = accepted ? 0 : 2;
}

function quorumOf({ count, quorum }: SwarmOptions): number {
  if (quorum === "all") return count;
  if (quorum === "majority") return Math.floor(count / 2) + 1;
  if (/^[1-9]\d*$/.test(quorum) && Number(quorum) <= count) return Number(quorum);
  throw new PawlError(
    `--quorum is ${JSON.stringify(quorum)}. Give all, majority, or 1 to ${count}.`,
  );
}

// A patch that lacks part of the work says nothing about what the run did.
function voteOf({ id, ending, kept, patch }: Attempt): Vote {
  const counts = ending.kind === "exited" && ending.code === 0 && kept === undefined;
  return { id, patch: counts ? createHash("sha256").update(patch).digest("hex") : undefined };
}

function describeRun({ id, origin, file, kept }: Attempt, { groups }: Consensus): string {
  const group = groups.findIndex((ids) => ids.includes(id));
  if (group === -1)
    return `${id}  no vote: it ${kept ? "left work outside its patch" : origin.ending}`;
  return `${id}  ${file === undefined ? "no change" : `patch ${group + 1}`}`;
}

function conclusion(
  { kind }: Consensus,
  winner: Attempt | undefined,
  share: string,
  quorum: number,
): string[] {
  if (kind === "tied") return [`No consensus: different patches each have ${share} runs.`];
  if (winner === undefined) return [`No consensus: ${share} runs agree, and ${quorum} must.`];
  if (winner.file === undefined) return [`Consensus: ${share} runs changed nothing.`];
  const id = winner.judgement.verdict.kind === "pass" ? CONSENSUS : winner.id;
  return [`Consensus: ${share} runs made the same patch.`, ...judgementLines(id, winner.judgement)];
}
