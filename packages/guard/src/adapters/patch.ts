import { normalize } from "node:path";
import type { Replacement, Target } from "@pawl/core";

/** What a patch does to files. A move reads and deletes one, and writes another. */
export interface PatchedFiles {
  readonly writes: readonly Target[];
  readonly deletes: readonly Target[];
  readonly reads: readonly Target[];
}

/** The part of a patch that concerns one file. */
interface Section {
  readonly action: string;
  readonly path: string;
  readonly lines: string[];
  movedTo?: string;
}

// Codex trims a line before it looks for a header, and counts U+0085 as space.
const HEADER = /^[\s\u0085]*\*\*\* (Add File|Delete File|Update File|Move to): (.+)$/s;

/**
 * Reads a patch in the format of Codex's `apply_patch`, or gives `undefined` if it names no file.
 * It does not validate: whatever Codex could take for a header counts as one.
 */
export function readPatch(patch: string): PatchedFiles | undefined {
  const sections = sectionsOf(patch);
  if (sections.length === 0) return undefined;
  const moved = sections.filter(({ movedTo }) => movedTo !== undefined);
  const deleted = sections.filter(({ action }) => action === "Delete File");
  return {
    writes: sections.filter(({ action }) => action !== "Delete File").map(written),
    deletes: [...deleted, ...moved].map(({ path, movedTo }) =>
      movedTo === undefined ? { path } : { path, fate: "moved" },
    ),
    reads: moved.map(({ path }) => ({ path })),
  };
}

function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, action, name = ""] = HEADER.exec(line) ?? [];
    const last = sections.at(-1);
    if (action === undefined) last?.lines.push(line);
    else if (action === "Move to" && last?.action === "Update File" && !last.movedTo) {
      last.movedTo = pathOf(name);
    } else sections.push({ action, path: pathOf(name), lines: [] });
  }
  return sections;
}

/** Codex takes `..` out of a path without following links. */
function pathOf(name: string): string {
  let end = name.length;
  while (/[\s\u0085]/.test(name.charAt(end - 1))) end -= 1;
  return normalize(name.slice(0, end));
}

function written({ action, path, lines, movedTo }: Section): Target {
  const text = marked(lines, "+");
  if (action === "Add File") return { path, text, placement: "whole" };
  if (movedTo !== undefined) return { path: movedTo, text };
  const replacements = replacementsOf(lines);
  // With no line to look for, Codex alone knows where a hunk goes.
  return replacements.every(({ old }) => old !== "")
    ? { path, text, replacements }
    : { path, text };
}

function replacementsOf(lines: readonly string[]): Replacement[] {
  const hunks: string[][] = [[]];
  for (const line of lines) {
    if (line.startsWith("*** End Patch")) break;
    if (line.startsWith("@@")) hunks.push([]);
    else hunks.at(-1)?.push(line === "" ? " " : line);
  }
  return hunks
    .map((hunk) => ({ old: marked(hunk, " -"), new: marked(hunk, " +") }))
    .filter((replacement) => replacement.old !== replacement.new);
}

/** The text of the lines that start with one of the marks. */
function marked(lines: readonly string[], marks: string): string {
  return lines
    .filter((line) => line !== "" && marks.includes(line.charAt(0)))
    .map((line) => `${line.slice(1)}\n`)
    .join("");
}
