import { candidateOfFolder, compareFiles } from "@pawl/oracle";
import { clientProcess, isClientRunning } from "@pawl/state";
import { listSome, quote } from "@pawl/text";
import type { GuardEvent } from "../events.js";
import { hasGates, isAttended, type Project } from "../project/project.js";
import { hasExpired, readOpenCalls } from "../records/open-calls.js";
import { type OpenTurn, readOpenTurns, writeOpenTurns } from "../records/open-turns.js";
import { readBaseline, retakeBaseline } from "../repair/baseline.js";
import { noteDependencies } from "../repair/dependencies.js";
import { followGit } from "./git-moves.js";
import { type Followed, handToAgents, handToPerson, joinPersonsTests } from "./hand-over.js";
import { type LeftRunning, readMarks } from "./marks.js";
import { noticeOfFailure } from "./notice.js";
import { followSupport } from "./test-support.js";

/** Records a session's turn as open. If it is the only one, a person's changes join the freeze first. */
export function openTurn(project: Project, event: GuardEvent): Followed {
  return project.state.locked(() => {
    const { session, type } = event;
    const known = readOpenTurns(project) ?? { open: [] };
    // A client's exit ends its tasks, so what has changed so far is the last that is in doubt.
    const isOver = type === "session-end" && readMarks(project).running !== "task";
    if (isOver) return { project, notices: [] };
    const isResumed = type === "session-start" && !event.continues;
    // A session that sends events is alive, whatever became of the process that ran its hook.
    const live = known.open.filter((turn) =>
      turn.session === session ? !isResumed : isClientRunning(turn.client),
    );
    const own = live.find((turn) => turn.session === session);
    const isIdle = !live.some(({ working }) => working);
    // A Stop ends a turn whose beginning was not seen, so what has changed may be the agent's.
    const changesHands = type === "turn-start" ? isIdle : live.length === 0 && type !== "stop";
    const followed = changesHands
      ? tryHandOver(
          project,
          event,
          known.open.some((turn) => !live.includes(turn)),
        )
      : { project, notices: [] };
    const kept = isIdle ? keepChangesBetweenTurns(followed.project) : [];

    const turn: OpenTurn = {
      session,
      client: clientProcess(project.host),
      working: type === "before-call" || own?.working === true,
    };
    writeOpenTurns(project, {
      open: [...live.filter((each) => each !== own), turn],
      attended: "attended" in event ? isAttended(project, event.attended) : known.attended,
    });
    return { ...followed, notices: [...followed.notices, ...kept] };
  });
}

/** Records a session's turn as closed, once what was written in it has been noted. */
export function closeTurn(
  project: Project,
  session: string,
  running: LeftRunning | undefined,
): void {
  project.state.locked(() => {
    const known = readOpenTurns(project);
    if (!known?.open.some((turn) => turn.session === session)) return;
    if (isFollowed(project))
      handToPerson(project, running ?? (hasTask(project) ? "task" : undefined));
    writeOpenTurns(project, {
      ...known,
      open: known.open.filter((turn) => turn.session !== session),
    });
  });
}

/**
 * Brings the freeze up to date for a command that is about to run the gates.
 *
 * @param hasHooks Whether an agent's turn would be seen. If not, a change may be anybody's.
 */
export function followNow(opened: Project, hasHooks: boolean): Followed {
  return opened.state.locked(() => {
    const project = opened.freeze.support === undefined ? followSupport(opened) : opened;
    const turns = readOpenTurns(project);
    const isOpen = (turns?.open.length ?? 0) > 0;
    if (isOpen) return { project: followGit(project, turns?.attended === true), notices: [] };
    if (turns === undefined && !hasHooks) return { project, notices: [] };
    const now = candidateOfFolder(project);
    if (!readMarks(project).running) noteDependencies(project, "person", now.files);
    return joinPersonsTests(project, now);
  });
}

/** A call is not refused for want of this. The tests then stay as they are frozen. */
function tryHandOver(project: Project, event: GuardEvent, hasCrashed: boolean): Followed {
  const { session, type } = event;
  if (!isFollowed(project)) return { project, notices: [] };
  try {
    // Nobody saw that turn end, so all that has changed since it began is the agent's.
    if (hasCrashed) handToPerson(project, undefined);
    return handToAgents(project, session, type === "turn-start" || type === "session-start");
  } catch (error) {
    return {
      project,
      notices: [noticeOfFailure(project, event, "take your changes into the freeze", error)],
    };
  }
}

/** A background task holds Repair's baseline, which would have a person's edits put back. */
function keepChangesBetweenTurns(project: Project): string[] {
  const before = hasTask(project) ? readBaseline(project) : undefined;
  if (before === undefined) return [];
  retakeBaseline(project);
  const { paths } = project;
  const changed = compareFiles(
    before.snapshot.files,
    readBaseline(project)?.snapshot.files ?? new Map(),
  )
    .map(({ path }) => path)
    .filter(
      (path) => !paths.follows(path) && (path.startsWith("/") || paths.watched().guarded(path)),
    );
  if (changed.length === 0) return [];
  const names = changed.map((path) => (paths.holdout.has(path) ? "a held-out file" : quote(path)));
  const reason = `${listSome([...new Set(names)]).join(", ")} changed between turns, while the agent had a background task running`;
  project.journal.append({ type: "between-turns", reason });
  return [`Pawl: ${reason}. Nothing was put back. If that was not you, look at it.`];
}

function hasTask(project: Project): boolean {
  return readOpenCalls(project).some(
    (call) => call.task !== undefined && call.roots.includes(project.root) && !hasExpired(call),
  );
}

function isFollowed({ config }: Project): boolean {
  const { test_paths, append_only_paths } = config.safety;
  return hasGates(config) || test_paths.length + append_only_paths.length > 0;
}
