import type { GuardEvent } from "../events.js";
import type { Followed } from "../following/hand-over.js";
import type { LeftRunning } from "../following/marks.js";
import { hasTurns, type Project } from "../project/project.js";
import { readOpenCalls } from "../records/open-calls.js";
import { readVisits } from "../records/visits.js";
import { openTurnIn } from "./open-turn.js";
import type { Worktrees } from "./worktrees.js";

/** Opens the session's turn, unless it is open. In another worktree, a call that may change it does so. */
export async function enterTurn(
  worktrees: Worktrees,
  event: GuardEvent,
): Promise<Worktrees & Pick<Followed, "notices">> {
  const followed = await openTurnIn(worktrees.home, event);
  if (followed === undefined) return { ...worktrees, notices: [] };
  const home = followed.project;
  const current = worktrees.current === worktrees.home ? home : worktrees.current;
  const isElsewhere = current !== home || readVisits(home, event.session).length > 0;
  const more = isElsewhere
    ? await (await import("./visits.js")).resumeVisits(home, current, event)
    : [];
  return { home, current, notices: [...followed.notices, ...more] };
}

/** What a session leaves running. Ask before its calls are settled, as a process is watched no further. */
export function findLeftRunning(
  home: Project,
  session: string,
  tasks: readonly string[] = [],
): LeftRunning | undefined {
  const hasDetached = readOpenCalls(home).some((call) => call.session === session && call.detaches);
  return hasDetached ? "process" : tasks.length > 0 ? "task" : undefined;
}

/** Closes the session's turn in each of its worktrees, and gives what the user should know of it. */
export async function leaveTurn(
  home: Project,
  event: GuardEvent,
  running: LeftRunning | undefined,
): Promise<string[]> {
  if (home.freeze.supervised) return [];
  const { reportLostWork } = await import("../following/found-work.js");
  const { closeTurn } = await import("../following/turns.js");
  const hasVisits = readVisits(home, event.session).length > 0;
  const others = hasVisits
    ? await (await import("./visits.js")).leaveVisits(home, event, running)
    : [];
  if (hasTurns(home)) closeTurn(home, event.session, running);
  return [...reportLostWork(home, event), ...others];
}
