import { changedBetween, filterTree, listWorktrees, type Tree } from "@pawl/git";
import {
  candidateOfFolder,
  type Files,
  type Freeze,
  readFreeze,
  readFrozenFiles,
  readSource,
} from "@pawl/oracle";
import { findPlace, type Place } from "../project/place.js";
import { type Project, projectOf } from "../project/project.js";
import { isBetweenTurns, readOpenTurns } from "../records/open-turns.js";
import { forgetTestConsents } from "../records/test-consents.js";
import { acceptVersions, readAgentEdits } from "./agent-edits.js";
import { freezeTests, frozenTests, frozenTestsWith } from "./frozen-tests.js";
import { noteAgentsWork } from "./hand-over.js";
import { frozenListings } from "./inline-tests.js";
import { withoutUnfrozenCommits } from "./locked-files.js";
import { updateMarks } from "./marks.js";
import { findPersonsChanges } from "./persons-changes.js";
import { withdrawProposals } from "./proposals.js";
import { followSource, treeOf } from "./start.js";

/** A freeze that this repository had before, and the worktree that it is of. */
export interface EarlierFreeze {
  readonly place: Place;
  readonly freeze: Freeze;
}

/** A person has frozen the tests as they are, which says yes to all that agents wrote in them. */
export function acceptFrozenTests(project: Project): void {
  const paths = [...readAgentEdits(project).keys()];
  const files: Files = new Map([...project.frozenFiles()].filter(([path]) => paths.includes(path)));
  const frozen = frozenTestsWith(project, paths, files);
  acceptVersions(
    project,
    paths.map((path) => ({ path, after: frozen.get(path) })),
  );
  withdrawProposals(project, () => true);
  forgetTestConsents(project);
  if (readOpenTurns(project) !== undefined) updateMarks(project, { upstream: undefined });
}

/** The freeze of a worktree, or else that of another of the repository. */
export function findEarlierFreeze({ root, repo, host }: Place): EarlierFreeze | undefined {
  for (const each of [root, ...listWorktrees(repo).map((worktree) => worktree.root)]) {
    const place = findPlace(each, host);
    try {
      const freeze = place && readFreeze(place);
      if (place !== undefined && freeze !== undefined) return { place, freeze };
    } catch {
      // A damaged freeze is for a person to mend, and has nothing to say here.
    }
  }
  return undefined;
}

/** Takes agents' lines out of a freeze that nobody has looked over, as that of a run or a new worktree. */
export function withoutAgentsTests(opened: Project, { place, freeze }: EarlierFreeze): Project {
  const earlier = projectOf(place, freeze, opened.config);
  const others = findWorkedIn(opened).filter(({ root }) => root !== place.root);
  for (const each of isWorkedIn(place) ? [earlier, ...others] : others)
    noteAgentsWork(each, candidateOfFolder(each).files);
  const project = [earlier, ...others]
    .filter(({ root }) => root !== opened.root)
    .reduce(withoutUnfrozenCommits, opened);
  const edits = readAgentEdits(project);
  if (edits.size === 0) return project;
  const paths = [...edits.keys()];
  const [before, found] = [
    new Map([
      ...frozenTests(project, readFrozenFiles(place, freeze)),
      ...earlierListings(earlier, paths),
    ]),
    frozenTestsWith(project, paths),
  ];
  const { changes } = findPersonsChanges(before, found, edits);
  const wanted = new Map(before);
  for (const { path, own } of changes) {
    if (own === undefined) wanted.delete(path);
    else wanted.set(path, own);
  }
  const corrections = changedBetween(found, wanted).map((path) => ({
    path,
    frozen: found.get(path),
    own: wanted.get(path),
  }));
  if (corrections.length === 0) return project;
  // The gates take a file that is in the source and not in the freeze for one that it passed over.
  const left = new Set(
    corrections.flatMap(({ path, own }) =>
      own === undefined && project.paths.follows(path) ? path : [],
    ),
  );
  const source = filterTree(readSource(project, project.freeze), (path) => !left.has(path));
  return followSource(freezeTests(project, corrections, "pawl"), source, project.freeze.commit);
}

/** The other worktrees in which an agent is at work. What it has written there has not been noted yet. */
function findWorkedIn({ repo, root, host, config }: Project): Project[] {
  return listWorktrees(repo).flatMap((each) => {
    try {
      const place = each.root === root ? undefined : findPlace(each.root, host);
      const freeze = place && isWorkedIn(place) ? readFreeze(place) : undefined;
      return place && freeze ? projectOf(place, freeze, config) : [];
    } catch {
      // Damaged state is for a person to mend, and has nothing to say here.
      return [];
    }
  });
}

function isWorkedIn(place: Place): boolean {
  return readOpenTurns(place) !== undefined && !isBetweenTurns(place);
}

/** Git may have lost the commit that an earlier freeze has its source from. */
function earlierListings(earlier: Project, paths: readonly string[]): Tree {
  const { followed = { source: earlier.freeze } } = earlier.freeze;
  return treeOf(earlier, followed.source) ? frozenListings(earlier, paths) : new Map();
}
