import { isDeepStrictEqual } from "node:util";
import { type Config, parsePolicy, readPolicySources } from "@pawl/config";
import {
  freezeProject,
  oracleOfProject,
  type Project,
  readPolicyCode,
  takeDependencies,
} from "@pawl/guard";
import {
  type Candidate,
  findTaskFiles,
  gateTerms,
  holdRecords,
  type Oracle,
  oracleOfTask,
  readSeal,
  sealHeldOut,
  type TaskTerms,
} from "@pawl/oracle";
import type { LoopOptions } from "./options.js";
import type { Run } from "./run.js";

/** What judges a run's work, with the patterns for the files that define its gates. */
export interface RunOracle {
  readonly oracle: Oracle;
  readonly gatePatterns: readonly string[];
}

type Policy = Pick<LoopOptions, "place" | "sources"> & { readonly config: Config };

/** Freezes the checkout, and gives an oracle that keeps its rooms and receipts in `folder`. */
export async function freezeForRun(
  policy: Policy,
  folder: string,
): Promise<RunOracle & Pick<Run, "policyCode">> {
  const { place, config } = policy;
  const project = await freeze(policy, folder);
  // The checkout's record of its dependencies holds for a config from elsewhere too.
  if (project.dir !== place.dir) takeDependencies({ ...project, ...place }, true);
  const oracle = oracleOfProject({ ...project, ...place, config });
  // Read now, before an unconfined agent could reach the state that it comes from.
  oracle.basis();
  return {
    oracle: { ...oracle, dir: `${folder}/oracle`, records: holdRecords(place) },
    gatePatterns: project.freeze.patterns,
    policyCode: readPolicyCode(project),
  };
}

/** Sets that oracle to work which branched from `checkout`, and to the gates of its item. */
export function withTask(
  { oracle: frozen, gatePatterns }: RunOracle,
  checkout: Candidate,
  task: TaskTerms | undefined,
): RunOracle {
  // A predecessor's tests are an agent's, so they run as the work's own.
  const oracle = { ...frozen, fork: () => checkout.files };
  if (task === undefined) return { oracle, gatePatterns };
  return {
    oracle: oracleOfTask(oracle, task),
    gatePatterns: [...gatePatterns, ...findTaskFiles(oracle, task)],
  };
}

/** A config from elsewhere is pinned for the run alone, and leaves the checkout's freeze as it is. */
function freeze({ place, sources, config }: Policy, folder: string): Promise<Project> {
  const { gate, safety } = parsePolicy(sources);
  const isOwn = isDeepStrictEqual(sources, readPolicySources(place.root));
  // A freeze takes the held-out tests as they are now, and git may have changed the hidden ones.
  if (isOwn && readSeal(place)?.on) sealHeldOut(place, safety.holdout_paths);
  if (isOwn && gate.iteration !== undefined)
    return freezeProject(place, { sources, unreviewed: true });
  const apart = { ...place, dir: `${folder}/oracle` };
  // An item's gate stands in for the one that the config lacks.
  const terms = gate.iteration === undefined && { terms: gateTerms(apart, config) };
  return freezeProject(apart, { sources, mark: false, unreviewed: true, ...terms });
}
