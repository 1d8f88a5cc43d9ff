import { setImmediate } from "node:timers/promises";
import { messageOf, PawlError } from "@pawl/core";
import { changedPolicyFiles, describeSealedElsewhere, pruneState } from "@pawl/guard";
import { receiptPath, withholdReceipt } from "@pawl/oracle";
import { removeFolder, removeWithStandIns } from "@pawl/sandbox";
import { tryLock } from "@pawl/state";
import { quote } from "@pawl/text";
import { Halt, type Stop, stopFor, type TickFacts } from "../rules/stops.js";
import { learn } from "../skills/learn.js";
import { adoptApprovedSkills } from "../skills/waiting-skills.js";
import { approvedAmendments } from "./amendments.js";
import { takeApprovals, waitingRequests } from "./approvals.js";
import type { RunResult } from "./events.js";
import { tryGateFirst, warnOfHeldOut } from "./first-gate.js";
import { passOnFollowUps } from "./follow-ups.js";
import { openGuardedWorkspace } from "./guarded-workspace.js";
import { openRun } from "./open-run.js";
import type { LoopOptions } from "./options.js";
import { payForLostCall } from "./pay.js";
import { savePendingWork } from "./pending-work.js";
import { readPlan } from "./plan-progress.js";
import { preflight } from "./preflight.js";
import { type GuardedWorkspace, limitsOf, oneLine, type Run, save, usageOf } from "./run.js";
import { runFolder, runLock } from "./state.js";
import {
  assertBranchIsOurs,
  describeFindings,
  isBreach,
  objectionsTo,
  takeWork,
} from "./take-work.js";
import { recheck, tick } from "./tick.js";

/**
 * Runs an agent until the frozen gates pass or a stop rule ends it, or resumes the run that is on
 * the branch. It throws a `PawlError` only if the run cannot start, and nothing is spent by then.
 */
export async function runLoop(options: LoopOptions): Promise<RunResult> {
  const checked = await preflight(options);
  const overrule =
    checked.problems.length === 0 ? ["Mend that, or start anyway with `--force`."] : [];
  const refusals = [...checked.problems, ...(options.force ? [] : checked.objections)];
  if (refusals.length > 0) throw new PawlError([...refusals, ...overrule].join("\n"));

  const folder = runFolder(options.place, checked.config.branch);
  const unlock = tryLock(runLock(folder));
  if (unlock === undefined) {
    throw new PawlError(
      `Another run is at work on ${quote(checked.config.branch)}. Wait for it, or name another branch with \`--branch\`.`,
    );
  }
  try {
    const run = await openRun(options, checked, folder);
    run.emit({ type: "run-start", ...checked.outline, resumed: run.state.tick > 0 });
    const isApproved = takeApprovals(run);
    const guarded = await prepare(run).catch(async (error: unknown) => {
      const result = finish(run, await stopOf(run, error));
      if (result.reason === "error") throw error;
      return result;
    });
    if ("reason" in guarded) return guarded;
    return finish(
      run,
      await work(run, guarded, isApproved).catch((error: unknown) => stopOf(run, error)),
    );
  } finally {
    unlock();
    // A queue prunes the rest once, as that reads the folder of every run.
    pruneState(options.place, { run: options.todo === undefined ? undefined : folder });
  }
}

async function prepare(run: Run): Promise<GuardedWorkspace> {
  const { state, config } = run;
  await payForLostCall(run);
  await passOnFollowUps(run);
  for (const path of adoptApprovedSkills(run.place))
    run.emit({ type: "notice", text: `Wrote the approved skill ${path}.` });
  const breaches =
    state.tip === state.base ? [] : (await objectionsTo(run, state.tip)).filter(isBreach);
  if (breaches.length > 0) {
    const fix =
      "If you want that, commit it in your checkout too. Otherwise start afresh with `--branch`.";
    throw new PawlError(
      `${quote(state.branch)} already holds a protected change: ${describeFindings(run, breaches)}. ${fix}`,
    );
  }
  if (readPlan(run, state.base)?.total === 0) {
    throw new PawlError(
      `The plan ${quote(config.plan.file ?? "")} must be committed in this repository, with its boxes.`,
    );
  }
  for (const policy of run.policyCode) {
    if (changedPolicyFiles(run.place, policy).length === 0) continue;
    const text = `The source of the policy ${quote(policy.specifier)} has changed. Its pinned copy runs until you run \`pawl freeze\`.`;
    run.emit({ type: "notice", text });
  }
  warnOfHeldOut(run);
  await tryGateFirst(run);
  return openGuardedWorkspace(run);
}

/** @param isApproved Whether a person has just approved the work, which may be all that was missing. */
async function work(run: Run, guarded: GuardedWorkspace, isApproved: boolean): Promise<Stop> {
  const { state, options } = run;
  const left = await takeWork(
    run,
    guarded.workspace,
    `work left from tick ${state.tick} on ${state.branch}`,
  );
  // An item's earlier worker may have died between the proof and the ledger.
  const isTakenOver = options.todo !== undefined && state.tick === 0 && state.tip !== state.base;
  for (
    let last: TickFacts | undefined =
      isApproved || isTakenOver ? await recheck(run, left) : undefined;
    ;
  ) {
    // An unconfined agent could forge an approval, so there they count only when a person starts the run.
    if (run.level === "confined") takeApprovals(run);
    const stop = stopFor(state.tally, usageOf(run), limitsOf(run), last);
    if (stop !== undefined) return stop.reason === "done" ? conclude(run, stop) : stop;
    run.signal.throwIfAborted();
    const pause = await options.brake?.(state.id);
    if (pause !== undefined) return pause;

    const started = Date.now();
    state.tick += 1;
    run.emit({ type: "tick-start", iteration: state.tally.ticks + 1 });
    const counted = state.tally.ticks;
    try {
      last = await tick(run, guarded);
    } finally {
      // A tick that is cut short has been used all the same.
      state.tally = { ...state.tally, ticks: counted + 1 };
      run.emit({ type: "tick-end", durationMs: Date.now() - started });
    }
  }
}

async function conclude(run: Run, stop: Stop): Promise<Stop> {
  assertBranchIsOurs(run);
  const text = await learn(run).catch(
    (error: unknown) => `No skill was written: ${oneLine(run, messageOf(error))}`,
  );
  if (text !== undefined) run.emit({ type: "notice", text });
  return { ...stop, detail: [stop.detail, ...describeSealedElsewhere(run.place)].join(" ") };
}

async function stopOf(run: Run, error: unknown): Promise<Stop> {
  if (error instanceof Halt) return error;
  // Ctrl-C also ends a git that is running, and its failure is heard before the signal is.
  await setImmediate();
  await setImmediate();
  if (typeof run.signal.reason === "string")
    return { reason: "paused", detail: `It may not go on, as ${run.signal.reason}.` };
  if (run.signal.aborted) return { reason: "interrupted", detail: "The run was interrupted." };
  return { reason: "error", detail: oneLine(run, messageOf(error)) };
}

function finish(run: Run, { reason, detail }: Stop): RunResult {
  const { state, folder, checked, level } = run;
  try {
    savePendingWork(folder, state);
  } catch (error) {
    run.emit({
      type: "notice",
      text: `The last changes could not be read, and stay in ${state.workspace?.root} until the next run: ${oneLine(run, messageOf(error))}`,
    });
    state.workspace = undefined;
  }
  const saved = state.pending;
  if (reason === "safety_halt") {
    state.pending = undefined;
    state.feedback = [`The last step was thrown away. ${detail}`];
    removeFolder(`${folder}/oracle/gates/snapshots`);
  }
  removeWithStandIns(`${folder}/oracle/gates/rooms`);
  for (const name of ["baselines", "ids"]) removeFolder(`${folder}/oracle/gates/${name}`);
  state.ended = { reason, detail, at: new Date().toISOString() };
  const plan = readPlan(run, state.tip);
  save(run);

  const receipt = reason === "done" || reason === "unproved" ? checked?.receipt : undefined;
  const { id, branch, base, tip, costUsd, unmetered, overfit } = state;
  const result: RunResult = {
    ...{ reason, detail, id, branch, base, commit: tip, costUsd, unmetered, overfit, level, saved },
    // A start that only checks approved work takes no tick, and tells of those that did the work.
    iterations: run.options.keepBase ? state.tick : state.tally.ticks,
    durationMs: state.elapsedMs,
    reviewed: checked?.commit === tip && checked.review?.verdict === "approved",
    plan: plan && { open: plan.open, total: plan.total },
    receipt: receipt && {
      id: receipt.id,
      tree: receipt.tree,
      path: receiptPath(run.oracle, receipt.id),
      failToPass: withholdReceipt(receipt).failToPass,
    },
    refusal:
      checked?.receipt?.outcome === "not-done"
        ? receiptPath(run.oracle, checked.receipt.id)
        : undefined,
    requests: waitingRequests(run),
    words: state.words,
    amendments: approvedAmendments(run),
  };
  run.emit({ type: "run-end", ...result });
  return result;
}
