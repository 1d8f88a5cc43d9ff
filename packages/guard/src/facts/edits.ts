import { readFileSync } from "node:fs";
import {
  type Edit,
  once,
  type ReadEdit,
  type Replacement,
  type Target,
  type Touch,
} from "@pawl/core";
import { encodeNames } from "@pawl/state";
import { nameIn, realPath, statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";

/** The most of one file whose content the hooks judge. */
export const MAX_JUDGED_BYTES: number = 8 * 1024 * 1024;

/** Gives each file's text now and as a call would leave it, where the call spells that out. */
export function callEdits(
  project: Project,
  writes: readonly Target[],
  changes: readonly Touch[],
): ReadEdit {
  const edits = new Map<string, Edit | undefined>();
  const targets = once(() => byFile(project, writes));
  // What is deleted may be on its way to one of these, so it can only be judged afterwards.
  const mayMove = once(() =>
    [...targets()].some(([name, list]) =>
      list.some(
        ({ text, tree }) =>
          text === undefined && (tree ? !name.startsWith("/") : project.paths.reviewed.has(name)),
      ),
    ),
  );

  const work = (path: string): Edit | undefined => {
    const stats = statOf(`${project.root}/${path}`);
    if (stats && (!stats.isFile() || stats.size > MAX_JUDGED_BYTES)) return undefined;
    const before = stats && readFileSync(encodeNames(`${project.root}/${path}`), "utf8");
    const own = changes.filter((touch) => touch.path === path);
    if (own.every(({ access }) => access === "delete")) return mayMove() ? undefined : { before };
    const after = targets()
      .get(path)
      ?.reduce(afterWrite, before ?? "");
    return after === undefined ? undefined : { before, after };
  };
  return (path) => {
    if (!edits.has(path)) edits.set(path, work(path));
    return edits.get(path);
  };
}

function byFile(project: Project, writes: readonly Target[]): Map<string, Target[]> {
  const targets = new Map<string, Target[]>();
  for (const target of writes) {
    const name = nameIn(project, realPath(target.path));
    if (!targets.get(name)?.push(target)) targets.set(name, [target]);
  }
  return targets;
}

function afterWrite(
  current: string | undefined,
  { text, placement, replacements }: Target,
): string | undefined {
  if (replacements !== undefined) return replacements.reduce(afterReplacement, current);
  if (text === undefined || placement === undefined) return undefined;
  if (placement === "whole") return text;
  return current === undefined ? undefined : current + text;
}

/** Clients match loosely, as on curly quotes. What does not match here is unknown, not unchanged. */
function afterReplacement(current: string | undefined, edit: Replacement): string | undefined {
  if (edit.old === "") return current === "" ? edit.new : undefined;
  const [text, old] = [current, edit.old].map((each) => each?.replaceAll("\r\n", "\n"));
  const parts = text?.split(old ?? "") ?? [];
  const isPlaced = parts.length === 2 || (parts.length > 2 && edit.all);
  return isPlaced ? parts.join(edit.new) : undefined;
}
