import { SUBMODULE_MODE, type TreeChange, type TreeFile } from "@pawl/git";
import { type BareRepository, bareGit, bareGitBytes } from "./bare-repository.js";
import { changeTree, compareTrees } from "./trees.js";

/** The difference between two trees. */
export interface Patch {
  /** For `git apply`, binary files included. */
  readonly patch: Buffer;
  /** The tree that it leads to. */
  readonly tree: string;
  /** The changes that it leaves out, because their files are too large. */
  readonly tooLarge: readonly TreeChange[];
}

// Git holds both versions of a file in memory to write a patch, and again to apply it.
const MAX_BYTES = 128 * 1024 * 1024;

/** Writes a patch of as many changes as fit in one, the smallest files first. `to` is a tree. */
export function patchBetween(bare: BareRepository, from: string, to: string): Patch {
  const changes = compareTrees(bare, from, to);
  if (changes.length === 0) return { patch: Buffer.alloc(0), tree: to, tooLarge: [] };
  const sizeOf = readSizes(bare, changes);
  let total = 0;
  const tooLarge = changes
    .toSorted((a, b) => sizeOf(a) - sizeOf(b))
    .filter((change) => {
      total += sizeOf(change);
      return total > MAX_BYTES;
    });
  const rest = changeTree(
    bare,
    from,
    changes.filter((change) => !tooLarge.includes(change)),
  );
  const args = ["diff-tree", "-r", "--patch", "--binary", "--full-index", from, rest];
  return { patch: bareGitBytes(bare, args), tree: rest, tooLarge };
}

/** Gives the size of the larger side of a change. */
function readSizes(
  bare: BareRepository,
  changes: readonly TreeChange[],
): (change: TreeChange) => number {
  const sides = ({ before, after }: TreeChange): TreeFile[] =>
    [before, after].flatMap((file) => (file && file.mode !== SUBMODULE_MODE ? file : []));
  const ids = changes.flatMap(sides).map(({ id }) => id);
  const input = ids.map((id) => `${id}\n`).join("");
  const lines = bareGit(bare, ["cat-file", "--batch-check=%(objectsize)"], { input }).split("\n");
  const sizes = new Map(ids.map((id, index) => [id, Number(lines[index]) || 0]));
  return (change) => Math.max(0, ...sides(change).map(({ id }) => sizes.get(id) ?? 0));
}
