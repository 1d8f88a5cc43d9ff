import { messageOf } from "@pawl/core";
import { plain } from "@pawl/text";
import { whyHalted } from "../brakes/halts.js";
import { logSession } from "../brakes/run-log.js";
import { type EventSource, type Outcome, type Stop, withNotices } from "../events.js";
import { followGit } from "../following/git-moves.js";
import { policyNotices } from "../project/policy-changes.js";
import { hasGates, isAttended, type Project } from "../project/project.js";
import { pruneInHook } from "../pruning/schedule.js";
import { ANY_SESSION, readTurns, recordTurn, recordUnfinished } from "../records/turns.js";
import { noteAttempts } from "../records/work.js";
import { postponedRepairs } from "../repair/repair.js";
import { settleCalls } from "../repair/settle-calls.js";
import { unreported } from "./after-call.js";
import type { EndingTurn, Extension, StopCheck } from "./extension.js";
import { findLeftRunning, leaveTurn } from "./turn-edges.js";
import type { Worktrees } from "./worktrees.js";

const GATES: Extension = {
  stop: async (turn) => (await import("./gates-at-stop.js")).checkGates(turn),
};

/** Repairs after what is left open, then decides whether the agent may stop. */
export async function stop(
  { home, current: opened }: Worktrees,
  event: EventSource & Stop,
  extensions: readonly Extension[],
): Promise<Outcome> {
  const running = findLeftRunning(home, event.session, event.runningTasks);
  const repaired = await settleCalls(home, event.session, (call) => {
    if (call.task === undefined) return call.agent === event.agent ? unreported(call) : "untouched";
    const goesOn = event.agent !== undefined || event.runningTasks.includes(call.task);
    return goesOn ? call : "ran";
  });
  const notices = repaired.kind === "repaired" ? [repaired.notice] : [];
  if (event.agent !== undefined || event.waitsForAgents)
    return withNotices({ kind: "pass" }, notices);

  notices.push(...(await policyNotices(home)));
  const current = followGit(opened, isAttended(opened, event.attended));
  const outcome = await judgeStop(current, event, extensions);
  if (outcome.kind !== "pass") return outcome;
  const worktrees = { home: home === opened ? current : home, current };
  notices.push(...(await leaveTurn(worktrees, event, running)));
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
  return withNotices(outcome, notices);
}

/** Lets the agent go, and tells the user that its work is not done. */
function unfinished(reason: string): Outcome {
  const notice = `Pawl: this work is UNFINISHED: ${plain(reason, { maxLength: 1000 })}`;
  return { kind: "pass", unfinished: true, notice };
}

async function judgeStop(
  project: Project,
  event: EventSource & Stop,
  extensions: readonly Extension[],
): Promise<Outcome> {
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
    return unfinished(quitter.unfinished ?? "");
  }

  // If this process is killed or timed out, the client lets the agent stop, and this record stays.
  const refusals = turns.find((turn) => turn.session === session)?.refusals ?? 0;
  recordTurn(project, session, { refusals, unfinished: "the checks at Stop did not finish" });
  // An agent that may not work is not sent back to work.
  const mayHold = halted === undefined && refusals < project.config.stops.max_stop_refusals;
  const waits = event.runningTasks.length > 0;
  const checks = await runChecks(
    {
      project,
      session,
      attended,
      mayHold,
      waits,
      words: event.words,
    },
    extensions,
  );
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
    return unfinished(summary);
  }
  recordTurn(project, session);
  project.journal.append({ type: "stop", session, outcome: "clear" });
  const notices = checks.flatMap((check) => (check.kind === "clear" && check.notice) || []);
  return withNotices({ kind: "pass" }, notices);
}

async function runChecks(turn: EndingTurn, extensions: readonly Extension[]): Promise<StopCheck[]> {
  const { project, attended } = turn;
  const checks = [checkPostponed(project, attended)];
  for (const extension of [...(hasGates(project.config) ? [GATES] : []), ...extensions]) {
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
