import { PawlError, pathWithin } from "@pawl/core";
import {
  captureFile,
  type FileChange,
  type FileState,
  hashFile,
  isSameFile,
  listSetAside,
  locate,
  readSetAside,
  restoreFiles,
  type SetAside,
} from "@pawl/oracle";
import { realPath } from "../project/disk.js";
import type { Place } from "../project/place.js";
import type { Project } from "../project/project.js";
import { listStates } from "../project/states.js";
import { pickById } from "../records/requests.js";
import { readBaseline, resetBaseline } from "./baseline.js";
import { takeIntoFreeze } from "./repair.js";

/** What `bringBack` did. */
export interface BroughtBack {
  /** The record, with just the changes that were brought back. */
  readonly restored: SetAside;
  /** What stood in those places until now, unless it was the original that Repair put back. */
  readonly displaced?: SetAside;
}

/**
 * Returns changes that Repair set aside, or uncommitted work that was saved. For the former this is
 * a person's consent, so the freeze follows.
 *
 * @param only The files and folders to bring back, as absolute paths. The default is all.
 */
export function bringBack(
  project: Project,
  idPrefix: string,
  only: readonly string[] = [],
): BroughtBack {
  const ids = listSetAside(project).map((id) => ({ id }));
  if (!ids.some(({ id }) => id.startsWith(idPrefix))) refuseIfElsewhere(project, idPrefix);
  const { id } = pickById(ids, idPrefix, "change that was set aside");
  const saved = readSetAside(project, id);
  if (saved === undefined) throw new PawlError(`Nothing was saved under ${id}.`);
  const { unreviewed } = saved;

  return project.state.locked(() => {
    const chosen = choose(project, saved, only);
    const changes = unreviewed
      ? chosen.filter((change) => !isOnDisk(project, change.path, change.after))
      : chosen;
    const restored = { ...saved, changes };
    if (changes.length === 0) return { restored };
    const wasEdited = changes.some(({ path, before }) => !isOnDisk(project, path, before));
    const reversed = changes.map(({ path, after }) => ({ path, before: after }));
    const displaced = restoreFiles(project, reversed, { unreviewed });
    if (!unreviewed) takeIntoFreeze(project, changes);
    // A call may be open, and must not take this for its own doing.
    resetBaseline(project, readBaseline(project)?.snapshot.files);
    project.journal.append({
      type: "restore",
      setAside: id,
      displaced: displaced.id,
      folder: displaced.folder,
    });
    return wasEdited ? { restored, displaced } : { restored };
  });
}

/** The report shows the ids of all worktrees, and each keeps its own changes. */
function refuseIfElsewhere(place: Place, idPrefix: string): void {
  const holder = listStates(place.host.env).find(
    ({ kind, repoDir, dir }) =>
      kind === "worktree" &&
      repoDir === place.repoDir &&
      listSetAside({ ...place, dir }).some((id) => id.startsWith(idPrefix)),
  );
  if (holder === undefined) return;
  const next =
    holder.presence === "present"
      ? "Run this there."
      : `That is not there now. \`pawl state adopt ${holder.name}\` brings its changes to this one.`;
  throw new PawlError(
    `That change was set aside in the worktree ${holder.path ?? holder.name}. ${next}`,
  );
}

/** Whether a file is in this state now. */
export function isOnDisk({ root }: Place, path: string, state: FileState | undefined): boolean {
  return isSameFile(state, captureFile(locate(root, path), { addFile: hashFile }));
}

function choose(
  { root }: Place,
  { id, changes }: SetAside,
  only: readonly string[],
): readonly FileChange[] {
  const isIn = (folder: string, { path }: FileChange): boolean =>
    pathWithin(realPath(folder, false), locate(root, path)) !== undefined;
  const missing = only.find((folder) => !changes.some((change) => isIn(folder, change)));
  if (missing !== undefined) {
    throw new PawlError(`${id} holds nothing at ${missing}. \`pawl restore\` lists what it holds.`);
  }
  return only.length === 0
    ? changes
    : changes.filter((change) => only.some((folder) => isIn(folder, change)));
}
