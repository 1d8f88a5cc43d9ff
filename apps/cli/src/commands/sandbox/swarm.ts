import { runSwarm, type SandboxAttempt, type SwarmResult } from "@pawl/runtime";
import { table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { report } from "../../output.js";
import { type SandboxFlags, withSandboxOptions } from "./flags.js";
import { judgementData, judgementLines } from "./judgement.js";
import { attemptData } from "./run.js";

interface SwarmFlags extends SandboxFlags {
  readonly count: number;
  readonly quorum: string;
}

/** `pawl swarm run`. It exits with 0 if the runs agree and the policies pass their patch. */
export async function swarm(cli: Cli, words: readonly string[], flags: SwarmFlags): Promise<void> {
  const result = await withSandboxOptions(cli, words, flags, (place, options) =>
    runSwarm(place, { ...options, count: flags.count, quorum: flags.quorum }),
  );
  const { attempts, quorum, consensus, winner, accepted, saved } = result;
  const data = {
    accepted,
    consensus: consensus.kind,
    quorum,
    groups: consensus.groups,
    patch: saved?.file ?? null,
  };
  report(
    flags,
    { ...data, ...(winner && judgementData(winner.judgement)), runs: attempts.map(attemptData) },
    [
      ...table(attempts.map((each) => [each.id, describeVote(each, result)])),
      ...conclusion(result),
    ],
  );
  process.exitCode = accepted ? 0 : 2;
}

function describeVote(
  { id, origin, file, kept }: SandboxAttempt,
  { consensus }: SwarmResult,
): string {
  const group = consensus.groups.findIndex((ids) => ids.includes(id));
  if (group === -1) return `no vote: it ${kept ? "left work outside its patch" : origin.ending}`;
  return file === undefined ? "no change" : `patch ${group + 1}`;
}

function conclusion({ attempts, quorum, consensus, winner, saved }: SwarmResult): string[] {
  const share = `${consensus.groups[0]?.length ?? 0} of ${attempts.length}`;
  if (consensus.kind === "tied")
    return [`No consensus: different patches each have ${share} runs.`];
  if (winner === undefined) return [`No consensus: ${share} runs agree, and ${quorum} must.`];
  if (winner.file === undefined) return [`Consensus: ${share} runs changed nothing.`];
  const { id } = saved ?? winner;
  return [`Consensus: ${share} runs made the same patch.`, ...judgementLines(id, winner.judgement)];
}
