import { changedBetween, isSameTreeFile, readCommit, type Tree, type TreeChange } from "@pawl/git";
import { type Candidate, candidateOfFolder, GAMING_RULE, type TestChange } from "@pawl/oracle";
import { listSome, quote } from "@pawl/text";
import { hasGates, type Project } from "../project/project.js";
import { shiftItemStarts } from "../records/item-starts.js";
import { readWaiting } from "../records/requests.js";
import { noteDependencies } from "../repair/dependencies.js";
import { noteAgentEdits, readAgentEdits } from "./agent-edits.js";
import {
  compareTests,
  freezeTests,
  frozenTestsWith,
  reopen,
  testsBetween,
} from "./frozen-tests.js";
import { followUpstream, trustedUpstream } from "./git-moves.js";
import { readCommittedSince, readHistory } from "./history.js";
import { listingChangesIn } from "./inline-tests.js";
import { type LeftRunning, readMarks, updateMarks } from "./marks.js";
import { findPersonsChanges } from "./persons-changes.js";
import { proposeJoin, withdrawUndone } from "./proposals.js";
import {
  followHead,
  keepSuspects,
  keepTree,
  setKnownSource,
  setStart,
  shiftStart,
  treeOf,
} from "./start.js";
import { followSupport } from "./test-support.js";

/** The project once a person's changes have joined its freeze, and what they should know of that. */
export interface Followed {
  readonly project: Project;
  readonly notices: readonly string[];
}

/** The agents are about to work. All that has changed since they last did is a person's doing. */
export function handToAgents(opened: Project, session: string, isPrompted: boolean): Followed {
  return opened.state.locked(() => {
    const now = candidateOfFolder(opened);
    const { left, history, running } = readMarks(opened);
    const followed = joinPersonsTests(opened, now, session);
    let { project } = followed;
    if (hasGates(project.config)) {
      const before = left && left.tree !== now.tree ? treeOf(project, left) : undefined;
      if (left === undefined) {
        // What a person has already been asked about is not theirs for having come first.
        if (readWaiting(project).some(({ rule }) => rule === GAMING_RULE))
          keepSuspects(project, now.files, now);
        setStart(project, now);
        project = setKnownSource(project, now.files);
      } else if (before !== undefined && (isPrompted || !running)) {
        // An agent that its own task has woken may be the author, and keeps the credit.
        project = shiftStart(project, [before, now.files], now);
        shiftItemStarts(project, left.tree, now.tree);
      }
      project = followHead(project, now, history?.head);
      if (left?.tree !== now.tree || project.freeze.support === undefined)
        project = followSupport(project);
      noteDependencies(project, running ? "agent" : "person", now.files);
    }
    updateMarks(project, {
      left: keep(project, now),
      history: readHistory(project),
      running: undefined,
    });
    return { ...followed, project };
  });
}

/** The agents have stopped. All that differs from the freeze now is their doing. */
export function handToPerson(opened: Project, running: LeftRunning | undefined): void {
  opened.state.locked(() => {
    const project = reopen(opened);
    const now = candidateOfFolder(project);
    noteAgentsWork(project, now.files);
    noteDependencies(project, "agent", now.files);
    updateMarks(project, { left: keep(project, now), history: readHistory(project), running });
  });
}

/** Remembers the agents' edits to the tests: those on disk, and those that they committed or stashed. */
export function noteAgentsWork(project: Project, files: Tree): void {
  const { frozen, tests } = compareTests(project, files);
  const { history } = readMarks(project);
  const committed = history ? readCommittedSince(project, history, trustedUpstream(project)) : [];
  withdrawUndone(project, files, (path) => isSameTreeFile(frozen.get(path), tests.get(path)));
  const edits = [
    ...committed.filter(({ path }) => project.paths.follows(path)),
    ...listingChangesIn(project, files, committed),
    ...changedBetween(frozen, tests).map((path) => ({
      path,
      before: frozen.get(path),
      after: tests.get(path),
    })),
  ];
  noteEdits(project, edits);
}

function noteEdits(project: Project, edits: readonly TreeChange[]): void {
  if (edits.length === 0) return;
  const frozen = frozenTestsWith(
    project,
    edits.map(({ path }) => path),
  );
  noteAgentEdits(
    project,
    edits.map((edit) => ({ ...edit, frozen: frozen.get(edit.path) })),
  );
}

/** Remembers the tests in an agent's patch, which leads from one git tree to another. */
export function noteAgentsPatch(
  project: Project,
  trees: { readonly before: string; readonly after: string },
): void {
  const [before, after] = [
    readCommit(project.root, trees.before),
    readCommit(project.root, trees.after),
  ];
  const [from, to] = testsBetween(project, before, after);
  noteEdits(
    project,
    changedBetween(from, to).map((path) => ({ path, before: from.get(path), after: to.get(path) })),
  );
}

/** Has what a person has changed in the tests join the freeze. Call it only while no turn is open. */
export function joinPersonsTests(opened: Project, now: Candidate, session = ""): Followed {
  return opened.state.locked(() => {
    // The start is moved by all of a person's changes at once, those that they pulled among them.
    const project = followUpstream(reopen(opened), { mayGoBack: true, movesStart: false });
    const { left, running } = readMarks(project);
    if (left?.tree === now.tree) return { project, notices: [] };
    const { frozen, tests } = compareTests(project, now.files);
    const { changes, mixed } = findPersonsChanges(frozen, tests, readAgentEdits(project));
    const notices = mixed.length === 0 ? [] : [describeMixed(mixed)];
    if (!running || changes.length === 0)
      return { project: freezeTests(project, changes, "person"), notices };
    return { project, notices: [...notices, askWhose(project, changes, session)] };
  });
}

function askWhose(project: Project, changes: readonly TestChange[], session: string): string {
  const { id } = proposeJoin(project, changes, session);
  const files = listSome(changes.map(({ path }) => quote(path))).join(", ");
  return (
    `Pawl: ${files} changed while the agent had a background task running. ` +
    `If that was you, \`pawl approve ${id}\` lets the change judge the work.`
  );
}

function describeMixed(paths: readonly string[]): string {
  return (
    `Pawl: your change to ${listSome(paths.map(quote)).join(", ")} is mixed with an agent's lines, ` +
    "so the frozen version still judges. `pawl freeze` takes the file as it is."
  );
}

function keep(project: Project, now: Candidate): ReturnType<typeof keepTree> {
  const { left } = readMarks(project);
  if (!hasGates(project.config)) return { tree: now.tree };
  return left?.tree === now.tree && left.commit !== undefined ? left : keepTree(project, now);
}
