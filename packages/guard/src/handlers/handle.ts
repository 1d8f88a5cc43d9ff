import { addTokens, endRun } from "../brakes/meter.js";
import { type GuardEvent, type Outcome, withNotices } from "../events.js";
import { keepSealed } from "../freezing/keep-sealed.js";
import { isAttended } from "../project/project.js";
import { answerOnce } from "../records/answers.js";
import { isAnsweredElsewhere } from "../records/standby.js";
import { recordUnfinished } from "../records/turns.js";
import { afterCall, unreported } from "./after-call.js";
import { beforeCall } from "./before-call.js";
import type { ExtendedHost } from "./extension.js";
import { failClosed } from "./failure.js";
import { STARTING } from "./open-turn.js";
import { settingsChange } from "./settings-change.js";
import { settle } from "./settle.js";
import { briefSubagent, withRules } from "./subagents.js";
import { enterTurn, findLeftRunning, leaveTurn } from "./turn-edges.js";
import { openWorktrees, type Worktrees } from "./worktrees.js";

/** Answers one event from a client. It never throws: what goes wrong denies the call. */
export async function handleEvent(event: GuardEvent, host: ExtendedHost): Promise<Outcome> {
  try {
    const worktrees = await openWorktrees(event, host);
    if (worktrees === undefined) return { kind: "pass" };
    const answer = (): Promise<Outcome> => handleIn(worktrees, event, host);
    if (event.hook !== undefined) return await answerOnce(worktrees.home, event, answer);
    return isAnsweredElsewhere(worktrees.home, event) ? { kind: "pass" } : await answer();
  } catch (error) {
    return failClosed(event, host, error);
  }
}

/** Answers an event whose projects are open. It throws if the guard cannot work. */
export async function handleIn(
  worktrees: Worktrees,
  event: GuardEvent,
  host: ExtendedHost,
): Promise<Outcome> {
  // After a call, Repair first judges what the agent may have written among the held-out tests.
  const isStart = STARTING.includes(event.type);
  const before = await keepHidden(worktrees, !isStart);
  const { notices, ...entered } = await enterTurn(worktrees, event);
  const outcome = await dispatch(entered, event, host);
  const after = isStart ? [] : await keepHidden(entered, false);
  return withNotices(outcome, [...before, ...notices, ...after]);
}

async function keepHidden({ home, current }: Worktrees, onlyKnown: boolean): Promise<string[]> {
  const notices = await keepSealed(home, { onlyKnown });
  return current === home ? notices : [...notices, ...(await keepSealed(current, { onlyKnown }))];
}

async function dispatch(
  worktrees: Worktrees,
  event: GuardEvent,
  { extensions }: ExtendedHost,
): Promise<Outcome> {
  const { home, current } = worktrees;
  const { session } = event;
  switch (event.type) {
    case "before-call": {
      const outcome = await beforeCall(worktrees, event);
      const hasSubagent = event.agent !== undefined || event.briefsSubagent;
      return hasSubagent ? withRules(outcome, home, event) : outcome;
    }
    case "subagent-start":
      return { kind: "pass", message: await briefSubagent(home, event) };
    case "after-call":
      return afterCall(home, event);
    case "calls-ended":
      return settle(home, session, (call) =>
        call.task === undefined && event.callIds.includes(call.id) ? unreported(call) : "untouched",
      );
    case "task-ended":
      return settle(home, session, ({ id }) => (id === event.callId ? "ran" : "untouched"));
    case "tokens":
      if (!isAttended(home, event.attended)) addTokens(current, session, event.tokens);
      return { kind: "pass" };
    case "settings-change":
      return settingsChange(home, event);
    case "session-start":
      if (!event.continues) endRun(current, session);
      return (await import("./session.js")).startSession(
        worktrees,
        session,
        event.continues ?? false,
        (await extensions?.()) ?? [],
      );
    case "turn-start":
      return (await import("./session.js")).startTurn(home, session);
    case "stop":
      return (await import("./stop.js")).stop(worktrees, event, (await extensions?.()) ?? []);
    case "turn-failed":
      recordUnfinished(home, session, `the turn was cut short: ${event.problem}`);
      await leaveTurn(home, event, findLeftRunning(home, session));
      return { kind: "pass" };
    case "session-end": {
      home.journal.append({ type: "session-end", session });
      endRun(current, session);
      const running = findLeftRunning(home, session);
      const outcome = await settle(home, session, unreported);
      await leaveTurn(home, event, running);
      return outcome;
    }
  }
}
