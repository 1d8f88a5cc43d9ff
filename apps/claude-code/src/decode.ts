import { type Env, type GuardEvent, Payload } from "@pawl/guard";
import { isAttended } from "./attendance.js";
import { howDisarmed } from "./settings.js";
import { toToolCall } from "./tools.js";

/** Turns a hook payload into the guard's event. */
export function decode(value: unknown, env: Env): GuardEvent | undefined {
  const payload = new Payload(value);
  const name = payload.text("hook_event_name");
  const cwd = payload.optionalText("cwd") || env.CLAUDE_PROJECT_DIR || payload.text("cwd");
  const source = {
    session: payload.optionalText("session_id") || "unnamed",
    agent: payload.optionalText("agent_id"),
    projectDir: env.CLAUDE_PROJECT_DIR || cwd,
    cwd,
    transcript: payload.optionalText("transcript_path"),
    standby: env.CLAUDE_PLUGIN_ROOT !== undefined,
  };

  switch (name) {
    case "PreToolUse":
    case "PreSkillShellCommand":
      return {
        ...source,
        type: "before-call",
        callId: callIdOf(payload),
        call: toToolCall(payload.text("tool_name"), payload.object("tool_input").values, cwd, env),
        attended: isAttended(payload, env),
        unannounced: name === "PreSkillShellCommand",
      };
    case "PostToolUse":
    case "PostToolUseFailure":
      return { ...source, type: "after-call", callId: callIdOf(payload), task: taskOf(payload) };
    case "PostToolBatch":
      return {
        ...source,
        type: "calls-ended",
        callIds: payload.objects("tool_calls").map(callIdOf),
      };
    case "UserPromptSubmit":
      return promptEvent(source, payload.optionalText("prompt") ?? "");
    case "Stop":
    case "SubagentStop": {
      const tasks = payload.objects("background_tasks");
      const running = tasks.filter(
        (task) => (task.optionalText("status") ?? "running") === "running",
      );
      return {
        ...source,
        agent: name === "Stop" ? undefined : (source.agent ?? "unnamed"),
        type: "stop",
        attended: isAttended(payload, env),
        runningTasks: running.map((task) => task.text("id")),
        waitsForAgents: running.some((task) => task.optionalText("type") === "subagent"),
        words: payload.optionalText("last_assistant_message"),
      };
    }
    case "SubagentStart":
      return { ...source, type: "subagent-start" };
    case "StopFailure":
      return {
        ...source,
        type: "turn-failed",
        problem: payload.optionalText("error") ?? "an API error",
      };
    case "SessionStart":
      return {
        ...source,
        type: "session-start",
        continues: payload.optionalText("source") === "compact",
      };
    case "SessionEnd":
      return { ...source, type: "session-end" };
    case "ConfigChange": {
      const path = payload.optionalText("file_path") ?? "";
      if (!/settings(\.local)?\.json$/.test(path)) return undefined;
      return {
        ...source,
        type: "settings-change",
        path,
        disarms: howDisarmed(path, source.projectDir, env),
      };
    }
    default:
      return undefined;
  }
}

function callIdOf(payload: Payload): string {
  return payload.optionalText("tool_use_id") ?? "unnamed";
}

/** Bash and Monitor name the task they leave running in their response. */
function taskOf({ values }: Payload): string | undefined {
  const response = (values.tool_response ?? {}) as Record<string, unknown>;
  const task = values.tool_name === "Monitor" ? response.taskId : response.backgroundTaskId;
  return typeof task === "string" ? task : undefined;
}

/** The client reports the end of a background task as if it were a prompt. */
function promptEvent(source: Omit<GuardEvent, "type">, prompt: string): GuardEvent | undefined {
  if (!prompt.startsWith("<task-notification>")) return { ...source, type: "turn-start" };
  const callId = /<tool-use-id>([^<]+)</.exec(prompt)?.[1];
  const hasEnded = /<status>(?!running<)/.test(prompt);
  return callId !== undefined && hasEnded ? { ...source, type: "task-ended", callId } : undefined;
}
