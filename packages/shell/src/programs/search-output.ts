import type { TreeFilter } from "@pawl/core";
import { combined } from "../bash/conditions.js";
import { joinPath } from "../path-names.js";
import { escapeRegex, type Matcher, regexMatcher } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import { fromLines, linesOf } from "../stream.js";
import { visits } from "../tree-filter.js";
import { isKnown, UNKNOWN, UNKNOWN_TOKEN } from "../unknown.js";
import type { Status } from "../walk.js";
import { listTree } from "./tree.js";

/** Works out the matching lines or files, should they feed another command. */
export function printMatches(
  call: ProgramUse,
  words: readonly string[],
  filterFor: (word: string) => TreeFilter | undefined,
  toSource: (pattern: string) => string,
): void {
  if (call.has("-c") && words.length === 0) call.output = `${UNKNOWN_TOKEN}\n`;
  if (!call.has("-f", "-z", "--files", "--files-without-match"))
    call.guesses(() => findsAny(call, words, filterFor, patternOf(call, toSource).matches));
  const names = call.has("-l", "--files-without-match", "--files");
  if (call.has("-c", "-f", "-q", "-z", "-o", "-A", "-B", "-C", "--replace")) return;
  call.prints(() => {
    const { matches } = patternOf(call, toSource);
    const files =
      words.length === 0 ? ["-"] : words.flatMap((word) => filesIn(call, word, filterFor(word)));
    const showsNames =
      !call.has("--no-filename") &&
      (call.has("-H") || words.length > 1 || files[0] !== (words[0] ?? "-"));
    if (!names) return files.map((file) => matchingLines(call, file, matches, showsNames)).join("");
    return fromLines(
      files.flatMap((file) => nameIfMatching(call, file, matches)),
      call.has("--null") ? "\0" : "\n",
    );
  });
}

function findsAny(
  call: ProgramUse,
  words: readonly string[],
  filterFor: (word: string) => TreeFilter | undefined,
  matches: Matcher,
): Status {
  // A program that is not understood may have rewritten the file. A loop is decided all the same,
  // since taking each pass to match would list every file.
  if (!call.walk.knowsFiles && call.walk.looping === 0) return undefined;
  // Without `-q`, a search of many files is there to be read, and seldom to be tested.
  const isOneFile = words.length === 1 && call.kind(words[0] ?? "") === "file";
  if (!call.has("-q") && !isOneFile && words.length > 0) return undefined;
  const files =
    words.length === 0 ? ["-"] : words.flatMap((word) => filesIn(call, word, filterFor(word)));
  let status: Status = false;
  for (const file of files) {
    const isMissing = call.isMissing(file);
    call.walk.failsWithOne &&= !isMissing;
    const text = isMissing ? "" : call.text(file);
    const results = isKnown(text) ? linesOf(text).map(matches) : [undefined];
    status = combined([status, combined(results, true)], true);
    if (status) break;
  }
  return status;
}

/** What a search looks for. A pattern that is not known has no `source`. */
export interface Pattern {
  readonly source?: string;
  readonly flags: string;
  /** Whether a line is picked, which `-v` turns round. */
  readonly matches: Matcher;
}

export function patternOf(call: ProgramUse, toSource: (pattern: string) => string): Pattern {
  const patterns = call.has("-e") ? call.values("-e") : call.operands.slice(0, 1);
  if (!patterns.every(isKnown)) return { flags: "", matches: () => undefined };
  const source = patterns
    .flatMap((pattern) => pattern.split("\n"))
    .map(call.has("-F") || call.name === "fgrep" ? escapeRegex : toSource)
    .join("|");
  const whole = call.has("-x")
    ? `^(?:${source})$`
    : call.has("-w")
      ? `(?<!\\w)(?:${source})(?!\\w)`
      : source;
  const flags = call.has("-i") || (call.has("-S") && !/[A-Z]/.test(source)) ? "i" : "";
  const finds = regexMatcher(whole, flags);
  const inverted = call.has("-v");
  const matches: Matcher = (line) => {
    const found = finds(line);
    return found === undefined ? undefined : found !== inverted;
  };
  return { source: whole, flags, matches };
}

function matchingLines(
  call: ProgramUse,
  file: string,
  matches: Matcher,
  showsName: boolean,
): string {
  const text = call.text(file);
  if (!isKnown(text)) return `${UNKNOWN}\n`;
  const shown = linesOf(text).flatMap((line, at) => {
    const matched = matches(line);
    if (!matched) return matched === undefined ? [UNKNOWN] : [];
    return [`${showsName ? `${file}:` : ""}${call.has("-n") ? `${at + 1}:` : ""}${line}`];
  });
  return fromLines(shown);
}

function nameIfMatching(call: ProgramUse, file: string, matches: Matcher): string[] {
  if (call.has("--files") || !isKnown(file)) return [file];
  const text = call.text(file);
  const results = text === UNKNOWN ? [undefined] : linesOf(text).map(matches);
  if (!results.includes(true) && results.includes(undefined)) return [UNKNOWN];
  return results.includes(true) === call.has("--files-without-match") ? [] : [file];
}

function filesIn(call: ProgramUse, word: string, filter: TreeFilter | undefined): string[] {
  if (call.kind(word || ".") === "file") return [word];
  if (filter === undefined) return call.kind(word) === "folder" ? [] : [word];
  const isVisited = visits(filter);
  const entries = listTree(call, word || ".", (entry) => entry.name !== ".git" && isVisited(entry));
  const files = entries?.filter(({ kind }) => kind === "file").map(({ path }) => path);
  return (files ?? [UNKNOWN]).map((path) => joinPath(word, path));
}
