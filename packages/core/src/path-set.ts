import micromatch from "micromatch";
import { foldPath } from "./paths.js";

/** The files that a list of patterns names. */
export interface PathSet {
  /** Whether the path is in the set. A folder, written with a final `/`, is in if all of it is. */
  has(path: string): boolean;
  /** The literal starts of the patterns, such as `tests`. A pattern that starts with `*` has none. */
  readonly bases: readonly string[];
}

/**
 * Compiles patterns that are relative to the repository's root. Each is a file, a folder or a glob,
 * and covers all that is below what it matches. One that starts with `!` is an exception, wherever
 * it stands in the list. An absolute pattern matches absolute paths, and only it does.
 *
 * @example pathSet(["tests/", "!tests/tmp"]).has("tests/a.ts") // true
 */
export function pathSet(patterns: readonly string[], { ignoreCase = false } = {}): PathSet {
  const included = patterns.filter((pattern) => !pattern.startsWith("!")).map(tidy);
  const excepted = patterns.filter((pattern) => pattern.startsWith("!"));
  const includes = included.map((pattern) => matcher(foldPath(pattern, ignoreCase)));
  const excepts = excepted.map((pattern) => matcher(foldPath(tidy(pattern.slice(1)), ignoreCase)));
  let bases: readonly string[] | undefined;
  return {
    get bases(): readonly string[] {
      bases ??= included.map(baseOf).filter((base) => base !== "");
      return bases;
    },
    has(path: string): boolean {
      const folded = foldPath(path, ignoreCase);
      return includes.some((test) => test(folded)) && !excepts.some((test) => test(folded));
    },
  };
}

/** Makes a pattern that matches this path alone, whatever characters its name holds. */
export function escapePattern(path: string): string {
  return path.replace(/[\\*?[\]{}()!]/g, "\\$&");
}

const GLOB = /[*?[{(\\]/;

function tidy(pattern: string): string {
  if (pattern.startsWith("./")) return tidy(pattern.slice(2));
  if (pattern.endsWith("/")) return tidy(pattern.slice(0, -1));
  return pattern === "" || pattern === "." ? "**" : pattern;
}

function baseOf(pattern: string): string {
  const parts = pattern.split("/");
  const firstGlob = parts.findIndex((part) => GLOB.test(part));
  return firstGlob === -1 ? pattern : parts.slice(0, firstGlob).join("/");
}

function matcher(pattern: string): (path: string) => boolean {
  // Read as plain text first, so that a folder named `[id]` or `(app)` needs no escaping.
  const literally = (path: string): boolean => path === pattern || path.startsWith(`${pattern}/`);
  if (!GLOB.test(pattern)) return literally;

  // Compiling a glob costs more than the rest of a verdict, so it waits for a path that could match.
  const required = requiredFragments(pattern);
  let regex: RegExp | undefined;
  return (path: string): boolean => {
    if (path.startsWith("/") !== pattern.startsWith("/")) return false;
    if (!required.some((all) => all.every((fragment) => path.includes(fragment))))
      return literally(path);
    regex ??= compile(pattern);
    return literally(path) || matchesOrIsBelow(regex, path);
  };
}

function compile(pattern: string): RegExp {
  // `auth/**` names what is in the folder, not a file called `auth`. Names may hold newlines.
  const glob = pattern.replace(/\/\*\*$/, "/*");
  return new RegExp(micromatch.makeRe(glob, { dot: true, nonegate: true }).source, "s");
}

function matchesOrIsBelow(regex: RegExp, path: string): boolean {
  // A folder is asked about through a file in it whose name no pattern can single out.
  const file = path.endsWith("/") ? `${path}\u0001` : path;
  for (let end = file.length; end > 0; end = file.lastIndexOf("/", end - 1)) {
    if (regex.test(file.slice(0, end))) return true;
  }
  return false;
}

// The plain start of a glob, with a first `{a,b}`, since `*.{pem,key}` alone asks for no more than a dot.
const PLAIN_START = /^([\w./*-]*)(?:\{([\w.]+,[\w.,]+)\}([\w./*-]*))?/;

/** Lists of plain text. Every match holds all of at least one list. */
function requiredFragments(pattern: string): string[][] {
  const found = PLAIN_START.exec(pattern) ?? [];
  const start = found[1] ?? "";
  const list = found[2];
  const spellings =
    list === undefined || list.includes("..")
      ? [start]
      : list.split(",").map((choice) => start + choice + found[3]);
  return spellings.map((each) => each.replaceAll("*", "/").split("/").filter(Boolean));
}
