import { PawlError } from "@pawl/core";
import { type Env, type EventSource, type GuardEvent, Payload, quickHash } from "@pawl/guard";
import { HOLD_MARK } from "./encode.js";
import { eventOf, nameIn } from "./payload.js";
import { mainSession, runningTasks, shellLeftRunning, transcriptOf } from "./sessions.js";
import { readTool, type ToolUse, toToolCall } from "./tools.js";

// The client sends these as prompts: news of a background task, and its nudge in autopilot.
const OWN_PROMPTS = ["<system_notification>", "You have not yet marked the task as complete"];

/** Turns a payload into the guard's event, whether it came to Copilot's hook or to Claude Code's. */
export function decode(value: unknown, env: Env): GuardEvent | undefined {
  const payload = new Payload(value);
  const source = sourceOf(payload, env);
  // No payload tells the permission mode, or whether a person is there.
  const attended = false;
  const running = (): string[] =>
    runningTasks(
      source.transcript,
      new Date(payload.values.timestamp as number | string).getTime(),
    );

  switch (eventOf(value)) {
    case "preToolUse": {
      const tool = readTool(payload);
      const call = toToolCall(tool, source, env);
      const callId = callIdOf(tool, source);
      return { ...source, type: "before-call", callId, call, attended, cannotAsk: true };
    }
    case "postToolUse":
    case "postToolUseFailure": {
      const tool = readTool(payload);
      const task = tool.name === "bash" ? shellLeftRunning(resultOf(payload)) : undefined;
      return { ...source, type: "after-call", callId: callIdOf(tool, source), task };
    }
    case "userPromptSubmitted": {
      const prompt = payload.optionalText("prompt") ?? "";
      const isOwn = prompt.includes(HOLD_MARK) || OWN_PROMPTS.some((own) => prompt.startsWith(own));
      return isOwn || source.agent !== undefined ? undefined : { ...source, type: "turn-start" };
    }
    // A subagent ends with this event too, before its `subagentStop`.
    case "agentStop":
      return { ...source, type: "stop", attended, runningTasks: running() };
    case "subagentStart":
      return source.agent === undefined ? undefined : { ...source, type: "subagent-start" };
    case "sessionStart":
      return { ...source, type: "session-start" };
    case "sessionEnd": {
      // Headless, the client says this after each turn, and then waits for what still runs.
      const goesOn = payload.values.reason === "complete" && running().length > 0;
      return goesOn ? undefined : { ...source, type: "session-end" };
    }
    case undefined:
      throw new PawlError(
        "The hook's payload is of no event that Pawl knows. " +
          "If the client has changed its hooks, Pawl needs an update.",
      );
    default:
      return undefined;
  }
}

function sourceOf(payload: Payload, env: Env): EventSource & { readonly transcript: string } {
  const text = (name: string): string | undefined =>
    payload.optionalText(nameIn(payload.values, name)) || undefined;
  const isForClaude = "hook_event_name" in payload.values;
  const project = env.COPILOT_PROJECT_DIR || (isForClaude && env.CLAUDE_PROJECT_DIR);
  const cwd = text("cwd") ?? (project || payload.text("cwd"));
  // A subagent's calls come under a session id of its own.
  const parent = text("parentAgentId");
  const session =
    parent === undefined ? (text("sessionId") ?? "unnamed") : mainSession(parent, env);
  return {
    session,
    agent: text("agentId"),
    projectDir: project || cwd,
    cwd,
    transcript: text("transcriptPath") ?? transcriptOf(session, env),
    hook: env.COPILOT_HOOK_DIR ?? env.CLAUDE_PLUGIN_ROOT ?? "settings",
  };
}

/** The client gives a call no id, but repeats its input when it ends. */
function callIdOf({ name, input }: ToolUse, { agent }: EventSource): string {
  return quickHash(JSON.stringify([agent, name, input]));
}

function resultOf({ values }: Payload): string {
  const result: Record<string, unknown> = Object(values[nameIn(values, "toolResult")]);
  return `${result[nameIn(result, "textResultForLlm")] ?? ""}`;
}
