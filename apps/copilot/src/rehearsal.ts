import type { Rehearsal, RehearsalStep, RehearsedCall } from "@pawl/guard";

/** How `pawl drill` plays the client. */
export const rehearsal: Rehearsal = { send, transcript };

function send(step: RehearsalStep): { readonly event: string; readonly payload: object } {
  const sent = (event: string, fields: object): ReturnType<typeof send> => ({
    event,
    payload: { sessionId: step.session, timestamp: Date.now(), cwd: step.root, ...fields },
  });
  switch (step.type) {
    case "session-start":
      return sent("sessionStart", { source: "new" });
    case "turn-start":
      return sent("userPromptSubmitted", { prompt: "Go on." });
    case "stop":
      return sent("agentStop", { stopReason: "end_turn" });
    case "before-call":
      return sent("preToolUse", { ...toolOf(step.call), transcriptPath: step.transcript });
    case "after-call":
      return sent("postToolUse", {
        ...toolOf(step.call),
        transcriptPath: step.transcript,
        toolResult: { resultType: "success", textResultForLlm: "" },
      });
  }
}

function toolOf(call: RehearsedCall): { readonly toolName: string; readonly toolArgs: object } {
  switch (call.kind) {
    case "shell":
      return { toolName: "bash", toolArgs: { command: call.command } };
    case "write":
      return { toolName: "create", toolArgs: { path: call.path, file_text: call.text } };
    case "read":
      return { toolName: "view", toolArgs: { path: call.path } };
  }
}

function transcript(inputTokens: number): string {
  const record = { type: "session.usage_record", data: { usage: { inputTokens } } };
  return `${JSON.stringify({ ...record, id: "drill", timestamp: new Date().toISOString() })}\n`;
}
