import { endRun } from "./brakes/meter.js";
import type { GuardEvent, Outcome } from "./events.js";
import { afterCall, unreported } from "./handlers/after-call.js";
import { beforeCall } from "./handlers/before-call.js";
import { failClosed } from "./handlers/failure.js";
import { settingsChange } from "./handlers/settings-change.js";
import { enterTurn, findLeftRunning, leaveTurn } from "./handlers/turn-edges.js";
import { openWorktrees, type Worktrees } from "./handlers/worktrees.js";
import type { Host } from "./host.js";
import { isAnsweredElsewhere } from "./sessions/standby.js";
import { recordUnfinished } from "./sessions/turns.js";
import { settleCalls } from "./sessions/watch.js";

/** Answers one event from a client. It never throws: what goes wrong denies the call. */
export async function handleEvent(event: GuardEvent, host: Host): Promise<Outcome> {
  try {
    const worktrees = await openWorktrees(event, host);
    if (worktrees === undefined || isAnsweredElsewhere(worktrees.home, event)) {
      return { kind: "pass" };
    }
    const { notices, ...entered } = await enterTurn(worktrees, event);
    const outcome = await dispatch(entered, event);
    if (notices.length === 0 || (outcome.kind !== "pass" && outcome.kind !== "repaired"))
      return outcome;
    return {
      ...outcome,
      notice: [...notices, ...(outcome.notice ? [outcome.notice] : [])].join("\n"),
    };
  } catch (error) {
    return failClosed(event, host, error);
  }
}

async function dispatch(worktrees: Worktrees, event: GuardEvent): Promise<Outcome> {
  const { home, current } = worktrees;
  const { session } = event;
  switch (event.type) {
    case "before-call":
      return beforeCall(worktrees, event);
    case "after-call":
      return afterCall(home, event);
    case "calls-ended":
      return settleCalls(home, session, (call) =>
        call.task === undefined && event.callIds.includes(call.id) ? unreported(call) : "untouched",
      );
    case "task-ended":
      return settleCalls(home, session, ({ id }) => (id === event.callId ? "ran" : "untouched"));
    case "settings-change":
      return settingsChange(home, event);
    case "session-start":
      if (!event.continues) endRun(current, session);
      return (await import("./handlers/session.js")).startSession(
        current,
        session,
        event.continues ?? false,
      );
    case "turn-start":
      return (await import("./handlers/session.js")).startTurn(current, session);
    case "stop":
      return (await import("./handlers/stop.js")).stop(worktrees, event);
    case "turn-failed":
      recordUnfinished(current, session, `the turn was cut short: ${event.problem}`);
      await leaveTurn(worktrees, session, findLeftRunning(home, session));
      return { kind: "pass" };
    case "session-end": {
      home.journal.append({ type: "session-end", session });
      endRun(current, session);
      const running = findLeftRunning(home, session);
      const outcome = await settleCalls(home, session, unreported);
      await leaveTurn(worktrees, session, running);
      return outcome;
    }
  }
}
