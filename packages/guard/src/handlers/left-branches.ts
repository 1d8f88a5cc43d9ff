// A worktree that has been removed leaves its commits on a branch, where no gate has seen them.
import {
  changedBetween,
  isAncestor,
  isSameTreeFile,
  mergeBase,
  readCommit,
  readRef,
} from "@pawl/git";
import { candidateOfCommit, candidateOfFolder, needsPerson, whyNotDone } from "@pawl/oracle";
import { quote } from "@pawl/text";
import { frozenTests } from "../following/frozen-tests.js";
import { headCommit } from "../project/git-records.js";
import type { Place } from "../project/place.js";
import { oracleOf, proveProject } from "../proving/prove-project.js";
import type { Visit } from "../records/visits.js";
import type { EndingTurn, StopCheck } from "./extension.js";
import { describeRedGates, isTooSlow } from "./gates-at-stop.js";

/**
 * Runs the gates of the session's first worktree on each such branch.
 *
 * @param judged The worktrees that have their own check, which covers what was merged into them.
 */
export async function checkLeftBranches(
  turn: EndingTurn,
  visits: readonly Visit[],
  judged: readonly Place[],
): Promise<StopCheck[]> {
  const { project } = turn;
  const checks: StopCheck[] = [];
  for (const [branch, base] of new Map(visits.map((visit) => [visit.branch, visit.base]))) {
    const tip = branch && readRef(project.repo, `refs/heads/${branch}`);
    if (!branch || !tip || tip === base || judged.some((place) => hasTakenIn(place, tip))) continue;
    checks.push(await checkBranch(turn, branch, tip));
  }
  return checks;
}

/** By a merge, or by a squash or a pick that leaves the same files. */
function hasTakenIn(place: Place, tip: string): boolean {
  const { root } = place;
  const head = headCommit(place);
  if (head !== undefined && isAncestor(root, tip, head)) return true;
  const fork = mergeBase(root, head, tip);
  if (fork === undefined) return false;
  const [work, { files }] = [readCommit(root, tip), candidateOfFolder(place)];
  return changedBetween(readCommit(root, fork), work).every((path) =>
    isSameTreeFile(work.get(path), files.get(path)),
  );
}

async function checkBranch(turn: EndingTurn, branch: string, tip: string): Promise<StopCheck> {
  const { project, attended } = turn;
  const subject = `the branch ${quote(branch)}, whose worktree was removed,`;
  if (attended && isTooSlow(project))
    return { kind: "clear", notice: `Pawl: ${subject} is not checked, as the gates are slow.` };
  const candidate = { ...candidateOfCommit(project, tip), head: tip };
  const receipt = await proveProject(project, oracleOf(project), candidate, {
    ...turn,
    audience: "stop",
  });
  if (receipt.done)
    return {
      kind: "clear",
      notice: `Pawl: ${subject} passes the gates (receipt ${receipt.id.slice(0, 8)}).`,
    };

  const isFair = hasSameTests(turn, tip);
  const summary = isFair
    ? `${subject} is not proved: ${whyNotDone(receipt)}`
    : `${subject} is not proved: it started from other tests than those that are frozen here`;
  if (attended || needsPerson(receipt)) return { kind: "unfinished", summary };
  const message = [
    `Not done: ${summary}.`,
    ...(isFair ? describeRedGates(project, receipt) : []),
    "Next: Add a worktree for the branch again, finish the work there, and leave it in place when you stop. If the work is abandoned, delete the branch.",
  ].join("\n");
  return { kind: "hold", summary, message };
}

function hasSameTests({ project }: EndingTurn, tip: string): boolean {
  const fork = mergeBase(project.root, headCommit(project), tip);
  const files = fork === undefined ? undefined : readCommit(project.root, fork);
  return [...frozenTests(project)].every(([path, file]) => isSameTreeFile(file, files?.get(path)));
}
