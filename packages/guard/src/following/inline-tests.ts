import { type Tree, type TreeChange, textOf } from "@pawl/git";
import {
  type Freeze,
  findListingChanges,
  frozenInlineTests,
  inlinePathsBetween,
  listInlineTests,
  readAmendedListings,
  type TestChange,
} from "@pawl/oracle";
import { hasGates, type Project } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";

// The tests inside a source file follow the person as test files do. Their listing stands in for
// the file, so nothing here or in the record of agents' edits sees the source around them.

/** The frozen listings of those among some paths that hold inline tests. */
export function frozenListings(project: Project, paths: readonly string[]): Tree {
  return hasGates(project.config) ? frozenInlineTests(oracleOfProject(project), paths) : new Map();
}

/** How the inline tests of a tree differ from the frozen ones. */
export function changedListings(project: Project, files: Tree): readonly TestChange[] {
  return hasGates(project.config) ? findListingChanges(oracleOfProject(project), files) : [];
}

/** The listings on either side of a move from one tree to another, where they may differ. */
export function listingsBetween(project: Project, from: Tree, to: Tree): [Tree, Tree] {
  if (!hasGates(project.config)) return [new Map(), new Map()];
  const oracle = oracleOfProject(project);
  const paths = inlinePathsBetween(oracle, from, to);
  return [listInlineTests(oracle, from, paths), listInlineTests(oracle, to, paths)];
}

/** What some changes to single files do to their listings. The rest of the tree is taken from `files`. */
export function listingChangesIn(
  project: Project,
  files: Tree,
  changes: readonly TreeChange[],
): TreeChange[] {
  if (!hasGates(project.config) || changes.length === 0) return [];
  const oracle = oracleOfProject(project);
  const tree = new Map(files);
  return changes.flatMap(({ path, ...versions }) => {
    const [before, after] = [versions.before, versions.after].map(
      (file) => file && listInlineTests(oracle, tree.set(path, file), [path]).get(path),
    );
    return before?.id === after?.id ? [] : [{ path, before, after }];
  });
}

/** A freeze's record of listings, with these changes. */
export function withListings(
  project: Project,
  freeze: Freeze,
  changes: readonly TestChange[],
): string | undefined {
  const listings = readAmendedListings(project, freeze);
  for (const { path, own } of changes) listings.set(path, textOf(own) ?? "");
  return storeListings(project, listings);
}

/** The record that keeps the frozen inline tests as they are, once the freeze has another source. */
export function listingsBeside(project: Project, source: Tree): string | undefined {
  const changes = changedListings(project, source);
  return storeListings(
    project,
    new Map(changes.map(({ path, frozen }) => [path, textOf(frozen) ?? ""])),
  );
}

function storeListings(
  { store }: Project,
  listings: ReadonlyMap<string, string>,
): string | undefined {
  return listings.size === 0 ? undefined : store.addText(JSON.stringify([...listings].sort()));
}
