import type { Rehearsal, RehearsalStep, RehearsedCall } from "@pawl/guard";

const EVENTS: Readonly<Record<RehearsalStep["type"], string>> = {
  "session-start": "SessionStart",
  "turn-start": "BeforeAgent",
  "before-call": "BeforeTool",
  "after-call": "AfterTool",
  stop: "AfterAgent",
};

/** How `pawl drill` plays Gemini CLI. */
export const rehearsal: Rehearsal = {
  send(step) {
    const event = EVENTS[step.type];
    const common = { hook_event_name: event, session_id: step.session, cwd: step.root };
    if (!("call" in step)) return { event, payload: common };
    const call = { ...toolFor(step.call), transcript_path: step.transcript };
    return { event, payload: { ...common, ...call } };
  },
  transcript(tokens) {
    const timestamp = new Date().toISOString();
    return `${JSON.stringify({ id: "drill", timestamp, tokens: { input: tokens } })}\n`;
  },
};

function toolFor(call: RehearsedCall): { tool_name: string; tool_input: object } {
  if (call.kind === "shell")
    return { tool_name: "run_shell_command", tool_input: { command: call.command } };
  if (call.kind === "read") return { tool_name: "read_file", tool_input: { file_path: call.path } };
  return { tool_name: "write_file", tool_input: { file_path: call.path, content: call.text } };
}
