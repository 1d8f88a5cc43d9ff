import { matchesBranch } from "@pawl/core";
import {
  changedBetween,
  isAncestor,
  isSameTreeFile,
  mergeBase,
  readCommit,
  readGitState,
} from "@pawl/git";
import { candidateOfFolder } from "@pawl/oracle";
import { upstreamCommit } from "../facts/upstream.js";
import { forbiddenBranches } from "../project/forbidden-branches.js";
import { headCommit } from "../project/git-records.js";
import { hasGates, hasTurns, type Project } from "../project/project.js";
import { acceptVersions, readAgentEdits } from "./agent-edits.js";
import { freezeTests, frozenTestsWith, patchTree, reopen, testsBetween } from "./frozen-tests.js";
import { findMoves, readHistory } from "./history.js";
import { readMarks, updateMarks } from "./marks.js";
import { findPersonsChanges } from "./persons-changes.js";
import { followHead, shiftStart } from "./start.js";

/**
 * Takes in what git has brought during a turn, which is not the agent's work: all that comes from
 * the upstream default branch and, with a person there, a switch to or a merge of an older branch.
 */
export function followGit(opened: Project, attended: boolean): Project {
  if (!hasTurns(opened)) return opened;
  return opened.state.locked(() => {
    let project = reopen(opened);
    const { history } = readMarks(project);
    const moves = attended && history !== undefined ? findMoves(project, history) : [];
    for (const move of moves) project = takeMove(project, move, "branch");
    if (history !== undefined && moves.length > 0) {
      const { head, branch } = readHistory(project);
      updateMarks(project, { history: { ...history, head, branch } });
      if (hasGates(project.config)) project = followHead(project, candidateOfFolder(project));
    }
    return followUpstream(project, { mayGoBack: moves.length > 0, movesStart: true });
  });
}

/** Takes in the tests that HEAD has gained from a default branch that agents cannot write to. */
export function followUpstream(
  project: Project,
  { mayGoBack, movesStart }: { readonly mayGoBack: boolean; readonly movesStart: boolean },
): Project {
  const { root, freeze } = project;
  const tip = trustedUpstream(project);
  const merged = mergeBase(root, headCommit(project), tip);
  const marked = readMarks(project).upstream;
  if (merged === undefined || merged === marked) return project;
  const known = mergeBase(root, marked, tip) ?? mergeBase(root, freeze.commit, tip) ?? merged;
  const isForward = isAncestor(root, known, merged);
  if (isForward || mayGoBack) updateMarks(project, { upstream: merged });
  if (!isForward || known === merged) return project;
  return takeMove(project, [known, merged], "upstream", movesStart);
}

/** The tip of the upstream default branch, provided that an agent may not push to it. */
export function trustedUpstream(project: Project): string | undefined {
  const trunk = readGitState(project.repo, project.host.env).defaultBranch;
  const isClosed = trunk && matchesBranch(forbiddenBranches(project), trunk.branch);
  return isClosed ? upstreamCommit(project) : undefined;
}

function takeMove(
  project: Project,
  commits: readonly [string, string],
  by: "upstream" | "branch",
  movesStart = true,
): Project {
  const [from, to] = [readCommit(project.root, commits[0]), readCommit(project.root, commits[1])];
  const move = testsBetween(project, from, to);
  const paths = changedBetween(...move);
  const now = candidateOfFolder(project);
  if (by === "upstream")
    acceptVersions(
      project,
      paths.map((path) => ({ path, after: move[1].get(path) })),
    );
  const frozen = frozenTestsWith(project, paths);
  const moved = patchTree(frozen, move, (path) =>
    isSameTreeFile(now.files.get(path), to.get(path)) ? move[1].get(path) : frozen.get(path),
  );
  const edits = by === "upstream" ? new Map() : readAgentEdits(project);
  const followed = freezeTests(project, findPersonsChanges(frozen, moved, edits).changes, by);
  return movesStart && hasGates(project.config) ? shiftStart(followed, [from, to], now) : followed;
}
