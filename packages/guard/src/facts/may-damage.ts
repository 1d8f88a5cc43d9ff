import { type Effect, pathWithin, type Target, type Touch } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";

/** A quick look for what most calls lack: something that could destroy work, or a file outside. */
export function mayDamage(
  { root }: Project,
  { writes, deletes, operations }: Effect,
  touches: readonly Touch[],
): boolean {
  const isThere = (path: string): boolean => path.includes("*") || statOf(path) !== undefined;
  return (
    deletes.some(({ path }) => isThere(path)) ||
    writes.some(
      ({ path, fate, replacedBy }) => (fate === "discarded" || replacedBy) && isThere(path),
    ) ||
    writes.some(keepsNothing) ||
    touches.some(
      ({ access, path }) => access === "write" && path.startsWith("/") && isThere(path),
    ) ||
    writes.some(({ path, tree }) => tree && pathWithin(root, path) === undefined) ||
    operations.some(
      (each) =>
        each.type === "discard" ||
        each.type === "delete-if-empty" ||
        (each.type === "push" && each.deletes),
    )
  );
}

// A larger file is data, and no text on a command line is an edit of it.
const MAX_COMPARED_BYTES = 1024 * 1024;

/** Whether a file's new text has none of its lines, and is no longer, as it is when a stub is filled in. */
export function keepsNothing({ path, text, placement }: Target): boolean {
  const stats = placement === "whole" ? statOf(path) : undefined;
  if (text === undefined || !stats?.isFile()) return false;
  if (stats.size > MAX_COMPARED_BYTES) return true;
  const linesOf = (all: string): string[] =>
    all
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  const [old, fresh] = [linesOf(readTextIfAny(path) ?? ""), linesOf(text)];
  const kept = new Set(fresh);
  return old.length > 0 && fresh.length <= old.length && !old.some((line) => kept.has(line));
}
