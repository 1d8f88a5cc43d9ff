import type { AfterCall, EventSource, Outcome } from "../events.js";
import type { Project } from "../project/project.js";
import type { OpenCall } from "../records/open-calls.js";
import type { CallEnding } from "../repair/settle-calls.js";
import { settle } from "./settle.js";

/** Stands for a process that the client knows nothing of. It is watched until the turn ends. */
const DETACHED = "detached";

/** The Repair layer: looks at the watched files now that a call has run. */
export function afterCall(home: Project, event: EventSource & AfterCall): Promise<Outcome> {
  return settle(home, event.session, (call) => {
    if (call.id !== event.callId) {
      if (call.task !== undefined && event.cannotTell) return call;
      return call.unannounced && call.agent === event.agent ? "ended" : "untouched";
    }
    const task = event.task ?? (call.detaches ? DETACHED : undefined);
    return task === undefined ? "ran" : { ...call, task, request: undefined };
  });
}

/**
 * The ending of a call whose end was never reported. Where a person was asked, they refused it,
 * and may have edited a test while the question stood.
 */
export function unreported(call: OpenCall): CallEnding {
  if (call.task !== undefined) return "ran";
  return call.attended && !call.unannounced ? "dropped" : "ended";
}
