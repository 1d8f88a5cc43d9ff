import { type Effect, pathWithin, type Touch } from "@pawl/core";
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
    writes.some(({ path, fate, text }) => (fate === "discarded" || text === "") && isThere(path)) ||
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
