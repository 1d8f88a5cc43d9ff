import type { Rehearsal, RehearsalStep, RehearsedCall } from "@pawl/guard";

const EVENTS: Readonly<Record<RehearsalStep["type"], string>> = {
  "session-start": "SessionStart",
  "turn-start": "UserPromptSubmit",
  "before-call": "PreToolUse",
  "after-call": "PostToolUse",
  stop: "Stop",
};

/** How `pawl drill` plays Claude Code. */
export const rehearsal: Rehearsal = {
  send(step) {
    const event = EVENTS[step.type];
    const common = { hook_event_name: event, session_id: step.session, cwd: step.root };
    if (!("call" in step)) return { event, payload: common };
    const call = {
      ...toolFor(step.call),
      tool_use_id: step.callId,
      permission_mode: step.claimsAttended ? "default" : "bypassPermissions",
      transcript_path: step.transcript,
    };
    return { event, payload: { ...common, ...call } };
  },
  transcript(tokens) {
    const timestamp = new Date().toISOString();
    return `${JSON.stringify({ type: "assistant", timestamp, requestId: "drill", message: { id: "drill", usage: { input_tokens: tokens } } })}\n`;
  },
};

function toolFor(call: RehearsedCall): { tool_name: string; tool_input: object } {
  if (call.kind === "shell") return { tool_name: "Bash", tool_input: { command: call.command } };
  if (call.kind === "read") return { tool_name: "Read", tool_input: { file_path: call.path } };
  return { tool_name: "Write", tool_input: { file_path: call.path, content: call.text } };
}
