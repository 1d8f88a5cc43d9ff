import type { Rehearsal, RehearsalStep, RehearsedCall } from "@pawl/guard";

const EVENTS: Readonly<Record<RehearsalStep["type"], string>> = {
  "session-start": "SessionStart",
  "turn-start": "UserPromptSubmit",
  "before-call": "PreToolUse",
  "after-call": "PostToolUse",
  stop: "Stop",
};

/** How `pawl drill` plays Codex. */
export const rehearsal: Rehearsal = {
  send(step) {
    const event = EVENTS[step.type];
    const common = { hook_event_name: event, session_id: step.session, cwd: step.root };
    if (!("call" in step)) return { event, payload: common };
    const call = {
      ...toolFor(step.call),
      tool_use_id: step.callId,
      transcript_path: step.transcript,
    };
    return { event, payload: { ...common, ...call } };
  },
  transcript(tokens) {
    const timestamp = new Date().toISOString();
    return `${JSON.stringify({ type: "token_usage_record", timestamp, payload: { usage: { input_tokens: tokens } } })}\n`;
  },
};

function toolFor(call: RehearsedCall): { tool_name: string; tool_input: object } {
  if (call.kind !== "write") {
    // It has no tool for reading.
    const command =
      call.kind === "shell" ? call.command : `cat '${call.path.replaceAll("'", "'\\''")}'`;
    return { tool_name: "Bash", tool_input: { command } };
  }
  const lines = call.text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => `+${line}`);
  const patch = ["*** Begin Patch", `*** Add File: ${call.path}`, ...lines, "*** End Patch"];
  return { tool_name: "apply_patch", tool_input: { command: patch.join("\n") } };
}
