import { folderName } from "../../path-names.js";
import { hasGlob } from "../../pattern.js";
import type { ProgramUse } from "../../spec/call.js";
import { linesOf } from "../../stream.js";
import { ANY_BELOW } from "../../unknown.js";
import { fromRoot } from "./repository.js";

export interface Selection {
  readonly revisions: readonly string[];
  readonly paths: readonly string[];
}

/** Tells revisions from paths as git does: by `--`, or else by what exists. */
export function selectionOf(call: ProgramUse, skipped = 0): Selection {
  const { operands } = call;
  const firstPath = operands.findIndex((word, at) => at >= skipped && looksLikePath(call, word));
  const split = call.parsed.dashesAt ?? (firstPath === -1 ? operands.length : firstPath);
  return {
    revisions: operands.slice(skipped, split),
    paths: [...operands.slice(Math.max(split, skipped)), ...pathsFromFile(call)],
  };
}

export function pathsFromFile(call: ProgramUse): string[] {
  const file = call.value("--pathspec-from-file");
  return file === undefined
    ? []
    : linesOf(call.text(file), call.has("--pathspec-file-nul") ? "\0" : "\n");
}

function looksLikePath(call: ProgramUse, word: string): boolean {
  if (word.startsWith(":") && /^:[/(!^]/.test(word)) return true;
  if (/.\.\.[^/]|[:~^]|@\{/.test(word)) return false;
  if (call.kind(word, false) !== undefined || hasGlob(word) || word.includes(ANY_BELOW))
    return true;
  return /^\.\.?(?:\/|$)|\/$|[^\d.]\.[a-z]\w*$/.test(word);
}

/** A pathspec as a word that names files, or `undefined` for one that excludes. */
function pathspecWord(call: ProgramUse, pathspec: string): string | undefined {
  const [, magic = "", rest = pathspec] = /^:(\([^)]*\)|[/!^]*):?(.*)$/s.exec(pathspec) ?? [];
  if (/exclude|[!^]/.test(magic)) return undefined;
  const word = /top|\//.test(magic) ? fromRoot(call, rest) : rest;
  if (!hasGlob(word) || call.kind(word, false) !== undefined) return word;
  // In a pathspec `*` also matches a slash.
  const folder = folderName(`${word.slice(0, word.search(/[*?[]/))}x`);
  return `${folder}/${ANY_BELOW}${word.slice(word.lastIndexOf("/") + 1) || "*"}`;
}

export function pathspecWords(call: ProgramUse, pathspecs: readonly string[]): string[] {
  return pathspecs.flatMap((pathspec) => pathspecWord(call, pathspec) ?? []);
}

/** Whether a pathspec only says "everything here", as leaving it out would. */
export function isEverything(pathspec: string): boolean {
  return /^(?:\.\/?|:\/\.?|\*)$/.test(pathspec);
}
