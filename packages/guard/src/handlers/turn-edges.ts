import { type GuardEvent, PROBE_SESSION } from "../events.js";
import type { Followed } from "../following/hand-over.js";
import type { LeftRunning } from "../following/marks.js";
import { hasTurns, type Project } from "../project/project.js";
import { readOpenCalls } from "../records/open-calls.js";
import { readOpenTurns } from "../records/open-turns.js";
import type { Worktrees } from "./worktrees.js";

/** The events that begin work. A person may go on working until the agent's first call. */
export const STARTING: readonly GuardEvent["type"][] = [
  "session-start",
  "turn-start",
  "before-call",
];
// The others only report on what an earlier event began.
const OPENING: readonly GuardEvent["type"][] = [...STARTING, "task-ended", "stop", "session-end"];

/** Opens the session's turn in each of its worktrees, unless it is open. Most calls stop at one read. */
export async function enterTurn(
  { home, current }: Worktrees,
  event: GuardEvent,
): Promise<Worktrees & Pick<Followed, "notices">> {
  const enter = async (project: Project): Promise<Followed> => {
    const isCounted = OPENING.includes(event.type) && event.session !== PROBE_SESSION;
    if (!isCounted || project.freeze.supervised) return { project, notices: [] };
    if (project.inMemory)
      return {
        project,
        notices: startsTurnInMemory(project, event) ? await saveFoundWork(project, event) : [],
      };
    const own = readOpenTurns(project)?.open.find(({ session }) => session === event.session);
    if (own?.working && event.type === "before-call") return { project, notices: [] };
    const saving = STARTING.includes(event.type) ? await saveFoundWork(project, event) : [];
    const followed = (await import("../following/turns.js")).openTurn(project, event);
    return { ...followed, notices: [...saving, ...followed.notices] };
  };
  const first = await enter(home);
  const second = current === home ? { ...first, notices: [] } : await enter(current);
  const notices = [...first.notices, ...second.notices];
  return { home: first.project, current: second.project, notices };
}

/** With its state in memory a guard keeps no turns, and takes the first call after a Stop for a new one. */
function startsTurnInMemory({ journal }: Project, { type }: GuardEvent): boolean {
  if (type !== "before-call") return STARTING.includes(type);
  const last = journal.read({ last: 1 }).entries[0]?.type;
  return last === "stop" || last === "unfinished" || last === "work-lost";
}

async function saveFoundWork(project: Project, event: GuardEvent): Promise<string[]> {
  return (await import("../following/found-work.js")).noteFoundWork(project, event);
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
  { home, current }: Worktrees,
  event: GuardEvent,
  running: LeftRunning | undefined,
): Promise<string[]> {
  if (home.freeze.supervised) return [];
  const { reportLostWork } = await import("../following/found-work.js");
  const { closeTurn } = await import("../following/turns.js");
  return [...new Set([home, current])].flatMap((project) => {
    if (hasTurns(project)) closeTurn(project, event.session, running);
    return reportLostWork(project, event);
  });
}
