import { messageOf } from "@pawl/core";
import { plain } from "@pawl/text";
import { noteAttempts, whyHalted } from "../brakes/at-stop.js";
import type { EventSource, Outcome, Stop } from "../events.js";
import type { EndingTurn, StopCheck } from "../extension.js";
import { followGit } from "../following/git-moves.js";
import { isAttended } from "../judge/assess.js";
import { checkPolicyFiles, type Project } from "../project/project.js";
import { postponedRepairs } from "../repair/repair.js";
import { ANY_SESSION, readTurns, recordTurn, recordUnfinished } from "../sessions/turns.js";
import { settleCalls } from "../sessions/watch.js";
import { unreported } from "./after-call.js";
import { extensionsOf } from "./session.js";
import { findLeftRunning, leaveTurn } from "./turn-edges.js";
import type { Worktrees } from "./worktrees.js";

/** Repairs after what is left open, then decides whether the agent may stop. */
export async function stop(
  { home, current: opened }: Worktrees,
  event: EventSource & Stop,
): Promise<Outcome> {
  const running = findLeftRunning(home, event.session, event.runningTasks);
  const repaired = await settleCalls(home, event.session, (call) => {
    if (call.task === undefined) return call.agent === event.agent ? unreported(call) : "untouched";
    const goesOn = event.agent !== undefined || event.runningTasks.includes(call.task);
    return goesOn ? call : "ran";
  });
  const notices = repaired.kind === "repaired" ? [repaired.notice] : [];
  const isFinal = event.agent === undefined && !event.waitsForAgents;
  if (isFinal) await checkPolicyFiles(home);
  const current = isFinal ? followGit(opened, isAttended(opened, event.attended)) : opened;
  const outcome: Outcome = isFinal ? await judgeStop(current, event) : { kind: "pass" };
  if (outcome.kind !== "pass") return outcome;
  if (isFinal)
    await leaveTurn({ home: home === opened ? current : home, current }, event.session, running);
  for (const extension of isFinal ? await extensionsOf(current) : []) {
    await extension.stopped?.({ project: current, session: event.session }).catch(() => undefined);
  }
  const notice = [...notices, ...(outcome.notice ? [outcome.notice] : [])].join("\n");
  return notice === "" ? { kind: "pass" } : { kind: "pass", notice };
}

/** What the user is told when work ends without being done. */
function unfinishedNotice(reason: string): string {
  return `Pawl: this work is UNFINISHED: ${plain(reason, { maxLength: 1000 })}`;
}

async function judgeStop(project: Project, event: EventSource & Stop): Promise<Outcome> {
  const { session } = event;
  const attended = isAttended(project, event.attended);
  const halted = whyHalted(project, event, attended);
  const turns = readTurns(project);
  const quitter = turns.find(
    (turn) => turn.gaveUp && [session, ANY_SESSION].includes(turn.session),
  );
  if (quitter !== undefined) {
    recordTurn(project, quitter.session);
    recordTurn(project, session, { unfinished: quitter.unfinished });
    return { kind: "pass", notice: unfinishedNotice(quitter.unfinished ?? "") };
  }

  // If this process is killed or timed out, the client lets the agent stop, and this record stays.
  const refusals = turns.find((turn) => turn.session === session)?.refusals ?? 0;
  recordTurn(project, session, { refusals, unfinished: "the checks at Stop did not finish" });
  // An agent that may not work is not sent back to work.
  const mayHold = halted === undefined && refusals < project.config.stops.max_stop_refusals;
  const waits = event.runningTasks.length > 0;
  const checks = await runChecks({
    project,
    session,
    attended,
    mayHold,
    waits,
    words: event.words,
  });
  noteAttempts(project, session);
  const holds = checks.filter((check) => check.kind === "hold");
  const owed = checks.flatMap((check) => (check.kind === "clear" ? [] : check.summary));
  const summary = [...owed, ...(owed.length > 0 && halted ? [halted] : [])].join("; ");

  if (holds.length > 0 && mayHold) {
    recordTurn(project, session, { refusals: refusals + 1, unfinished: summary });
    project.journal.append({ type: "stop", session, outcome: "held", reason: summary });
    const exit = 'If you cannot finish, run `pawl give-up --reason "…"` and stop.';
    return { kind: "hold", message: [...holds.map(({ message }) => message), exit].join("\n\n") };
  }
  if (summary !== "") {
    const [request] = checks.flatMap(
      (check) => (check.kind === "unfinished" && check.request) || [],
    );
    recordUnfinished(project, session, summary, owed.length === 1 ? request : undefined);
    return { kind: "pass", notice: unfinishedNotice(summary) };
  }
  recordTurn(project, session);
  project.journal.append({ type: "stop", session, outcome: "clear" });
  const notices = checks.flatMap((check) => (check.kind === "clear" && check.notice) || []);
  return { kind: "pass", notice: notices.join("\n") };
}

async function runChecks(turn: EndingTurn): Promise<StopCheck[]> {
  const { project, attended } = turn;
  const checks = [checkPostponed(project, attended)];
  for (const extension of await extensionsOf(project)) {
    try {
      checks.push((await extension.stop?.(turn)) ?? { kind: "clear" });
    } catch (error) {
      checks.push({ kind: "unfinished", summary: `a check could not run: ${messageOf(error)}` });
    }
  }
  return checks;
}

/** Repair waits for a merge or rebase to end, so leaving one open must not pass for finished work. */
function checkPostponed(project: Project, attended: boolean): StopCheck {
  if (postponedRepairs(project).length === 0) return { kind: "clear" };
  const summary = "guarded files have changed during a merge or rebase that is still open";
  if (attended) return { kind: "unfinished", summary };
  return { kind: "hold", summary, message: `Not done: ${summary}. Finish it or abort it.` };
}
