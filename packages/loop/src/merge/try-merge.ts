import { foldersOf, type Repository, runGit, splitEntries } from "@pawl/git";
import { throwAwayFolder } from "@pawl/sandbox";
import { openBareRepository } from "../workspace/bare-repository.js";
import { commitTree } from "../workspace/trees.js";

/** What git makes of some work, put together on one commit. */
export interface Merge<Part> {
  /** Each is between two parts, or between one and what it would be merged onto. */
  readonly conflicts: readonly {
    readonly parts: readonly Part[];
    readonly paths: readonly string[];
  }[];
  /** The parts that are in no conflict. */
  readonly merged: readonly Part[];
  /** It holds them all, and no ref leads to it. */
  readonly commit: string;
}

interface Merged {
  readonly tree: string;
  /** Set if there are conflicts. */
  readonly paths: readonly string[] | undefined;
}

/** Two hundred branches that change one line would make twenty thousand pairs. */
const MOST_PARTNERS = 10;

/** Merges commits onto `base`. It moves no ref and touches no checkout. */
export function tryMerge<Part extends { readonly commit: string }>(
  repo: Repository,
  base: string,
  parts: readonly Part[],
): Merge<Part> {
  const { root } = repo;
  const conflicts: Merge<Part>["conflicts"][number][] = [];
  const partners = new Map<Part, number>();
  const note = (group: readonly Part[], paths: readonly string[] | undefined): void => {
    if (paths === undefined || group.every((part) => (partners.get(part) ?? 0) >= MOST_PARTNERS))
      return;
    conflicts.push({ parts: group, paths });
    for (const part of group) partners.set(part, (partners.get(part) ?? 0) + 1);
  };
  const isFree = (part: Part): boolean => !partners.has(part);

  const alone = mergeEach(
    root,
    parts.map(({ commit }) => [base, commit]),
  );
  for (const [index, part] of parts.entries()) note([part], alone[index]?.paths);
  const pairs = overlapping(root, base, parts.filter(isFree));
  const together = mergeEach(
    root,
    pairs.map(([a, b]) => [a.commit, b.commit]),
  );
  for (const [index, pair] of pairs.entries()) note(pair, together[index]?.paths);

  const folder = throwAwayFolder();
  try {
    const bare = openBareRepository(repo, `${folder.path}/git`);
    let commit = base;
    for (const part of parts.filter(isFree)) {
      const [{ tree = "", paths } = {}] = mergeEach(root, [[commit, part.commit]]);
      const terms = { parents: [commit, part.commit], message: "pawl: try a merge" };
      if (paths === undefined) commit = commitTree(bare, tree, terms);
      // As when it adds a file to a folder that another part has moved.
      else note([part], paths);
    }
    return { conflicts, merged: parts.filter(isFree), commit };
  } finally {
    folder.release();
  }
}

/** The pairs that change one path, or in which one has a file where the other has a folder. */
function overlapping<Part extends { readonly commit: string }>(
  root: string,
  base: string,
  parts: readonly Part[],
): [Part, Part][] {
  const changes = parts.map((part) => {
    const args = ["diff", "--name-only", "--no-renames", "-z", `${base}...${part.commit}`, "--"];
    const paths = splitEntries(runGit(args, root));
    return { part, paths, reach: new Set([...paths, ...foldersOf(paths)]) };
  });
  type Change = (typeof changes)[number];
  const meets = (a: Change, b: Change): boolean => a.paths.some((path) => b.reach.has(path));
  return changes.flatMap((a, index) =>
    changes
      .slice(index + 1)
      .filter((b) => meets(a, b) || meets(b, a))
      .map((b): [Part, Part] => [a.part, b.part]),
  );
}

/** Merges any number of pairs in one call of git, which must be 2.39 or later. */
function mergeEach(root: string, pairs: readonly (readonly [string, string])[]): Merged[] {
  if (pairs.length === 0) return [];
  const input = pairs.map((pair) => `${pair.join(" ")}\n`).join("");
  const output = runGit(["merge-tree", "--stdin", "--name-only", "--no-messages"], root, { input });
  // Each merge gives 1 if it is clean, then its tree, its conflicted paths and an empty entry.
  const records = splitEntries(output).join("\0").slice(0, -1).split("\0\0");
  return records.map((record) => {
    const [isClean, tree = "", ...paths] = record.split("\0");
    // Git gives a file that is in a folder's way the name of its commit.
    const named = paths.map((path) => path.replace(/~[0-9a-f]{40,}$/, ""));
    return { tree, paths: isClean === "1" ? undefined : named };
  });
}
