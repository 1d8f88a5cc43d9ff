import { messageOf } from "@pawl/core";
import { redact } from "@pawl/text";
import type { GuardEvent, Outcome } from "../events.js";
import { isWayOut } from "../facts/way-out.js";
import type { Host } from "../host.js";
import { describeCall, formatFailure } from "../messages.js";
import { findPlace } from "../project/place.js";
import { recordUnfinished } from "../records/turns.js";

/** What an event comes to when the guard cannot do its job: calls are denied, nobody is trapped. */
export function failClosed(event: GuardEvent, host: Host, error: unknown): Outcome {
  const problem = redact(messageOf(error));
  record(event, host, problem);
  switch (event.type) {
    case "before-call":
      if (isWayOut(event.call)) return { kind: "pass" };
      return { kind: "deny", message: formatFailure(error, describeCall(event.call)) };
    case "settings-change":
      return { kind: "deny", message: formatFailure(error, `a change to ${event.path}`) };
    case "after-call":
      return { kind: "pass", message: `Pawl could not check the last call. ${problem}` };
    case "stop":
      return {
        kind: "pass",
        unfinished: true,
        notice: `Pawl: this work is UNFINISHED, as it could not be checked. ${problem}`,
      };
    case "session-start":
    case "turn-start":
      return { kind: "pass", notice: `Pawl is denying every call. ${problem}` };
    default:
      return { kind: "pass" };
  }
}

function record({ type, session, projectDir }: GuardEvent, host: Host, problem: string): void {
  try {
    const place = findPlace(projectDir, host);
    place?.journal.append({ type: "error", session, event: type, problem });
    if (place && type === "stop")
      recordUnfinished(place, session, `it could not be checked. ${problem}`);
  } catch {
    // The state may be the very thing that is broken. The outcome still names the cause.
  }
}
