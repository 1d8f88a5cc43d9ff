import { changedBetween, isSameTreeFile, type Tree, type TreeFile, treeFileOf } from "@pawl/git";
import { findInlineTests, readListing, writeListing } from "@pawl/source";
import type { Oracle } from "../oracle.js";
import { includedBy, mayHoldTests, readSources } from "./sources.js";

// The tests inside a source file are frozen, compared and shown as their listing, which is a text
// with nothing else of that file. A tree of listings has each under the path of its source file.

/** The listing of one file's inline tests, as it is frozen and as some tree has it. */
export interface ListingChange {
  readonly path: string;
  readonly frozen: TreeFile | undefined;
  readonly own: TreeFile | undefined;
}

const MAX_REMEMBERED = 5_000;
const listings = new Map<string, string>();

/** The listings of some files of a tree. A file with no inline tests has none. */
export function listInlineTests(oracle: Oracle, tree: Tree, paths: readonly string[]): Tree {
  if (listings.size > MAX_REMEMBERED) listings.clear();
  const holders = paths.filter((path) => mayHoldTests(oracle, path));
  return treeOfListings(
    [...readSources(oracle, tree, holders)].map(([path, { text, role }]) => {
      const key = JSON.stringify([path, tree.get(path)?.id, role]);
      const listing = listings.get(key) ?? writeListing(findInlineTests(path, text, role));
      listings.set(key, listing);
      return [path, listing];
    }),
  );
}

/** The listings that are frozen for some paths. */
export function frozenInlineTests(oracle: Oracle, paths: readonly string[]): Tree {
  const holders = paths.filter((path) => mayHoldTests(oracle, path));
  if (holders.length === 0) return new Map();
  const { home, amended } = oracle.basis().inline;
  const apart = holders.filter((path) => amended.has(path));
  const sources = readSources(
    oracle,
    home,
    apart.filter((path) => /\.(rs|py)$/.test(path)),
  );
  const withoutProse = (path: string): string => {
    const hasDoctests = sources.get(path)?.role?.doctests !== "none";
    const tests = readListing(amended.get(path) ?? "");
    return writeListing(tests.filter(({ kind }) => hasDoctests || kind !== "doctest"));
  };
  return new Map([
    ...listInlineTests(
      oracle,
      home,
      holders.filter((path) => !amended.has(path)),
    ),
    ...treeOfListings(apart.map((path) => [path, withoutProse(path)])),
  ]);
}

/** The files whose inline tests may differ between two trees. */
export function inlinePathsBetween(oracle: Oracle, before: Tree, after: Tree): string[] {
  const changed = changedBetween(before, after).filter((path) => mayHoldTests(oracle, path));
  const included = [before, after].flatMap((tree) => includedBy(tree, changed));
  return [...new Set([...changed, ...included.filter((path) => mayHoldTests(oracle, path))])];
}

/** How the inline tests of a tree differ from the frozen ones, if only in their layout. */
export function findListingChanges(oracle: Oracle, tree: Tree): ListingChange[] {
  const { home, amended } = oracle.basis().inline;
  const paths = [...new Set([...inlinePathsBetween(oracle, home, tree), ...amended.keys()])];
  const [frozen, own] = [frozenInlineTests(oracle, paths), listInlineTests(oracle, tree, paths)];
  return paths
    .map((path) => ({ path, frozen: frozen.get(path), own: own.get(path) }))
    .filter((change) => !isSameTreeFile(change.frozen, change.own));
}

function treeOfListings(entries: readonly (readonly [string, string])[]): Tree {
  return new Map(
    entries.flatMap(([path, listing]) =>
      listing === "" ? [] : [[path, treeFileOf(listing)] as const],
    ),
  );
}
