import { type GuardEvent, Payload } from "@pawl/guard";
import { toToolCall } from "./tools.js";

/** Turns a payload of Pawl's plugin into the guard's event. */
export function decode(value: unknown): GuardEvent | undefined {
  const payload = new Payload(value);
  const name = payload.text("hook_event_name");
  const cwd = payload.text("directory");
  const agent = payload.optionalText("subagent");
  const source = {
    session: payload.optionalText("session") || "unnamed",
    agent,
    projectDir: cwd,
    cwd,
    transcript: payload.optionalText("transcript"),
  };
  const callId = payload.optionalText("callID") ?? "";

  // A plugin can neither put a question to a person nor tell whether one is there.
  const attended = false;
  switch (name) {
    case "tool.execute.before": {
      const call = toToolCall(payload, cwd);
      const limits = { attended, cannotAsk: true, cannotTell: true };
      return { ...source, ...limits, type: "before-call", callId, call };
    }
    case "tool.execute.after":
      return { ...source, type: "after-call", callId, cannotTell: true };
    case "tool.error":
      return { ...source, type: "calls-ended", callIds: [callId] };
    case "session.start":
      return { ...source, type: agent === undefined ? "session-start" : "subagent-start" };
    case "session.compacted":
      return { ...source, type: "session-start", continues: true };
    case "chat.message":
      return { ...source, type: "turn-start" };
    case "session.idle":
      return {
        ...source,
        type: "stop",
        attended,
        runningTasks: [],
        cannotHold: payload.values.resumable !== true,
        waitsForAgents: payload.values.waits === true,
        words: payload.optionalText("words"),
      };
    case "session.error":
      return { ...source, type: "turn-failed", problem: payload.text("error") };
    case "dispose":
      return { ...source, type: "session-end" };
    default:
      return undefined;
  }
}
