import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { removeFolder } from "@pawl/sandbox";
import { writeAtomically } from "@pawl/state";
import { openBareRepository } from "../workspace/bare-repository.js";
import { readWork } from "../workspace/read-work.js";
import { patchBetween } from "../workspace/trees.js";
import { type RunState, writeState } from "./state.js";

/**
 * Saves what the workspace holds beyond the branch as the run's pending patch, then removes the
 * workspace. After a kill, the next start does this.
 */
export function savePendingWork(folder: string, state: RunState): void {
  const { workspace } = state;
  if (workspace === undefined) return;
  if (existsSync(workspace.root)) {
    // The record that the agent could reach is made afresh, and the disk is read against that.
    removeFolder(workspace.dir);
    openBareRepository(workspace.repo, workspace.dir);
    const patch = patchBetween(workspace, state.tip, readWork(workspace, { afresh: true }));
    state.pending =
      patch.length === 0
        ? undefined
        : `${folder}/saved/${state.id}-tick-${state.tick}-${Date.now()}.patch`;
    if (state.pending !== undefined) writeAtomically(state.pending, patch);
  }
  state.workspace = undefined;
  writeState(folder, state);
  removeFolder(dirname(dirname(workspace.root)));
}
