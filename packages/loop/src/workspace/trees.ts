import { rmSync } from "node:fs";
import { joinEntries, queryGit, splitEntries } from "@pawl/git";
import { type BareRepository, bareGit, bareGitBytes } from "./bare-repository.js";

/** A path with what it holds, as git's index records it. The mode `000000` removes it. */
export interface TreeEntry {
  readonly path: string;
  readonly mode: string;
  readonly id: string;
}

export const SUBMODULE = "160000";
const REMOVED = "000000";

/** Every file of a commit or tree. */
export function listTree(bare: BareRepository, tree: string, under?: string): TreeEntry[] {
  const paths = under === undefined ? [] : ["--", `:(literal)${under}`];
  const listing = bareGit(bare, ["ls-tree", "-r", "-z", tree, ...paths]);
  return splitEntries(listing).map((entry) => {
    const tab = entry.indexOf("\t");
    const [mode = "", , id = ""] = entry.slice(0, tab).split(" ");
    return { path: entry.slice(tab + 1), mode, id };
  });
}

/** What must be set in one tree to make another of it. */
export function compareTrees(bare: BareRepository, from: string, to: string): TreeEntry[] {
  const output = bareGit(bare, ["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const rows = output.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g);
  return [...rows].map(([, mode = "", id = "", path = ""]) => ({ path, mode, id }));
}

/** A tree with some entries set or removed. */
export function changeTree(
  bare: BareRepository,
  tree: string,
  entries: readonly TreeEntry[],
): string {
  if (entries.length === 0) return treeOf(bare, tree);
  const indexFile = `${bare.dir}/scratch-index`;
  rmSync(`${indexFile}.lock`, { force: true });
  bareGit(bare, ["read-tree", tree], { indexFile });
  const input = joinEntries(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
  bareGit(bare, ["update-index", "-z", "--index-info"], { indexFile, input });
  return bareGit(bare, ["write-tree"], { indexFile });
}

/** A tree without the paths that pass a test. */
export function pruneTree(
  bare: BareRepository,
  tree: string,
  omit: (path: string) => boolean,
): string {
  const omitted = listTree(bare, tree).filter(({ path }) => omit(path));
  return changeTree(
    bare,
    tree,
    omitted.map((entry) => ({ ...entry, mode: REMOVED })),
  );
}

function treeOf(bare: BareRepository, commit: string): string {
  return bareGit(bare, ["rev-parse", `${commit}^{tree}`]);
}

/** The difference between two trees as a patch that `git apply` takes, binary files included. */
export function patchBetween(bare: BareRepository, from: string, to: string): Buffer {
  return bareGitBytes(bare, ["diff-tree", "-r", "--patch", "--binary", "--full-index", from, to]);
}

/** Makes a commit in the user's name, and moves no branch. */
export function commitTree(
  bare: BareRepository,
  tree: string,
  { parents, message, date }: { parents: readonly string[]; message: string; date?: string },
): string {
  const { name, email } = identityOf(bare);
  const env = Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, name],
      [`GIT_${role}_EMAIL`, email],
      ...(date === undefined ? [] : [[`GIT_${role}_DATE`, date]]),
    ]),
  );
  const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
  return bareGit(bare, args, { env, input: `${message}\n` });
}

/** Whom the repository commits as. */
export function identityOf({ repo }: BareRepository): { name: string; email: string } {
  const setting = (key: string): string | undefined => queryGit(["config", key], repo.root)?.trim();
  return { name: setting("user.name") || "Pawl", email: setting("user.email") || "pawl@localhost" };
}
