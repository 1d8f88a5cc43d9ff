import { basename, dirname } from "node:path";
import { absolutePath, type Effect, pathWithin, type ToolCall, UNKNOWN_PART } from "@pawl/core";
import { listWorktrees } from "@pawl/git";
import { realPath } from "../project/disk.js";
import { homeOf, type Place } from "../project/place.js";
import { readScript, scriptsOf } from "./scripts.js";

/** Where in the repository a call may change files, as the roots of worktrees. */
export interface Reach {
  /** Those in which it names a file to write or delete. */
  readonly changes: readonly string[];
  /** Those, and the ones that its programs run in or are pointed at. */
  readonly all: readonly string[];
}

type Run = NonNullable<Effect["opaqueRuns"]>[number];

const MAX_WORDS = 500;
// A program that is run from there, or a look at git's own files, is no work in that worktree.
const NOT_WORK = /(^|\/)(node_modules|\.?venv|\.git)(\/|$)/;
const LISTS_WORKTREES = /\bworktree\W+list\b/;

/** Finds the worktrees that a call may change. What it only reads is none of them. */
export function findReach(place: Place, call: ToolCall, effect: Effect): Reach {
  // The innermost first, as a worktree may lie inside another.
  const roots = listWorktrees(place.repo)
    .map(({ root }) => root)
    .sort((a, b) => b.length - a.length);
  const rootOf = (path: string): string | undefined =>
    roots.find((root) => pathWithin(root, path, place.repo.ignoreCase) !== undefined);
  const rootsAt = (paths: readonly string[]): string[] => [
    ...new Set([...new Set(paths)].flatMap((path) => rootOf(realPath(path)) ?? [])),
  ];
  const changed = [...effect.writes, ...effect.deletes].map(({ path }) => path);
  const changes = rootsAt(changed);

  const runs = runsOf(call, effect);
  const scripts = runs.flatMap((run) =>
    scriptsOf([run]).map((path) => ({ text: readScript(path), from: [run.cwd, dirname(path)] })),
  );
  const folders = [
    ...effect.operations.flatMap((each) => ("dir" in each && each.dir) || []),
    ...runs.map(({ cwd }) => cwd),
  ];
  // Whatever asks git for the worktrees, and then goes where Pawl cannot follow, may be in any.
  const isLost = folders.some((folder) => folder.includes(UNKNOWN_PART));
  const texts = [
    ...scripts.map(({ text }) => text),
    isLost && call.kind === "shell" ? call.command : "",
  ];
  if (texts.some((text) => LISTS_WORKTREES.test(text))) return { changes, all: roots };

  const names = roots.map((root) => basename(root));
  const home = homeOf(place.host.env);
  const named = [
    ...runs.flatMap(({ cwd, words }) =>
      words.slice(0, MAX_WORDS).map((word) => absolutePath(word.replace(/^--[\w-]+=/, ""), cwd)),
    ),
    ...[
      ...runs.map(({ cwd, words }) => ({ text: words.join("\n"), from: [cwd] })),
      ...scripts,
    ].flatMap(({ text, from }) =>
      pathsIn(text, names, home).flatMap((path) =>
        from.map((folder) => absolutePath(path, folder)),
      ),
    ),
  ].filter((path) => !NOT_WORK.test(path));
  return { changes, all: [...new Set([...changes, ...rootsAt([...folders, ...named])])] };
}

/** The paths in some code that hold one of these names, also where it joins them from parts. */
function pathsIn(text: string, names: readonly string[], home: string): string[] {
  const joined = text.replace(/["']\)? ?[,/] ?["']/g, "/");
  return (`${text}\n${joined}`.match(/[^\s"'`=,;:(){}[\]<>|&\\]+/g) ?? [])
    .filter((word) => word.includes("/") && names.some((name) => word.includes(name)))
    .slice(0, MAX_WORDS)
    .map((word) =>
      word.replace(/^-\w(?=[./])|^\/(?=\.\.\/)/, "").replace(/^(~|\$HOME)(?=\/)/, () => home),
    );
}

function runsOf(call: ToolCall, effect: Effect): readonly Run[] {
  const { cwd } = call;
  if (call.kind === "mcp")
    return effect.kind === "read-only" ? [] : [{ cwd, words: ["", JSON.stringify(call.input)] }];
  if (effect.kind !== "opaque") return [];
  const runs = effect.opaqueRuns ?? [{ cwd, words: [] }];
  // A program may be given its code on standard input.
  const input = call.kind === "shell" ? /<<.*/s.exec(call.command) : null;
  return input ? runs.map((run) => ({ ...run, words: [...run.words, input[0]] })) : runs;
}
