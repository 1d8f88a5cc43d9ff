import { readRef } from "@pawl/git";
import { redactRecord } from "@pawl/guard";
import { candidateOfCommit, sandboxFor } from "@pawl/oracle";
import { removeFolder } from "@pawl/sandbox";
import { readCriteria } from "../review/review.js";
import { openBareRepository } from "../workspace/bare-repository.js";
import { baseOf, catchUp, commitCheckout, findBranch, moveBranch } from "./checkout.js";
import { wholeJournal } from "./journal.js";
import type { LoopOptions } from "./options.js";
import { savePendingWork } from "./pending-work.js";
import { NO_REVIEW, type Preflight } from "./preflight.js";
import type { Run } from "./run.js";
import { freezeForRun, withTask } from "./run-oracle.js";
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
  const frozen = await freezeForRun({ ...options, config }, folder);
  moveBranch(place, branch, readRef(place.repo, `refs/heads/${branch}`), tip);

  const start = candidateOfCommit(place, base);
  const checkout = fork === base ? start : candidateOfCommit(place, fork);
  const { oracle, gatePatterns } = withTask(
    frozen,
    checkout,
    options.gates && { ...options.gates, start },
  );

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
    // An unconfined agent could change what another run's gates depend on.
    oracle: level === "confined" ? { ...oracle, forkSnapshots: options.sharedStart?.path } : oracle,
    start,
    checkout,
    sandbox: (await sandboxFor({ settings: config })).sandbox,
    access: agent.access?.(place.host.env),
    criteria: reviewer.kind === "judge" ? readCriteria(place.root, config.review.criteria) : [],
    gatePatterns,
    policyCode: frozen.policyCode,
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
