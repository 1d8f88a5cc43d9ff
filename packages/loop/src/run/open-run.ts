import { isDeepStrictEqual } from "node:util";
import { parsePolicy, readPolicySources } from "@pawl/config";
import { readRef } from "@pawl/git";
import {
  freezeProject,
  oracleOfProject,
  type Project,
  redactRecord,
  takeDependencies,
} from "@pawl/guard";
import { candidateOfCommit, holdRecords, readSeal, sandboxFor, sealHeldOut } from "@pawl/oracle";
import { removeFolder } from "@pawl/sandbox";
import { readCriteria } from "../review/review.js";
import { openBareRepository } from "../workspace/bare-repository.js";
import { baseOf, catchUp, commitCheckout, findBranch, moveBranch } from "./checkout.js";
import { wholeJournal } from "./journal.js";
import type { LoopOptions } from "./options.js";
import { savePendingWork } from "./pending-work.js";
import { NO_REVIEW, type Preflight } from "./preflight.js";
import type { Run } from "./run.js";
import { readState, stateToStart } from "./state.js";
import { steeringPatterns } from "./steering.js";

/** Freezes, finds or makes the branch, and picks up what an earlier start left. */
export async function openRun(
  options: LoopOptions,
  { config, outline, uncommitted }: Preflight,
  folder: string,
): Promise<Run> {
  const { place, agent, reviewer = NO_REVIEW, signal = new AbortController().signal } = options;
  const { goal, branch, level } = outline;
  // What an unconfined agent could have written, nobody checked if the supervisor was killed.
  for (const name of ["git", "oracle/gates/baselines"]) removeFolder(`${folder}/${name}`);
  const bare = openBareRepository(place.repo, `${folder}/git`);
  const saved = readState(folder);
  if (saved !== undefined) savePendingWork(folder, saved);

  const kept = options.keepBase ? saved : undefined;
  const fork = kept ? (kept.fork ?? kept.base) : commitCheckout(bare, uncommitted);
  const base = kept?.base ?? baseOf(bare, fork, options.after);
  const earlier = findBranch(place, config);
  const tip = catchUp(bare, branch, earlier, base);
  const project = await freeze(options, folder);
  moveBranch(place, branch, readRef(place.repo, `refs/heads/${branch}`), tip);

  // The checkout's record of its dependencies holds for a config from elsewhere too.
  if (project.dir !== place.dir) takeDependencies({ ...project, ...place }, true);
  const oracle = oracleOfProject({ ...project, ...place, config });
  // Read now, before an unconfined agent could reach the state that it comes from.
  oracle.basis();
  const start = candidateOfCommit(place, base);
  const checkout = fork === base ? start : candidateOfCommit(place, fork);

  // Deleting the branch is how a person starts over.
  const state = stateToStart(earlier === undefined ? undefined : saved, {
    goal,
    branch,
    todo: options.todo,
    hasOwnGoal: options.hasOwnGoal,
    fork,
    base,
    tip,
  });
  return {
    ...{ options, place, config, folder, bare, level, reviewer, state, signal },
    oracle: {
      ...oracle,
      dir: `${folder}/oracle`,
      // A predecessor's tests are an agent's, so they run as the work's own.
      fork: () => checkout.files,
      records: holdRecords(place),
    },
    start,
    checkout,
    sandbox: (await sandboxFor({ settings: config })).sandbox,
    access: agent.access?.(place.host.env),
    criteria: reviewer.kind === "judge" ? readCriteria(place.root, config.review.criteria) : [],
    gatePatterns: project.freeze.patterns,
    steering: steeringPatterns(options, config),
    startedAt: Date.now() - state.elapsedMs,
    unpriced: new Set(outline.unpriced),
    emit(body) {
      const event = {
        ...redactRecord(body, place.redactor()),
        run: state.id,
        tick: state.tick,
        totalUsd: state.costUsd,
      };
      if (event.type !== "activity") wholeJournal(place).append({ ...event, session: state.id });
      options.onEvent?.(event);
    },
  };
}

/** A config from elsewhere is pinned for the run alone, and leaves the checkout's freeze as it is. */
function freeze({ place, sources }: LoopOptions, folder: string): Promise<Project> {
  if (isDeepStrictEqual(sources, readPolicySources(place.root))) {
    // A freeze takes the held-out tests as they are now, and git may have changed the hidden ones.
    if (readSeal(place)?.on) sealHeldOut(place, parsePolicy(sources).safety.holdout_paths);
    return freezeProject(place, { sources, unreviewed: true });
  }
  return freezeProject(
    { ...place, dir: `${folder}/oracle` },
    { sources, mark: false, unreviewed: true },
  );
}
