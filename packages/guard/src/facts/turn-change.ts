import type { Edit, PathChange } from "@pawl/core";
import {
  changedBetween,
  isAncestor,
  isSameTreeFile,
  queryGit,
  readCommit,
  type Tree,
  textOf,
} from "@pawl/git";
import type { Candidate } from "@pawl/oracle";
import type { SettledWork } from "../records/settled-work.js";
import type { Diff } from "./diff.js";

type Start = SettledWork & { readonly files: Tree };

/**
 * What a turn has changed. What a pull, a merge or a switch of branch has brought is not its work,
 * so a file's earlier text takes in those versions too.
 */
export function readTurnChange(root: string, from: Start, to: Candidate): Diff {
  const brought = findBrought(root, from, to.head).map((id) => readCommit(root, id));
  const isBrought = (path: string): boolean =>
    brought.some((tree) => isSameTreeFile(tree.get(path), to.files.get(path)));
  const paths = changedBetween(from.files, to.files).filter((path) => !isBrought(path));
  const gone = new Map(
    paths.flatMap((path) => (to.files.has(path) ? [] : [[from.files.get(path)?.id, path]])),
  );
  const changes = paths.map((path): PathChange => {
    if (!to.files.has(path)) return { status: "deleted", path };
    if (from.files.has(path)) return { status: "modified", path };
    const old = gone.get(to.files.get(path)?.id);
    return old === undefined ? { status: "added", path } : { status: "renamed", path, from: old };
  });
  const readEdit = (path: string): Edit => ({
    before: [from.files, ...brought].flatMap((tree) => textOf(tree.get(path)) ?? []).join("\n"),
    after: textOf(to.files.get(path)),
  });
  return { changes, readEdit };
}

/** The commits that HEAD has come to build on, and that were there before or were fetched. */
function findBrought(root: string, from: Start, head: string | undefined): string[] {
  if (head === undefined || head === from.head) return [];
  const lines = (args: string[], input?: string): string[] =>
    queryGit(args, root, input ? { input } : {})
      ?.split("\n")
      .filter(Boolean) ?? [];
  const moves = lines(["log", "--walk-reflogs", "--remotes", "--format=%H %gs"]);
  const idOf = (move: string): string => move.slice(0, move.indexOf(" "));
  const pushed = new Set(moves.filter((move) => move.endsWith(" update by push")).map(idOf));
  const remote = [...lines(["rev-parse", "--remotes"]), ...moves.map(idOf)];
  const known = [from.head ?? [], from.tips, remote.filter((id) => !pushed.has(id))].flat();
  const walk = lines(
    ["rev-list", "--boundary", "--ignore-missing", head, "--stdin"],
    known.map((id) => `^${id}\n`).join("") || "\n",
  );
  const bases = walk.length === 0 ? [head] : walk.flatMap((id) => /^-(\w+)/.exec(id)?.[1] ?? []);
  // What the turn started from brings nothing, unless HEAD has gone back to an older commit.
  const start = from.head && isAncestor(root, from.head, head) ? from.head : undefined;
  return bases.filter((id) => start === undefined || !isAncestor(root, id, start));
}
