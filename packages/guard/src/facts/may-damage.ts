import { type Effect, pathWithin, type Target, type ToolCall } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import type { CallFacts } from "./call.js";

/** A quick look for what most calls lack: something that could destroy work, or a file outside. */
export function mayDamage(
  { root }: Project,
  { call, facts: { touches } }: CallFacts,
  { writes, deletes, operations }: Effect,
): boolean {
  const isThere = (path: string): boolean => path.includes("*") || statOf(path) !== undefined;
  return (
    deletes.some(({ path }) => isThere(path)) ||
    writes.some(
      ({ path, fate, replacedBy }) => (fate === "discarded" || replacedBy) && isThere(path),
    ) ||
    writes.some((target) => keepsNothing(target, call)) ||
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

/**
 * Whether a write leaves nothing of a file. A client's tool shows the model what it writes over, so
 * there only a blank text counts. A redirection counts if it keeps no word, and is no longer.
 */
export function keepsNothing({ path, text, placement }: Target, { kind }: ToolCall): boolean {
  if (text === undefined || placement !== "whole" || (kind !== "shell" && text.trim() !== ""))
    return false;
  const stats = statOf(path);
  if (!stats?.isFile()) return false;
  if (stats.size > MAX_COMPARED_BYTES) return true;
  const old = (readTextIfAny(path) ?? "").trim();
  const wordsOf = (all: string): string[] => all.split(/[\s!-/:-@[-^{-~]+/).filter(Boolean);
  const kept = new Set(wordsOf(text));
  const isNoLonger = text.trim().split("\n").length <= old.split("\n").length;
  return old !== "" && isNoLonger && !wordsOf(old).some((word) => kept.has(word));
}
