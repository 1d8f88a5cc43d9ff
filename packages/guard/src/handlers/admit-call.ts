import { type Facts, isChange, type ToolCall } from "@pawl/core";
import { filesOf, ownChanges } from "../facts/change.js";
import { callEdits } from "../facts/edits.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { updateWork } from "../records/work.js";

/** Notes a call that is let through, and tells whether Repair must look at what it does. */
export function admitCall(
  project: Project,
  session: string,
  call: ToolCall,
  facts: Facts,
): boolean {
  if (project.config.safety.max_files !== undefined) noteChanges(project, session, facts);
  const { effect, touches } = facts;
  if (effect.writes.some(({ tree }) => tree)) return true;
  const changes = touches.filter(isChange);
  // Even text that is spelt out on a command line is no sure thing: the command may not be reached.
  const readEdit = call.kind === "file" ? callEdits(project, effect.writes, changes) : undefined;
  return changes.some(
    ({ path }) => readEdit?.(path) === undefined && project.paths.reviewed.has(path),
  );
}

/** Adds a call to the session's change. A scratch file that goes again leaves it. */
function noteChanges(project: Project, session: string, facts: Facts): void {
  const changes = ownChanges(project, facts);
  const [written = [], deleted = []] = ["write", "delete"].map((access) =>
    filesOf(changes.filter((touch) => touch.access === access)),
  );
  if (written.length + deleted.length === 0) return;
  updateWork(project, session, (work) => {
    const known = new Set(work.files);
    const isNew = (path: string): boolean => !known.has(path) && !statOf(`${project.root}/${path}`);
    const created = new Set([...work.created, ...written.filter(isNew)]);
    const gone = new Set(deleted.filter((path) => created.has(path)));
    const kept = (paths: readonly string[]): string[] =>
      [...new Set(paths)].filter((path) => !gone.has(path));
    return { files: kept([...known, ...written, ...deleted]), created: kept([...created]) };
  });
}
