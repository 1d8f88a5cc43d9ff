import { PawlError } from "@pawl/core";
import {
  captureFile,
  isSameFile,
  listSetAside,
  readSetAside,
  restoreFiles,
  type SetAside,
} from "@pawl/oracle";
import type { Project } from "../project/project.js";
import { pickById } from "../records/requests.js";
import { readBaseline, resetBaseline } from "./baseline.js";
import { takeIntoFreeze } from "./repair.js";

/** What `bringBack` did. */
export interface BroughtBack {
  readonly restored: SetAside;
  /** What stood in those places until now, unless it was the original that Repair put back. */
  readonly displaced?: SetAside;
}

/** Returns changes that Repair set aside. This is a person's consent, so the freeze follows. */
export function bringBack(project: Project, idPrefix: string): BroughtBack {
  const ids = listSetAside(project).map((id) => ({ id }));
  const { id } = pickById(ids, idPrefix, "change that was set aside");
  const restored = readSetAside(project, id);
  if (restored === undefined) throw new PawlError(`Nothing was saved under ${id}.`);

  return project.state.locked(() => {
    const wasEdited = restored.changes.some(({ path, before }) => {
      const file = path.startsWith("/") ? path : `${project.root}/${path}`;
      return !isSameFile(before, captureFile(file, project.store));
    });
    const reversed = restored.changes.map(({ path, after }) => ({ path, before: after }));
    const displaced = restoreFiles(project, reversed);
    takeIntoFreeze(project, restored.changes);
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
