// Repair puts a protected file back on disk, but a commit may still hold the agent's version, and
// git checks that out in a new worktree.
import { diffTrees, isAncestor, isSameTreeFile, mergeBase, type TreeChange } from "@pawl/git";
import { amendFreeze, readFreeze } from "@pawl/oracle";
import { committedFiles, headCommit } from "../project/git-records.js";
import { type Project, projectOf } from "../project/project.js";
import { isBetweenTurns } from "../records/open-turns.js";
import { trustedUpstream } from "./git-moves.js";
import { readCommittedSince } from "./history.js";
import { readMarks } from "./marks.js";

/** Has a new worktree's freeze keep another's version of each protected file that was committed there and not frozen. */
export function withoutUnfrozenCommits(project: Project, other: Project): Project {
  const { paths, root } = project;
  const isLocked = (path: string): boolean =>
    paths.frozen.includes(path) && !paths.follows(path) && !paths.holdout.has(path);
  const upstream = trustedUpstream(project);
  const unfrozen = readUnfrozenCommits(project, other, upstream).filter(({ path }) =>
    isLocked(path),
  );
  if (unfrozen.length === 0) return project;

  const own = committedFiles(project, headCommit(project));
  const trusted =
    upstream && committedFiles(project, mergeBase(root, headCommit(project), upstream));
  const changes = unfrozen
    .filter(({ path, after }) => isSameTreeFile(own.get(path), after))
    .filter(({ path, after }) => !trusted || !isSameTreeFile(trusted.get(path), after))
    .map(({ path }) => ({ path, after: other.frozenFiles().get(path) }));
  if (changes.length === 0) return project;
  const freeze = amendFreeze(project, readFreeze(project) ?? project.freeze, changes);
  return projectOf(project, freeze, project.config);
}

/** What the other worktree's branch has gained since its freeze, and all that was committed in its open turn. */
function readUnfrozenCommits(project: Project, other: Project, upstream?: string): TreeChange[] {
  const { root } = project;
  const { commit } = other.freeze;
  const shared = mergeBase(root, headCommit(project), headCommit(other));
  const isAhead = commit && shared && shared !== commit && isAncestor(root, commit, shared);
  const { history } = readMarks(other);
  return [
    ...(isAhead ? diffTrees(root, commit, shared) : []),
    ...(history && !isBetweenTurns(other) ? readCommittedSince(other, history, upstream) : []),
  ];
}
