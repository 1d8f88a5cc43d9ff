import { isSameTreeFile, type Tree, type TreeFile, textOf, treeFileOf } from "@pawl/git";
import { type Laid, layInlineTests, readListing } from "@pawl/source";
import type { Oracle } from "../oracle.js";
import {
  findListingChanges,
  inlinePathsBetween,
  type ListingChange,
  listInlineTests,
} from "./listings.js";
import { readSources } from "./sources.js";

/** A candidate's source with the frozen inline tests in it. */
export interface InlineOverlay extends Omit<Laid, "files"> {
  /** The files that differ from the candidate's for that. */
  readonly files: Tree;
  /** The work's changes to its inline tests. There are none if it has only moved or reformatted them. */
  readonly changes: readonly ListingChange[];
}

const NOTHING: InlineOverlay = {
  ...{ files: new Map(), changes: [] },
  ...{ unplaced: [], moved: [], rewritten: [], weakenings: [] },
};

/**
 * Lays the frozen inline tests over a candidate, and leaves out its own.
 *
 * @param room The files that the gates will have.
 */
export function overlayInlineTests(oracle: Oracle, candidate: Tree, room: Tree): InlineOverlay {
  const differences = findListingChanges(oracle, candidate);
  if (differences.length === 0) return NOTHING;
  const { home } = oracle.basis().inline;
  const paths = differences.map(({ path }) => path);
  // Files in other languages define nothing that these tests could use.
  const kinds = new Set(paths.map(kindOf));
  const related = new Set([
    ...paths,
    ...inlinePathsBetween(oracle, home, candidate).filter(
      (path) => kinds.has(kindOf(path)) || kinds.has("prose"),
    ),
  ]);
  const onto = readSources(oracle, candidate, related);
  const laid = layInlineTests({
    tests: new Map(
      differences.map(({ path, frozen }) => [path, readListing(textOf(frozen) ?? "")]),
    ),
    from: readSources(oracle, home, related),
    onto,
    has: (path) => room.has(path),
  });
  const files = [...laid.files].map(([path, text]): [string, TreeFile] => [
    path,
    treeFileOf(Buffer.from(text, onto.get(path)?.encoding), candidate.get(path)?.mode),
  ]);

  const isSame = files.length + laid.unplaced.length + laid.weakenings.length === 0;
  // What the work left alone may still differ, as when the base has moved on.
  const fork = oracle.fork && !isSame ? listInlineTests(oracle, oracle.fork(), paths) : undefined;
  const changes = differences.filter(
    ({ path, own }) => !fork || !isSameTreeFile(own, fork.get(path)),
  );
  return { ...laid, files: new Map(files), changes: isSame ? [] : changes };
}

function kindOf(path: string): string {
  return /\.(rs|py)$/.exec(path)?.[1] ?? (/\.[cm]?[jt]sx?$/.test(path) ? "js" : "prose");
}
