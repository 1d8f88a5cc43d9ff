import { filterTree, findCommit, type Tree } from "@pawl/git";
import {
  amendFreeze,
  type Candidate,
  candidateOf,
  findLostInCommit,
  findSuspects,
  planRoom,
  readFreeze,
  readSource,
  recordSource,
  type SourceTerms,
} from "@pawl/oracle";
import type { StoredFormat } from "@pawl/state";
import { headCommit } from "../project/git-records.js";
import type { Place } from "../project/place.js";
import { type Project, projectOf } from "../project/project.js";
import { oracleOfProject } from "../project/project-oracle.js";
import { readOpenTurns } from "../records/open-turns.js";
import { addUnsettled } from "../records/suspect-code.js";
import { acceptVersions } from "./agent-edits.js";
import { freezeTests, patchTree } from "./frozen-tests.js";
import { changedListings, listingsBeside } from "./inline-tests.js";
import { type KeptTree, readMarks } from "./marks.js";

const FORMAT: StoredFormat<KeptTree> = {
  version: 1,
  isValid: ({ tree }) => typeof tree === "string",
  fix: "A person must run `pawl freeze`, which starts it afresh.",
};

/** The record of the tree that work is measured from. With none, that is the source at the freeze. */
export function readKeptStart({ state, dir }: Place): KeptTree | undefined {
  return state.read(`${dir}/start.json`, FORMAT);
}

/** The tree that work is measured from. If git has lost it, nothing so far counts as work. */
export function readStart(project: Project, now: Candidate): Candidate {
  const kept = readKeptStart(project);
  if (kept === undefined) return candidateOf(oracleOfProject(project).basis().source);
  const files = kept.tree === now.tree ? undefined : treeOf(project, kept);
  return files === undefined ? now : { tree: kept.tree, files };
}

/** Measures later work from this tree. */
export function setStart(project: Project, start: Candidate): void {
  if (readKeptStart(project)?.tree !== start.tree)
    project.state.write(`${project.dir}/start.json`, FORMAT, keepTree(project, start));
}

/**
 * Remembers the suspect code in the agents' `work`, before the start moves for another reason than
 * Done. A to-do item, a switch of branch or a person's edit beside it would otherwise hide it.
 */
export function keepSuspects(project: Project, work: Tree, now: Candidate): void {
  const start = readStart(project, now).files;
  addUnsettled(project, findSuspects(oracleOfProject(project), start, work));
}

/** Takes changes that are not the agent's work into the start, and into the source of the known tests. */
export function shiftStart(project: Project, move: readonly [Tree, Tree], now: Candidate): Project {
  keepSuspects(project, move[0], now);
  const start = readStart(project, now).files;
  setStart(project, candidateOf(patchTree(start, move)));
  return setKnownSource(project, patchTree(oracleOfProject(project).basis().source, move));
}

/**
 * Has the tests that must go on running come from this source. What the gates would not take from
 * a candidate, such as other scripts in `package.json`, stays as it was frozen.
 *
 * @param head The commit whose frozen tests the branch must keep from now on.
 */
export function setKnownSource(project: Project, tree: Tree, head?: string): Project {
  const oracle = oracleOfProject(project);
  const { frozen, source, commit } = oracle.basis();
  const isKept = (path: string): boolean =>
    tree.has(path) || (frozen.has(path) && source.has(path));
  const { files, inline } = planRoom(oracle, tree);
  const known = filterTree(files, (path) => isKept(path) || inline.files.has(path));
  // Frozen inline tests go where their code has gone, and take its new names.
  const moves = inline.unplaced.length === 0 ? changedListings(project, known) : [];
  acceptVersions(
    project,
    moves.map(({ path, own }) => ({ path, after: own })),
  );
  return followSource(freezeTests(project, moves, "pawl"), known, head ?? commit);
}

/** Has a tree and a commit stand in for those of the freeze. Its inline tests stay as they are frozen. */
export function followSource(project: Project, source: Tree, head: string | undefined): Project {
  const followed = { source: recordSource(project, source), head };
  return project.state.locked(() => {
    const current = readFreeze(project) ?? project.freeze;
    const inline = listingsBeside(projectOf(project, current, project.config), source);
    const freeze = amendFreeze(project, { ...current, followed, inline }, []);
    return projectOf(project, freeze, project.config);
  });
}

/** Takes a person's commits as the branch that must be kept, unless they hide what an agent lost. */
export function followHead(project: Project, { files, tree }: Candidate, left?: string): Project {
  const oracle = oracleOfProject(project);
  const head = headCommit(project);
  if (head === undefined || head === oracle.basis().commit) return project;
  const lostBy = (commit?: string): string[] =>
    commit && findCommit(project.root, commit)
      ? findLostInCommit(oracle, { files, tree, head: commit })
      : [];
  const earlier = lostBy(left);
  if (earlier.length > 0 && lostBy(head).some((path) => earlier.includes(path))) return project;
  return followSource(project, oracle.basis().source, head);
}

/** The tree as the agents left it. It is the one at hand unless a person has worked since. */
export function findAgentsWork(project: Project, now: Candidate): Tree {
  const { left, running } = readMarks(project);
  const hasMoved = left !== undefined && left.tree !== now.tree;
  const isPersons = hasMoved && !running && readOpenTurns(project)?.open.length === 0;
  return (isPersons && treeOf(project, left)) || now.files;
}

/** Stores a tree. */
export function keepTree(place: Place, { tree, files }: Candidate): KeptTree {
  return { tree, ...recordSource(place, files) };
}

/** A stored tree, unless git has lost its commit. */
export function treeOf(place: Place, kept: SourceTerms): Tree | undefined {
  const isLost = kept.commit !== undefined && findCommit(place.root, kept.commit) === undefined;
  return isLost ? undefined : readSource(place, kept);
}
