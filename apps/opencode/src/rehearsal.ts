import type { Rehearsal, RehearsalStep, RehearsedCall } from "@pawl/guard";

const EVENTS: Readonly<Record<RehearsalStep["type"], string>> = {
  "session-start": "session.start",
  "turn-start": "chat.message",
  "before-call": "tool.execute.before",
  "after-call": "tool.execute.after",
  stop: "session.idle",
};

/** The plugin's payloads, as from a client that stays up. They all go to its one command. */
export const rehearsal: Rehearsal = {
  send: (step) => ({
    event: EVENTS["before-call"],
    payload: {
      hook_event_name: EVENTS[step.type],
      session: step.session,
      directory: step.root,
      resumable: true,
      ...("call" in step && {
        callID: step.callId,
        transcript: step.transcript,
        ...toolFor(step.call),
      }),
    },
  }),
  transcript: (input) =>
    `${JSON.stringify({ id: "rehearsed", at: new Date(), tokens: { input } })}\n`,
};

function toolFor(call: RehearsedCall): object {
  if (call.kind === "shell") return { tool: "bash", tool_input: { command: call.command } };
  const content = call.kind === "write" ? call.text : undefined;
  return { tool: call.kind, tool_input: { filePath: call.path, content } };
}
