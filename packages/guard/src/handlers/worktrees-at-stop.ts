import { isAncestor, queryGit } from "@pawl/git";
import { quote } from "@pawl/text";
import { followGit } from "../following/git-moves.js";
import { headCommit } from "../project/git-records.js";
import type { Place } from "../project/place.js";
import { hasGates, type Project } from "../project/project.js";
import type { Visit } from "../records/visits.js";
import type { EndingTurn, StopCheck } from "./extension.js";
import { isAtHome, locateVisits, projectAt } from "./visits.js";
import { checkWorktree, failedCheck } from "./worktree-checks.js";

/** A check at Stop, and the worktree that it is about. */
export interface WorktreeCheck {
  readonly check: StopCheck;
  readonly place: Place;
}

/**
 * Judges each worktree in which the session has worked, and each branch that it has left in one
 * that is gone.
 *
 * @param turn The turn in the worktree that the session started in.
 */
export async function checkWorktrees(turn: EndingTurn): Promise<WorktreeCheck[]> {
  const { project: home, session } = turn;
  const visits = locateVisits(home, session).filter(({ visit }) => visit.state !== "idle");
  const others = visits.flatMap(({ visit, place }) =>
    place && !isMerged(home, place, visit) ? [place] : [],
  );
  const left = visits.flatMap(({ visit, place }) => (place ? [] : [visit]));
  const judgesHome = isAtHome(home, session) || others.length < visits.length;

  const checks: WorktreeCheck[] = [];
  for (const place of [...(judgesHome ? [home] : []), ...others]) {
    const found = await checkVisited(turn, place);
    checks.push(...found.map((check) => ({ place, check })));
  }
  if (left.length === 0 || !hasGates(home.config)) return checks;
  const { checkLeftBranches } = await import("./left-branches.js");
  const branches = await checkLeftBranches(turn, left, [home, ...others]).catch((error) => [
    failedCheck(error),
  ]);
  return [...checks, ...branches.map((check) => ({ place: home, check }))];
}

/** Judges one of a session's worktrees, in words that name it. */
export async function checkVisited(turn: EndingTurn, place: Place): Promise<StopCheck[]> {
  const home = turn.project;
  const judge = async (): Promise<StopCheck[]> => {
    const project = place === home ? home : followGit(await projectAt(home, place), turn.attended);
    return checkWorktree({ ...turn, project }, home);
  };
  const checks = await judge().catch((error) => [failedCheck(error)]);
  return checks.map((check) => named(check, `the worktree ${quote(place.root)}`));
}

/** All that it holds is in the first worktree too, where it may have been put right since. */
function isMerged(home: Project, place: Place, { base }: Visit): boolean {
  const [head, into] = [headCommit(place), headCommit(home)];
  if (head === undefined || into === undefined || head === base || base === undefined) return false;
  const isOwnWork = isAncestor(home.root, base, head) && isAncestor(home.root, head, into);
  return isOwnWork && queryGit(["status", "--porcelain"], place.root) === "";
}

function named(check: StopCheck, where: string): StopCheck {
  if (check.kind === "clear")
    return check.notice
      ? { ...check, notice: check.notice.replace(/^Pawl: /, () => `Pawl: in ${where}, `) }
      : check;
  const summary = `in ${where}, ${check.summary}`;
  return check.kind === "hold"
    ? { ...check, summary, message: `In ${where}:\n${check.message}` }
    : { ...check, summary };
}
