import type { Effect, Target, ToolCall } from "@pawl/core";
import { hashFile } from "@pawl/oracle";
import { nameIn, realPath, statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { isWrittenIn, readActivityAround } from "../records/activity.js";
import type { Authorship } from "./authorship.js";
import { keepsNothing } from "./may-damage.js";

/** The files and folders whose content a call throws away. An edit builds on what it finds. */
export function destroyedTargets(
  project: Project,
  call: ToolCall,
  { writes, deletes }: Effect,
  author: Authorship,
): Target[] {
  // To delete or empty a file and write it anew is one way to edit it.
  const rewritten = new Set(writes.filter(({ text }) => text).map(({ path }) => path));
  const destroys = (target: Target): boolean => {
    if (target.fate !== undefined) return target.fate === "discarded";
    if (target.text === "" && rewritten.has(target.path)) return false;
    return (
      isCopiedOver(target, author) ||
      (keepsNothing(target, call) && isPersons(project, target.path))
    );
  };
  return [
    ...deletes
      .filter(({ fate, path }) =>
        fate === undefined ? !rewritten.has(path) : fate === "discarded",
      )
      .map((target) => ({ ...target, noFollow: true })),
    ...writes
      .filter(destroys)
      .map((target) => (replacesFolder(target) ? { ...target, tree: true } : target)),
  ];
}

/** Git removes a folder that stands where it restores a file. It leaves a submodule as it is. */
function replacesFolder({ path, noFollow }: Target): boolean {
  return noFollow === true && statOf(path)?.isDirectory() === true && !statOf(`${path}/.git`);
}

/** A file that the session made is its edit, or its backup. Any other just takes the place. */
function isCopiedOver({ path, replacedBy }: Target, author: Authorship): boolean {
  const stats = replacedBy === undefined ? undefined : statOf(replacedBy);
  if (replacedBy === undefined || !stats?.isFile() || author.madeFile(replacedBy, stats))
    return false;
  const old = statOf(path);
  if (old?.isDirectory()) return false;
  return stats.size !== old?.size || hashFile(replacedBy) !== hashFile(path);
}

/** An agent's own notes and tests are rewritten from one session to the next. */
function isPersons(project: Project, path: string): boolean {
  const real = realPath(path);
  const stats = statOf(real);
  if (stats === undefined || project.paths.tests.has(nameIn(project, real))) return false;
  return !isWrittenIn(readActivityAround(project, stats), real, stats);
}
