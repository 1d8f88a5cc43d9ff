import { messageOf } from "@pawl/core";
import { plain } from "@pawl/text";
import { whyHalted } from "../brakes/halts.js";
import { logSession } from "../brakes/run-log.js";
import { type EventSource, type Outcome, type Stop, withMessage, withNotices } from "../events.js";
import { followGit } from "../following/git-moves.js";
import { policyNotices } from "../project/policy-changes.js";
import { isAttended } from "../project/project.js";
import { pruneInHook } from "../pruning/schedule.js";
import {
  ANY_SESSION,
  noteUntold,
  readTurns,
  recordTurn,
  recordUnfinished,
} from "../records/turns.js";
import { readVisits, worktreeName } from "../records/visits.js";
import { unreported } from "./after-call.js";
import type { EndingTurn, Extension } from "./extension.js";
import { settle } from "./settle.js";
import { findLeftRunning, leaveTurn } from "./turn-edges.js";
import { checkWorktree, tryCheck } from "./worktree-checks.js";
import type { Worktrees } from "./worktrees.js";
import type { WorktreeCheck } from "./worktrees-at-stop.js";

/** Repairs after what is left open, then decides whether the agent may stop. */
export async function stop(
  { home, current: opened }: Worktrees,
  event: EventSource & Stop,
  extensions: readonly Extension[],
): Promise<Outcome> {
  const running = findLeftRunning(home, event.session, event.runningTasks);
  const repaired = await settle(home, event.session, (call) => {
    if (call.task === undefined) return call.agent === event.agent ? unreported(call) : "untouched";
    const goesOn = event.agent !== undefined || event.runningTasks.includes(call.task);
    return goesOn ? call : "ran";
  });
  const report = repaired.kind === "repaired" ? repaired : undefined;
  const told = (outcome: Outcome, more: readonly string[] = []): Outcome =>
    outcome.kind === "hold" && report
      ? withMessage(outcome, report.message)
      : withNotices(outcome, [...(report ? [report.notice] : []), ...more]);
  if (event.agent !== undefined) {
    if (opened === home) return told({ kind: "pass" });
    return told(
      await (await import("./subagent-stop.js")).stopSubagent({ home, current: opened }, event),
    );
  }
  if (event.waitsForAgents) return told({ kind: "pass" });

  const notices = await policyNotices(home);
  // A run's workspace is judged as a whole, by the run.
  const first = home.freeze.supervised ? opened : home;
  const project = followGit(first, isAttended(first, event.attended));
  const current = opened === first ? project : opened;
  const outcome = await judgeStop({ home: project, current }, event, extensions);
  if (outcome.kind !== "pass") return told(outcome);
  if (report) noteUntold(project, event.session, report.message);
  notices.push(...(await leaveTurn(first === home ? project : home, event, running)));
  try {
    logSession(current, event.session);
  } catch (error) {
    notices.push(
      `Pawl: this run is not in the run log. ${plain(messageOf(error), { maxLength: 1000 })}`,
    );
  }
  for (const extension of extensions) {
    await extension.stopped?.({ project: current, session: event.session }).catch(() => undefined);
  }
  await pruneInHook(home, "stop");
  return told(outcome, notices);
}

/** Lets the agent go, and tells the user that its work is not done. */
function unfinished(reason: string): Outcome {
  const notice = `Pawl: this work is UNFINISHED: ${plain(reason, { maxLength: 1000 })}`;
  return { kind: "pass", unfinished: true, notice };
}

async function judgeStop(
  { home: project, current }: Worktrees,
  event: EventSource & Stop,
  extensions: readonly Extension[],
): Promise<Outcome> {
  const { session } = event;
  const attended = isAttended(project, event.attended);
  const halted = whyHalted(current, event, attended);
  const turns = readTurns(project);
  const quitter = turns.find(
    (turn) => turn.gaveUp && [session, ANY_SESSION].includes(turn.session),
  );
  if (quitter !== undefined) {
    recordTurn(project, quitter.session);
    recordTurn(project, session, { unfinished: quitter.unfinished });
    return unfinished(quitter.unfinished ?? "");
  }

  // If this process is killed or timed out, the client lets the agent stop, and this record stays.
  const refusals = turns.find((turn) => turn.session === session)?.refusals ?? 0;
  recordTurn(project, session, { refusals, unfinished: "the checks at Stop did not finish" });
  // An agent that may not work is not sent back to work.
  const mayHold =
    !event.cannotHold && halted === undefined && refusals < project.config.stops.max_stop_refusals;
  const waits = event.runningTasks.length > 0;
  const turn = { project, session, attended, mayHold, waits, words: event.words };
  const judged = await checkWork(turn);
  for (const extension of extensions)
    judged.push({
      place: project,
      check: await tryCheck(() => extension.stop?.({ ...turn, project: current })),
    });
  const checks = judged.map(({ check }) => check);
  const open = judged.filter(({ check }) => check.kind !== "clear");
  const worktrees = [
    ...new Set((open.length > 0 ? open : judged).map(({ place }) => worktreeName(place.repo))),
  ];
  const holds = checks.filter((check) => check.kind === "hold");
  const owed = checks.flatMap((check) => (check.kind === "clear" ? [] : check.summary));
  const summary = [...owed, ...(owed.length > 0 && halted ? [halted] : [])].join("; ");

  if (holds.length > 0 && mayHold) {
    recordTurn(project, session, { refusals: refusals + 1, unfinished: summary, worktrees });
    project.journal.append({ type: "stop", session, outcome: "held", reason: summary });
    const exit = 'If you cannot finish, run `pawl give-up --reason "…"` and stop.';
    return { kind: "hold", message: [...holds.map(({ message }) => message), exit].join("\n\n") };
  }
  if (summary !== "") {
    const [request] = checks.flatMap(
      (check) => (check.kind === "unfinished" && check.request) || [],
    );
    recordUnfinished(project, session, summary, {
      awaits: owed.length === 1 ? request : undefined,
      worktrees,
    });
    return unfinished(summary);
  }
  recordTurn(project, session, { worktrees });
  project.journal.append({ type: "stop", session, outcome: "clear" });
  const notices = checks.flatMap((check) => (check.kind === "clear" && check.notice) || []);
  return withNotices({ kind: "pass" }, notices);
}

/** Most sessions stay in one worktree, and their messages need not name it. */
async function checkWork(turn: EndingTurn): Promise<WorktreeCheck[]> {
  const { project, session } = turn;
  const hasVisits = !project.freeze.supervised && readVisits(project, session).length > 0;
  if (hasVisits) return (await import("./worktrees-at-stop.js")).checkWorktrees(turn);
  return (await checkWorktree(turn)).map((check) => ({ place: project, check }));
}
