import { queryGit } from "../query.js";
import { runGit, splitEntries } from "../run.js";
import { listedFile } from "./git-tree.js";
import type { TreeChange } from "./tree.js";

/** A change as git lists it. */
export interface ListedChange extends TreeChange {
  /** Git's letter for it, such as `A` or `R`. */
  readonly letter: string;
  /** The old path of a renamed file. */
  readonly from: string | undefined;
}

/** The changes in the output of any command that is given `--raw -z`. */
export function parseChanges(repository: string, output?: Buffer | string): ListedChange[] {
  const fields = splitEntries(output);
  const changes: ListedChange[] = [];
  for (let at = 0; at < fields.length; at += 1) {
    // ":<old mode> <new mode> <old id> <new id> <status>", then one path, or two for a rename.
    const heading = (fields[at] ?? "").trim().slice(1);
    const [oldMode, newMode, oldId, newId, status = ""] = heading.split(" ");
    const letter = status.charAt(0);
    const from = letter === "R" ? fields[++at] : undefined;
    const before = listedFile(repository, oldMode, oldId);
    const after = listedFile(repository, newMode, newId);
    changes.push({ path: fields[++at] ?? "", before, after, letter, from });
  }
  return changes;
}

const RAW = ["--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];

/** What differs between two commits or trees. A rename is a deletion and an addition. */
export function diffTrees(repository: string, from: string, to: string): TreeChange[] {
  const args = ["diff-tree", "-r", ...RAW, "--end-of-options", from, to, "--"];
  return parseChanges(repository, runGit(args, repository));
}

/**
 * What each commit in a range changed against its first parent, the oldest first. The range is
 * given as to `git log`, as in `[tip, "^main"]`. Commits that git no longer has are passed over.
 */
export function changesInCommits(repository: string, range: readonly string[]): TreeChange[] {
  return readCommits(repository, range).flatMap(({ changes }) => changes);
}

/** A commit, and what it changed against its first parent. */
export interface CommitChanges {
  readonly id: string;
  /** In milliseconds, though git keeps whole seconds. */
  readonly authoredAt: number;
  readonly changes: readonly TreeChange[];
}

/** The same, commit by commit. With `since`, a time in milliseconds, older ones are left out. */
export function readCommits(
  repository: string,
  range: readonly string[],
  since?: number,
): CommitChanges[] {
  const walk = ["--root", "--reverse", "--diff-merges=first-parent", "--ignore-missing", "--stdin"];
  const newer = since === undefined ? [] : [`--max-age=${Math.floor(since / 1000)}`];
  const input = range.map((revision) => `${revision}\n`).join("");
  // No path in a tree starts with a slash, so it can mark where a commit starts.
  const args = ["log", "--format=/%H %at", ...RAW, ...walk, ...newer];
  const [, ...parts] = `\0${queryGit(args, repository, { input }) ?? ""}`.split(/(?<=\0)\//);
  return parts.map((part) => {
    const end = part.indexOf("\0");
    const [id = "", seconds] = part.slice(0, end).split(" ");
    return {
      id,
      authoredAt: Number(seconds) * 1000,
      changes: parseChanges(repository, part.slice(end + 1)),
    };
  });
}
