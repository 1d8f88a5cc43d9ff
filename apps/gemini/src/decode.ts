import { type Env, type GuardEvent, Payload, quickHash } from "@pawl/guard";
import { toToolCall } from "./tools.js";

/**
 * Starts the message that holds an agent at the end of its turn. The client sends that message back
 * as if a person had typed it, and a new prompt would restart the count of holds for ever.
 */
export const HOLD_MARK = "Pawl keeps this turn open.\n\n";

/** Turns a hook payload into the guard's event. */
export function decode(value: unknown, env: Env): GuardEvent | undefined {
  const payload = new Payload(value);
  const name = payload.text("hook_event_name");
  const cwd = payload.optionalText("cwd") || env.GEMINI_PROJECT_DIR || payload.text("cwd");
  const source = {
    session: payload.optionalText("session_id") || "unnamed",
    projectDir: env.GEMINI_PROJECT_DIR || cwd,
    cwd,
    transcript: payload.optionalText("transcript_path") || undefined,
  };

  // No payload tells the approval mode, or whether a person is there.
  const attended = false;
  switch (name) {
    case "BeforeTool": {
      const call = toToolCall(payload, cwd);
      const callId = callIdOf(payload);
      // A subagent's payloads look like its parent's.
      const starts = call.kind === "harmless" && call.startsSubagent && { briefsSubagent: true };
      return {
        ...source,
        type: "before-call",
        callId,
        call,
        attended,
        cannotAsk: true,
        cannotTell: true,
        ...starts,
      };
    }
    case "AfterTool": {
      const task = payload.object("tool_input").values.is_background ? "background" : undefined;
      return { ...source, type: "after-call", callId: callIdOf(payload), task, cannotTell: true };
    }
    case "BeforeAgent":
      return payload.optionalText("prompt")?.startsWith(HOLD_MARK)
        ? undefined
        : { ...source, type: "turn-start" };
    case "AfterAgent":
      return {
        ...source,
        type: "stop",
        attended,
        runningTasks: [],
        words: payload.optionalText("prompt_response"),
      };
    case "SessionStart":
      return { ...source, type: "session-start" };
    case "SessionEnd":
      return { ...source, type: "session-end" };
    default:
      return undefined;
  }
}

/** The client gives a call no id, but repeats its input when it ends. */
function callIdOf(payload: Payload): string {
  const input = payload.object("tool_input").values;
  // A person can amend an edit as they confirm it.
  const identity = input.file_path ?? input;
  return quickHash(JSON.stringify([payload.text("tool_name"), identity]));
}
