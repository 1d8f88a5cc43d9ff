import type { Outcome } from "../events.js";
import type { HookReply } from "./hook.js";

/** What sets one client's replies apart from another's. Each list holds its own event names. */
export interface ReplyRules {
  /** The events at which it passes `additionalContext` on to the agent. */
  readonly takesContext: readonly string[];
  /** The events at which exit 2 would trap the agent, halt the run or drop a person's prompt. */
  readonly neverDenied: readonly string[];
  /** The JSON that puts a question to a person. Without it, a question is a denial. */
  readonly ask?: (message: string, event: string) => object;
}

/**
 * The reply for a client whose hooks refuse by exit 2 and advise in JSON, and whose payloads name
 * their event in `hook_event_name`.
 */
export function replyTo(outcome: Outcome, payload: unknown, rules: ReplyRules): HookReply {
  const event = `${(payload as { hook_event_name?: unknown } | undefined)?.hook_event_name}`;
  switch (outcome.kind) {
    case "deny":
      return rules.neverDenied.includes(event)
        ? json({ systemMessage: outcome.message })
        : block(outcome.message);
    case "hold":
      return block(outcome.message);
    case "ask":
      return rules.ask ? json(rules.ask(outcome.message, event)) : block(outcome.message);
    default: {
      // A pass never says "allow", which would skip the client's own permissions.
      const { message, notice } = outcome;
      const hookSpecificOutput = { hookEventName: event, additionalContext: message };
      return json({
        ...(message && rules.takesContext.includes(event) && { hookSpecificOutput }),
        ...(notice && { systemMessage: notice }),
      });
    }
  }
}

function block(message: string): HookReply {
  return { exitCode: 2, stdout: "", stderr: `${message}\n` };
}

function json(reply: object): HookReply {
  const stdout = Object.keys(reply).length === 0 ? "" : `${JSON.stringify(reply)}\n`;
  return { exitCode: 0, stdout, stderr: "" };
}
