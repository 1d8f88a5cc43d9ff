import { runGit, splitEntries } from "../run.js";
import { LINK_MODE, SUBMODULE_MODE, type Tree, type TreeFile } from "./tree.js";

const OBJECT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const KEPT_LISTINGS = 4;
// What an id names never changes, and a run reads the same few commits many times.
const listings = new Map<string, Buffer>();

/**
 * A commit or a tree exactly as git records it, or the part at or `under` one path. A submodule is
 * one entry. To compare a commit with files on disk, use `readCommit`.
 */
export function readTree(repository: string, revision: string, under?: string): Tree {
  const paths = under === undefined ? [] : [`:(literal)${under}`];
  const args = ["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", revision, ...paths];
  const key = JSON.stringify([repository, revision, under]);
  const listing = listings.get(key) ?? runGit(args, repository);
  // A map keeps the order of insertion, so the first is the one that was used longest ago.
  listings.delete(key);
  if (OBJECT_ID.test(revision)) listings.set(key, listing);
  for (const old of [...listings.keys()].slice(0, -KEPT_LISTINGS)) listings.delete(old);
  return parseTree(repository, listing);
}

/** The files in the output of `git ls-tree -r -z`. */
function parseTree(repository: string, output: Buffer | string): Map<string, TreeFile> {
  const tree = new Map<string, TreeFile>();
  for (const entry of splitEntries(output)) {
    // "<mode> <type> <id>\t<path>"
    const tab = entry.indexOf("\t");
    const id = entry.slice(entry.lastIndexOf(" ", tab) + 1, tab);
    const file = listedFile(repository, entry.slice(0, 6), id);
    if (file !== undefined) tree.set(entry.slice(tab + 1), file);
  }
  return tree;
}

/** One side of an entry in any of git's listings. The mode `000000` is no file. */
export function listedFile(repository: string, listed = "000000", id = ""): TreeFile | undefined {
  if (listed === "000000") return undefined;
  const isKnown = listed === "100755" || listed === LINK_MODE || listed === SUBMODULE_MODE;
  return { id, mode: isKnown ? listed : "100644", from: { repository, object: id } };
}
