import { type HookReply, type Outcome, replyTo } from "@pawl/guard";

const TAKES_CONTEXT = [
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "PostToolBatch",
  "SessionStart",
  "SubagentStart",
  "UserPromptSubmit",
];
const NEVER_DENIED = [
  "Stop",
  "SubagentStart",
  "SubagentStop",
  "StopFailure",
  "PostToolBatch",
  "UserPromptSubmit",
  "SessionEnd",
];

/** Turns the guard's outcome into what Claude Code expects of a hook. */
export function encode(outcome: Outcome, payload: unknown): HookReply {
  return replyTo(outcome, payload, { takesContext: TAKES_CONTEXT, neverDenied: NEVER_DENIED, ask });
}

function ask(permissionDecisionReason: string, hookEventName: string): object {
  return {
    hookSpecificOutput: { hookEventName, permissionDecision: "ask", permissionDecisionReason },
  };
}
