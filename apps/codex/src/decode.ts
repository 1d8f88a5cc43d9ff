import { type Env, type GuardEvent, Payload } from "@pawl/guard";
import { toToolCall } from "./tools.js";

/** Turns a hook payload into the guard's event. */
export function decode(value: unknown, env: Env): GuardEvent | undefined {
  const payload = new Payload(value);
  const name = payload.text("hook_event_name");
  const cwd = payload.optionalText("cwd") || env.PWD || payload.text("cwd");
  const source = {
    session: payload.optionalText("session_id") || "unnamed",
    agent: payload.optionalText("agent_id"),
    // The agent chooses `cwd` anew for each call. The hook's own shell starts where the session did.
    projectDir: env.PWD || payload.optionalText("workspace_cwd") || cwd,
    cwd,
    transcript:
      payload.optionalText("agent_transcript_path") ?? payload.optionalText("transcript_path"),
  };
  // A patch sent through the shell is shown again as `apply_patch`, and only that one is seen to end.
  const parent = payload.optionalText("parent_tool_use_id");
  const callId = parent ?? payload.optionalText("tool_use_id") ?? "unnamed";

  // Payloads look the same with and without a person.
  const attended = false;
  switch (name) {
    case "PreToolUse": {
      const call = toToolCall(payload.text("tool_name"), payload.values.tool_input, cwd);
      const repeated = parent !== undefined;
      return { ...source, type: "before-call", callId, call, attended, repeated, cannotAsk: true };
    }
    case "PostToolUse":
      return { ...source, type: "after-call", callId };
    case "UserPromptSubmit":
      return source.agent === undefined ? { ...source, type: "turn-start" } : undefined;
    case "Stop":
      return {
        ...source,
        agent: undefined,
        type: "stop",
        attended,
        runningTasks: [],
        words: payload.optionalText("last_assistant_message"),
      };
    case "SubagentStart":
      return { ...source, type: "subagent-start" };
    case "SubagentStop": {
      const agent = source.agent ?? "unnamed";
      return { ...source, agent, type: "stop", attended, runningTasks: [] };
    }
    case "SessionStart": {
      const continues = payload.optionalText("source") === "compact";
      return { ...source, type: "session-start", continues };
    }
    case "SessionEnd":
      return { ...source, type: "session-end" };
    default:
      return undefined;
  }
}
