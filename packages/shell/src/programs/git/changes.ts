import type { ProgramUse } from "../../spec/call.js";
import { isEverything, pathspecWords } from "./pathspecs.js";
import { askNames, changesState, fromRoot, topCall } from "./repository.js";

/** One file that a git command would change. The path is relative to the top of the work tree. */
export interface Change {
  readonly path: string;
  readonly deletes: boolean;
}

const PLAIN_DIFF = ["-z", "--no-renames", "--no-ext-diff", "--no-textconv", "--no-relative"];

/** What changes on the way from one revision to another. */
export function changesBetween(call: ProgramUse, from: string, to: string): Change[] | undefined {
  return askChanges(call, ["diff"], [from, to], []);
}

/** What changes if the work tree is made to match a revision, or else the index. */
export function changesToMatch(
  call: ProgramUse,
  revision: string | undefined,
  paths: readonly string[] = [],
): Change[] | undefined {
  const source = (revision ?? "HEAD") === "HEAD" ? (call.walk.resetTo ?? revision) : revision;
  const changes = askChanges(call, ["diff", "-R"], source === undefined ? [] : [source], paths);
  if (changes !== undefined || source !== "HEAD" || call.walk.stale.has("head")) return changes;
  // Before the first commit, all that is staged goes.
  return askNames(call, [
    "ls-files",
    "-z",
    "--full-name",
    "--",
    ...(paths.length > 0 ? paths : [":/"]),
  ])?.map((path) => ({ path, deletes: true }));
}

/** What the commits change, or with `undone` what reverting them does. */
export function changesOf(
  call: ProgramUse,
  commits: readonly string[],
  undone: boolean,
): Change[] | undefined {
  const log = ["log", "--no-walk", "--format=", "--diff-merges=first-parent"];
  return askChanges(call, undone ? [...log, "-R"] : log, commits, []);
}

/** The query for the names of the files that a `diff` or `log` covers. */
export function namesQuery(
  command: readonly string[],
  revisions: readonly string[],
  paths: readonly string[],
): string[] {
  return [
    ...command,
    "--name-only",
    ...PLAIN_DIFF,
    "--end-of-options",
    ...revisions,
    "--",
    ...paths,
  ];
}

function askChanges(
  call: ProgramUse,
  command: readonly string[],
  revisions: readonly string[],
  paths: readonly string[],
): Change[] | undefined {
  // After a commit in the same line, `HEAD~1` is not what it is now.
  const { stale, resetTo } = call.walk;
  if (stale.has("head") && revisions.some((name) => name !== resetTo && /^(?:HEAD|@)./.test(name)))
    return [];
  const options = [...command, "--name-status", ...PLAIN_DIFF, "--end-of-options"];
  const starts = revisions.map((name) => call.walk.madeRefs.get(name) ?? name);
  const fields = askNames(call, [...options, ...starts, "--", ...paths]);
  return fields?.flatMap((status, at) =>
    at % 2 === 0 ? [{ path: fields[at + 1] ?? "", deletes: status === "D" }] : [],
  );
}

/** How a git command changes the work tree. */
interface Manner {
  /** The paths that were named. They stand in where git gave no answer. */
  readonly named?: readonly string[];
  readonly revision?: string;
  /** It overwrites uncommitted changes, where other commands save them or refuse. */
  readonly forces?: boolean;
  readonly fromIndex?: boolean;
}

/** Records changes to the work tree. */
export function changeWorkTree(
  call: ProgramUse,
  changes: readonly Change[] | undefined,
  { named = [], revision, forces, fromIndex }: Manner = {},
): void {
  changesState(call);
  // Filters and hooks run, and the answer is about the tree before the line started.
  call.opaque("changes-work-tree");
  const fate = forces && call.walk.saved === undefined ? "discarded" : "kept";
  const source = {
    fate,
    ...(revision !== undefined && { revision }),
    ...(fromIndex && { fromIndex }),
  } as const;
  for (const { path, deletes } of changes ?? []) {
    if (deletes) call.delete(fromRoot(call, path), source);
    else call.write(fromRoot(call, path), { noFollow: true, ...source });
  }
  if (changes !== undefined) return;
  call.changeFolder(topCall(call).value("--work-tree"));
  for (const word of pathspecWords(
    call,
    named.filter((path) => !isEverything(path)),
  )) {
    call.write(word, { noFollow: true, fate, ...(call.mayBeFolder(word) && { tree: true }) });
  }
}

/** The untracked files that `clean` or `stash` would take. A whole folder ends with a slash. */
export function untracked(
  call: ProgramUse,
  options: readonly string[],
  paths: readonly string[],
): string[] | undefined {
  return askNames(call, ["ls-files", "-z", "--others", "--full-name", ...options, "--", ...paths]);
}

export function deleteFromRoot(
  call: ProgramUse,
  paths: readonly string[] | undefined,
  isKept: boolean,
): void {
  for (const path of paths ?? []) {
    call.delete(fromRoot(call, path), {
      ...(path.endsWith("/") && { tree: true }),
      ...(isKept && { fate: "kept" }),
    });
  }
}
