import type { FindNode, Primary } from "../formats/find-expression.js";
import { baseName, joinPath } from "../path-names.js";
import { globMatcher, type Matcher, posixSource, regexMatcher } from "../pattern.js";
import type { FileKind } from "../reader.js";
import type { ProgramUse } from "../spec/call.js";
import { ANY_BELOW, isKnown, UNKNOWN } from "../unknown.js";
import type { Status } from "../walk.js";

export interface FindQuery {
  readonly roots: readonly string[];
  readonly expression: FindNode;
  readonly primaries: readonly Primary[];
  readonly followsLinks: boolean;
  readonly extendedRegex: boolean;
}

/** The paths that reach each action. */
export type Matches = Map<Primary, string[]>;

export const ACTION = /^-(?:f?print[0f]?|f?ls|delete|exec(?:dir)?|ok(?:dir)?)$/;
const SETTING =
  /^-(?:m(?:ax|in)depth|depth|d|xdev|mount|follow|daystart|noleaf|regextype|true|quit)$/;
const KINDS: Readonly<Record<FileKind, string>> = { file: "f", folder: "d", link: "l", other: "p" };
const SIZE_UNITS: Readonly<Record<string, number>> = {
  c: 1,
  w: 2,
  k: 1024,
  M: 1024 ** 2,
  G: 1024 ** 3,
};
// Each file costs a test for each primary.
const MAX_PRIMARIES = 200;

interface Visit {
  readonly path: string;
  readonly kind: FileKind;
  readonly depth: number;
  readonly root: string;
  pruned?: boolean;
  /** A test on the way here could not be decided. */
  doubtful?: boolean;
}

/** Runs the expression over the files. A file that may or may not match is left out, and an unknown name stands for it. */
export function findMatches(call: ProgramUse, query: FindQuery): Matches {
  const all: Matches = new Map();
  for (const root of query.roots) {
    const matches = new Search(call, query).run(root) ?? roughMatches(query, root);
    for (const [action, paths] of matches) {
      if (all.has(action)) all.get(action)?.push(...paths);
      else all.set(action, paths);
    }
  }
  return all;
}

/** For a folder that cannot be listed. Only a plain choice by name can be put as a tree. */
function roughMatches({ primaries, expression }: FindQuery, root: string): Matches {
  const tests = primaries.filter(({ name }) => !ACTION.test(name));
  const plain = tests.every(
    ({ name, args }) =>
      /^-(?:name|prune)$/.test(name) ||
      (name === "-depth" && args.length === 0) ||
      (name === "-type" && args[0] === "f"),
  );
  const names = tests.filter(({ name }) => name === "-name").map(({ args }) => args[0] ?? "*");
  const shape = JSON.stringify(expression);
  const exact =
    plain && !shape.includes('"type":"not"') && !shape.includes("-prune") && names.length < 2;
  const path = joinPath(root, exact ? ANY_BELOW + (names[0] ?? "*") : UNKNOWN);
  return new Map(
    primaries.filter(({ name }) => ACTION.test(name)).map((action) => [action, [path]]),
  );
}

class Search {
  private readonly matches: Matches = new Map();
  private readonly matchers = new Map<Primary, Matcher>();

  constructor(
    private readonly call: ProgramUse,
    private readonly query: FindQuery,
  ) {}

  run(root: string): Matches | undefined {
    const { call, query } = this;
    const kind = call.kind(root, query.followsLinks);
    if (kind === undefined) return call.walk.knowsFiles && isKnown(root) ? this.matches : undefined;
    if (query.primaries.length > MAX_PRIMARIES) return undefined;
    const [least, most] = [this.setting("-mindepth") ?? 0, this.setting("-maxdepth") ?? 64];
    const pending: Visit[] = [{ path: root, root, kind, depth: 0 }];
    for (let visit = pending.pop(); visit !== undefined; visit = pending.pop()) {
      if (visit.depth >= least) this.evaluate(query.expression, visit);
      if (visit.kind !== "folder" || visit.pruned || visit.depth >= most) continue;
      const entries = call.walk.files.list(call.path(visit.path) ?? "");
      if (entries === undefined) return undefined;
      for (const entry of entries.reverse()) {
        const path = joinPath(visit.path, entry.name);
        const followed = query.followsLinks && entry.kind === "link" ? call.kind(path) : undefined;
        pending.push({ path, root, kind: followed ?? entry.kind, depth: visit.depth + 1 });
      }
    }
    return this.matches;
  }

  private setting(name: string): number | undefined {
    const value = Number(this.query.primaries.find((primary) => primary.name === name)?.args[0]);
    return Number.isNaN(value) ? undefined : value;
  }

  private evaluate(node: FindNode, visit: Visit): Status {
    if (node.type === "primary") return this.test(node, visit);
    if (node.type === "not") {
      const status = this.evaluate(node.part, visit);
      return status === undefined ? undefined : !status;
    }
    const decisive = node.type === "or";
    let result: Status = !decisive;
    for (const part of node.parts) {
      const status = this.evaluate(part, visit);
      if (status === decisive && node.type !== "then") return decisive;
      if (status === undefined) [result, visit.doubtful] = [undefined, true];
    }
    return result;
  }

  private test(primary: Primary, visit: Visit): Status {
    const { name } = primary;
    const [arg = ""] = primary.args;
    if (ACTION.test(name)) {
      const paths = this.matches.get(primary) ?? [];
      const unknown = joinPath(visit.root, UNKNOWN);
      if (!visit.doubtful) paths.push(visit.path);
      else if (paths.at(-1) !== unknown) paths.push(unknown);
      this.matches.set(primary, paths);
      return /exec|ok/.test(name) && !primary.batches ? this.statusOf(primary, visit) : true;
    }
    if (name === "-depth" && arg !== "") return compare(arg, visit.depth);
    if (name === "-prune") visit.pruned = true;
    if (name === "-prune" || SETTING.test(name)) return true;
    // A work tree is its user's own.
    if (/^-(?:readable|writable)$/.test(name)) return true;
    if (name === "-samefile")
      return (
        this.call.walk.files.real(this.call.path(arg) ?? "/") ===
        this.call.walk.files.real(this.call.path(visit.path) ?? "", false)
      );
    if (name === "-false") return false;
    if (name === "-type") return arg.split(",").includes(KINDS[visit.kind]);
    if (/^-i?name$/.test(name)) return this.matcher(primary)(baseName(visit.path));
    if (/^-i?(?:path|wholename|regex)$/.test(name)) return this.matcher(primary)(visit.path);
    return this.testStat(name, arg, visit);
  }

  /** Guesses how a command that only tests a file ends. */
  private statusOf({ name, args }: Primary, { path, doubtful }: Visit): Status {
    const { shell, walk } = this.call;
    const isTest = /^(?:[ef]?grep|rg|test|\[|cmp)$/.test(args[0] ?? "");
    const last = this.query.primaries.at(-1);
    // A search that shows its matches and then prints the name is only there to be read.
    const feeds = args.includes("-q") || /^-(?:delete|exec|ok)/.test(last?.name ?? "");
    const matters = feeds && last?.args !== args && !doubtful;
    if (name !== "-exec" || !isTest || !matters || !walk.mayRepeat) return undefined;
    const { guesses } = walk;
    const argv = args.map((word) => word.replaceAll("{}", () => path));
    const fork = shell.fork();
    fork.stdout = [];
    walk.step();
    walk.guesses = true;
    walk.looping += 1;
    const status = fork.interpreter.runProgram(argv, fork);
    walk.looping -= 1;
    walk.guesses = guesses;
    return status;
  }

  private matcher(primary: Primary): Matcher {
    const { name, args } = primary;
    const [pattern = ""] = args;
    const folds = name.startsWith("-i");
    const make = (): Matcher => {
      if (!isKnown(pattern)) return () => undefined;
      if (!name.endsWith("regex")) return globMatcher(pattern, folds);
      // In find's own dialect `+` and `?` need no backslash, and groups do.
      const basic = this.query.extendedRegex ? pattern : pattern.replace(/(?<!\\)[+?]/g, "\\$&");
      return regexMatcher(
        `^(?:${posixSource(basic, this.query.extendedRegex)})$`,
        folds ? "i" : "",
      );
    };
    if (!this.matchers.has(primary)) this.matchers.set(primary, make());
    return this.matchers.get(primary) ?? make();
  }

  private testStat(name: string, arg: string, { path, kind }: Visit): Status {
    const { files } = this.call.walk;
    const located = this.call.path(path) ?? "";
    if (name === "-empty" && kind === "folder") return files.list(located)?.length === 0;
    const stat = files.stat(located, this.query.followsLinks);
    if (stat === undefined) return undefined;
    if (name === "-empty") return kind === "file" && stat.size === 0;
    if (name === "-executable") return (stat.mode & 0o111) !== 0;
    if (name === "-perm") return hasMode(arg, stat.mode & 0o7777);
    if (name === "-size")
      return compare(arg, Math.ceil(stat.size / (SIZE_UNITS[arg.slice(-1)] ?? 512)));
    const minutes = (Date.now() - stat.modifiedMs) / 60_000;
    if (name === "-mtime") return compare(arg, Math.floor(minutes / 1440));
    if (name === "-mmin") return compare(arg, minutes);
    const other = name === "-newer" ? files.stat(this.call.path(arg) ?? "") : undefined;
    return other && stat.modifiedMs > other.modifiedMs;
  }
}

/** Compares with `+N`, `-N` or `N`. */
function compare(arg: string, value: number): Status {
  const limit = Math.abs(Number.parseFloat(arg));
  if (Number.isNaN(limit)) return undefined;
  return arg.startsWith("+")
    ? value > limit
    : arg.startsWith("-")
      ? value < limit
      : Math.ceil(value) === limit;
}

/** `MODE` is exact, `-MODE` needs all of its bits and `/MODE` any. */
function hasMode(arg: string, mode: number): Status {
  const [, how, octal, who = "", what = ""] =
    /^([-/+]?)(?:([0-7]+)|([ugoa]*)[+=]([rwx]+))$/.exec(arg) ?? [];
  if (how === undefined) return undefined;
  const bitsOf = (letters: string, bits: Record<string, number>): number =>
    [...letters].reduce((all, letter) => all | (bits[letter] ?? 0), 0);
  const symbolic =
    bitsOf(who || "a", { u: 0o700, g: 0o70, o: 0o7, a: 0o777 }) &
    bitsOf(what, { r: 0o444, w: 0o222, x: 0o111 });
  const wanted = octal === undefined ? symbolic : Number.parseInt(octal, 8);
  return how === ""
    ? mode === wanted
    : how === "-"
      ? (mode & wanted) === wanted
      : (mode & wanted) !== 0;
}
