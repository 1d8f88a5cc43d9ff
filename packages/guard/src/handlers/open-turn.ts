import { hasCustomPolicies } from "../custom/pins.js";
import { type GuardEvent, PROBE_SESSION } from "../events.js";
import type { Followed } from "../following/hand-over.js";
import type { Project } from "../project/project.js";
import { readOpenTurns } from "../records/open-turns.js";

/** The events that begin work. A person may go on working until the agent's first call. */
export const STARTING: readonly GuardEvent["type"][] = [
  "session-start",
  "turn-start",
  "before-call",
];
// The others only report on what an earlier event began.
const OPENING: readonly GuardEvent["type"][] = [...STARTING, "task-ended", "stop", "session-end"];

/** Opens the session's turn in one worktree. It gives nothing if there was nothing to do, as for most calls. */
export async function openTurnIn(
  project: Project,
  event: GuardEvent,
): Promise<Followed | undefined> {
  const isCounted = OPENING.includes(event.type) && event.session !== PROBE_SESSION;
  if (!isCounted || project.freeze.supervised) return undefined;
  if (project.inMemory)
    return startsTurnInMemory(project, event)
      ? { project, notices: await saveFoundWork(project, event) }
      : undefined;
  const own = readOpenTurns(project)?.open.find(({ session }) => session === event.session);
  if (own?.working && event.type === "before-call") return undefined;
  const saving = STARTING.includes(event.type) ? await saveFoundWork(project, event) : [];
  const followed = (await import("../following/turns.js")).openTurn(project, event);
  return { ...followed, notices: [...saving, ...followed.notices] };
}

/** With its state in memory a guard keeps no turns, and takes the first call after a Stop for a new one. */
function startsTurnInMemory({ journal }: Project, { type }: GuardEvent): boolean {
  if (type !== "before-call") return STARTING.includes(type);
  const last = journal.read({ last: 1 }).entries[0]?.type;
  return last === "stop" || last === "unfinished" || last === "work-lost";
}

async function saveFoundWork(project: Project, event: GuardEvent): Promise<string[]> {
  if (hasCustomPolicies(project))
    (await import("./policies-at-stop.js")).noteFilesAtStart(project, event);
  return (await import("../following/found-work.js")).noteFoundWork(project, event);
}
