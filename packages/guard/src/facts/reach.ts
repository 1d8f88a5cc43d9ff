import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { absolutePath, type Effect, pathWithin, type ToolCall } from "@pawl/core";
import { listWorktrees, type Repository } from "@pawl/git";
import { realPath, statOf } from "../project/disk.js";
import { homeOf, type Place } from "../project/place.js";
import { scriptsOf } from "./scripts.js";

/** Where in the repository a call may change files, as the roots of worktrees. */
export interface Reach {
  /** Those in which it names a file to write or delete. */
  readonly changes: readonly string[];
  /** Those, and the ones that its programs run in or are pointed at. */
  readonly all: readonly string[];
}

const MAX_SCRIPT_BYTES = 256 * 1024;
const MAX_WORDS = 500;
// A program that is run from there, or a look at git's own files, is no work in that worktree.
const NOT_WORK = /(^|\/)(node_modules|\.?venv|\.git)(\/|$)/;

/** Finds the worktrees that a call may change. What it only reads is none of them. */
export function findReach(place: Place, call: ToolCall, effect: Effect): Reach {
  const roots = rootsOf(place.repo);
  const rootsAt = (paths: readonly string[]): string[] => [
    ...new Set(
      [...new Set(paths)].flatMap((path) => {
        const real = realPath(path);
        return (
          roots.find((root) => pathWithin(root, real, place.repo.ignoreCase) !== undefined) ?? []
        );
      }),
    ),
  ];
  const changes = rootsAt([...effect.writes, ...effect.deletes].map(({ path }) => path));
  const folders = effect.operations.flatMap((each) => ("dir" in each && each.dir) || []);
  const runs = runsOf(call, effect);
  const names = roots.map((root) => basename(root));
  const home = homeOf(place.host.env);
  const pathsIn = (text: string, from: readonly string[]): string[] =>
    (text.match(/[^\s"'`=,;:(){}[\]<>|&\\]+/g) ?? [])
      .filter((word) => word.includes("/") && names.some((name) => word.includes(name)))
      .slice(0, MAX_WORDS)
      .map((word) => word.replace(/^-\w(?=[./])/, "").replace(/^(~|\$HOME)(?=\/)/, () => home))
      .flatMap((word) => from.map((folder) => absolutePath(word, folder)));
  const named = runs.flatMap(({ cwd, words }) => [
    ...words.slice(0, MAX_WORDS).map((word) => absolutePath(word.replace(/^--[\w-]+=/, ""), cwd)),
    ...pathsIn(words.join("\n"), [cwd]),
    ...scriptsOf([{ cwd, words }]).flatMap((script) =>
      pathsIn(readScript(script), [cwd, dirname(script)]),
    ),
  ]);
  const others = [...folders, ...runs.map(({ cwd }) => cwd)];
  const all = [
    ...changes,
    ...rootsAt([...others, ...named.filter((path) => !NOT_WORK.test(path))]),
  ];
  return { changes, all: [...new Set(all)] };
}

/** The text of a script, unless it is too large to be one that somebody wrote. */
export function readScript(path: string): string {
  const stats = statOf(realPath(path));
  try {
    return stats?.isFile() && stats.size <= MAX_SCRIPT_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    // The call cannot run a script that cannot be read.
    return "";
  }
}

/** The innermost first, as a worktree may lie inside another. */
function rootsOf(repo: Repository): string[] {
  return listWorktrees(repo)
    .map(({ root }) => root)
    .sort((a, b) => b.length - a.length);
}

function runsOf(call: ToolCall, effect: Effect): NonNullable<Effect["opaqueRuns"]> {
  const { cwd } = call;
  if (call.kind === "mcp")
    return effect.kind === "read-only" ? [] : [{ cwd, words: [JSON.stringify(call.input)] }];
  if (effect.kind !== "opaque") return [];
  const runs = effect.opaqueRuns ?? [{ cwd, words: [] }];
  // A program may be given its code on standard input.
  const input = call.kind === "shell" ? /<<.*/s.exec(call.command) : null;
  return input ? runs.map((run) => ({ ...run, words: [...run.words, input[0]] })) : runs;
}
