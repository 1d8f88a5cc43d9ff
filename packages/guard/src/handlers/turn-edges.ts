import { type GuardEvent, PROBE_SESSION } from "../events.js";
import type { Followed } from "../following/hand-over.js";
import type { LeftRunning } from "../following/marks.js";
import { hasTurns, type Project } from "../project/project.js";
import { readOpenCalls } from "../records/open-calls.js";
import { readOpenTurns } from "../records/open-turns.js";
import type { Worktrees } from "./worktrees.js";

// The others only report on what an earlier event began.
const OPENING: readonly GuardEvent["type"][] = [
  "session-start",
  "turn-start",
  "before-call",
  "task-ended",
  "stop",
  "session-end",
];

/** Opens the session's turn in each of its worktrees, unless it is open. Most calls stop at one read. */
export async function enterTurn(
  { home, current }: Worktrees,
  event: GuardEvent,
): Promise<Worktrees & Pick<Followed, "notices">> {
  const enter = async (project: Project): Promise<Followed> => {
    const isCounted = OPENING.includes(event.type) && event.session !== PROBE_SESSION;
    if (!isCounted || !hasTurns(project)) return { project, notices: [] };
    const own = readOpenTurns(project)?.open.find(({ session }) => session === event.session);
    if (own?.working && event.type === "before-call") return { project, notices: [] };
    return (await import("../following/turns.js")).openTurn(project, event);
  };
  const first = await enter(home);
  const second = current === home ? { ...first, notices: [] } : await enter(current);
  const notices = [...first.notices, ...second.notices];
  return { home: first.project, current: second.project, notices };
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

/** Closes the session's turn in each of its worktrees. */
export async function leaveTurn(
  { home, current }: Worktrees,
  session: string,
  running: LeftRunning | undefined,
): Promise<void> {
  if (!hasTurns(home)) return;
  const { closeTurn } = await import("../following/turns.js");
  for (const project of new Set([home, current])) closeTurn(project, session, running);
}
