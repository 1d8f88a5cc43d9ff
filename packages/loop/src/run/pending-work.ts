import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { PawlError } from "@pawl/core";
import { foldersOf, treeFileAt } from "@pawl/git";
import { addFiles, removeFolder } from "@pawl/sandbox";
import {
  readStored,
  type StoredFormat,
  statIfAny,
  writeAtomically,
  writeStored,
} from "@pawl/state";
import { quote } from "@pawl/text";
import { bareGit, openBareRepository } from "../workspace/bare-repository.js";
import { type Patch, patchBetween } from "../workspace/patch.js";
import { readWork } from "../workspace/read-work.js";
import type { Workspace } from "../workspace/workspace.js";
import { followUpsOf, type RunState, writeState } from "./state.js";

const LARGE_FILES: StoredFormat<Record<"deleted" | "written", readonly string[]>> = {
  version: 1,
  isValid: ({ deleted, written }) => Array.isArray(deleted) && Array.isArray(written),
  fix: "The files themselves are in the folder beside it.",
};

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
    const work = patchBetween(workspace, state.tip, readWork(workspace, { afresh: true }));
    state.pending =
      work.patch.length + work.tooLarge.length === 0
        ? undefined
        : `${folder}/saved/${state.id}-tick-${state.tick}-${Date.now()}.patch`;
    if (state.pending !== undefined) writePending(state.pending, work);
  }
  state.followUps = followUpsOf(state);
  state.workspace = undefined;
  writeState(folder, state);
  removeFolder(dirname(dirname(workspace.root)));
}

/** Puts saved work into a workspace that no agent has had. */
export function applyPendingWork(workspace: Workspace, file: string): void {
  if (statSync(file).size > 0)
    bareGit(workspace, ["apply", "--whitespace=nowarn"], { inputFile: file });
  const { deleted = [], written = [] } = readStored(`${file}.large.json`, LARGE_FILES) ?? {};
  const [folder, { root }] = [`${file}.large`, workspace];
  // The branch may have come to hold a link, which must not be written through.
  const link = [...foldersOf([...deleted, ...written])].find((path) =>
    statIfAny(`${root}/${path}`)?.isSymbolicLink(),
  );
  if (link !== undefined) throw new PawlError(`${quote(link)} has become a link.`);
  for (const path of deleted) removeFolder(`${root}/${path}`);
  addFiles(root, new Map(written.map((path) => [path, treeFileAt(`${folder}/${path}`)])));
}

/** The files that no patch can hold lie in a folder beside it. */
function writePending(file: string, { patch, tooLarge }: Patch): void {
  writeAtomically(file, patch);
  if (tooLarge.length === 0) return;
  const files = new Map(tooLarge.flatMap(({ path, after }) => (after ? [[path, after]] : [])));
  mkdirSync(`${file}.large`, { recursive: true });
  addFiles(`${file}.large`, files);
  const deleted = tooLarge.map(({ path }) => path).filter((path) => !files.has(path));
  writeStored(`${file}.large.json`, LARGE_FILES, { deleted, written: [...files.keys()] });
}
