import { messageOf } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { isLocked, namesIn } from "@pawl/state";
import { resetFollowUpFolder } from "../hooks/follow-up-folder.js";
import type { FollowUp } from "./options.js";
import { type GuardedWorkspace, oneLine, type Run, save } from "./run.js";
import { followUpsOf, readState, runLock } from "./state.js";

/** Lets the next call read the run's items and add to them. With no ledger, `pawl todo` refuses. */
export async function lendItems(run: Run, { workspace }: GuardedWorkspace): Promise<void> {
  const { id, todo, followUps = [] } = run.state;
  // While some are not in the ledger, their count there is too low to hold the agent to.
  const lending =
    followUps.length === 0 ? run.options.followUps?.lend({ run: id, todo }) : undefined;
  resetFollowUpFolder(workspace.root, await lending?.catch(() => undefined));
}

/** Passes on the items that the agent has added. They stay in the run's state until that works. */
export async function passOnFollowUps(run: Run): Promise<void> {
  const { state, options } = run;
  const followUps = followUpsOf(state);
  if (followUps.length === 0 || options.followUps === undefined) return;
  state.followUps = followUps;
  save(run);
  if (state.workspace !== undefined) resetFollowUpFolder(state.workspace.root);
  try {
    for (const text of await options.followUps.record(followUps))
      run.emit({ type: "notice", text });
    state.followUps = undefined;
    save(run);
  } catch (error) {
    const text = `The agent's follow-up items are kept until the ledger answers: ${oneLine(run, messageOf(error))}`;
    run.emit({ type: "notice", text });
  }
}

/** Those of runs that were killed, or that ended while the ledger was down. */
export function listLeftFollowUps({ repoDir }: Place): FollowUp[] {
  return namesIn(`${repoDir}/runs`).flatMap((name) => {
    const folder = `${repoDir}/runs/${name}`;
    try {
      const state = readState(folder);
      const left = state === undefined ? [] : followUpsOf(state);
      return left.length > 0 && isLocked(runLock(folder)) ? [] : left;
    } catch {
      // A run is just taking them, or its state is damaged, which `pawl status` reports.
      return [];
    }
  });
}
