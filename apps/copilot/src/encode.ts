import type { HookReply, Outcome } from "@pawl/guard";
import { eventOf } from "./payload.js";

/**
 * Starts the message that holds an agent at the end of its turn. The client sends that message back
 * as if a person had typed it, and a new prompt would restart the count of holds.
 */
export const HOLD_MARK = "Pawl keeps this turn open.\n\n";

/** The reply for an outcome. It always exits with 0: after exit 2, the agent is told no reason. */
export function encode(outcome: Outcome, payload: unknown): HookReply {
  switch (outcome.kind) {
    case "hold":
      return reply({ decision: "block", reason: HOLD_MARK + outcome.message });
    case "ask":
    case "deny":
      return (eventOf(payload) ?? "preToolUse") === "preToolUse"
        ? reply({ permissionDecision: "deny", permissionDecisionReason: outcome.message })
        : reply(undefined, outcome.message);
    default:
      // A pass never says "allow", which would skip the client's own permissions.
      return reply(
        outcome.message ? { additionalContext: outcome.message } : undefined,
        outcome.notice,
      );
  }
}

/** The client takes a line of progress out of the answer, and shows it to the user. */
function reply(answer: object | undefined, notice?: string): HookReply {
  const lines = [notice && { type: "progress", message: notice }, answer].filter(Boolean);
  const stdout = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  return { exitCode: 0, stdout, stderr: "" };
}
