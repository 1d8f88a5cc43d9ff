import { type ErrorAnswer, errorAnswer } from "./answers.js";
import { agentOf, type Request } from "./requests.js";
import type { Answer } from "./schema.js";

type Before = Extract<Request, { method: "before" }>;
type Source = Pick<Request, "version" | "id" | "session" | "root">;

interface Session {
  readonly source: Source;
  /** The calls that have had no `after`, by their id. */
  readonly calls: Map<string, Pick<Before, "agent" | "cwd"> & { readonly isAsked: boolean }>;
}

/** Stands for a call whose end will not be heard of. */
const UNREPORTED = "unreported";

/** The sessions that a long-lived process has served and that have not ended, with their open calls. */
export class Sessions {
  private readonly open = new Map<string, Session>();

  /** Refuses a call with the id of an open one, which it would take out of Repair's sight. */
  refuse(request: Request): ErrorAnswer | undefined {
    if (request.method !== "before") return undefined;
    if (!this.open.get(keyOf(request))?.calls.has(request.callId)) return undefined;
    const message =
      "A call with this `callId` is still open. Send its `after` first, or give this one another id.";
    return errorAnswer(request.id, "invalid-request", message);
  }

  /** Takes in what an answer has opened or closed. */
  note(request: Request, { outcome }: Answer): void {
    if (outcome === "error") return;
    const { version, id, session, root, cwd } = request;
    const agent = agentOf(request);
    const key = keyOf(request);
    const calls: Session["calls"] = this.open.get(key)?.calls ?? new Map();
    this.open.set(key, { source: { version, id, session, root }, calls });
    switch (request.method) {
      case "before":
        if (outcome !== "deny")
          calls.set(request.callId, { agent, cwd, isAsked: outcome === "ask" });
        break;
      case "after":
      case "cancel":
        calls.delete(request.callId);
        break;
      case "start":
      case "prompt":
      case "stop":
        for (const [callId, call] of calls) if (call.agent === agent) calls.delete(callId);
        break;
      case "end":
        this.open.delete(key);
    }
  }

  /**
   * What to do for a harness that has gone. A call that it left open may still be running, so that
   * is repaired and watched on, and its turn stays open: what changes later is no person's work.
   */
  closing(): Request[] {
    return [...this.open.values()].flatMap(({ source, calls }): Request[] => {
      if (calls.size === 0) return [{ ...source, method: "end" }];
      return [...calls].map(([callId, { isAsked, ...where }]) =>
        isAsked
          ? { ...source, ...where, method: "cancel", callId }
          : { ...source, ...where, method: "after", callId, task: UNREPORTED },
      );
    });
  }
}

/** Tells a request's session from all others. */
export function keyOf({ root, session }: Request): string {
  return JSON.stringify([root, session]);
}
