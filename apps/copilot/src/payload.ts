import type { Env } from "@pawl/guard";

/** The client's events, by their names in Claude Code's settings. */
const EVENTS: Readonly<Record<string, string>> = {
  SessionStart: "sessionStart",
  UserPromptSubmit: "userPromptSubmitted",
  PreToolUse: "preToolUse",
  PostToolUse: "postToolUse",
  PostToolUseFailure: "postToolUseFailure",
  SubagentStart: "subagentStart",
  SubagentStop: "subagentStop",
  Stop: "agentStop",
  SessionEnd: "sessionEnd",
};

/** The client's own payloads name no event. The first of these fields that one has tells it. */
const MARKS: readonly (readonly [field: string, event: string])[] = [
  ["toolResult", "postToolUse"],
  ["errorContext", "errorOccurred"],
  ["error", "postToolUseFailure"],
  ["toolArgs", "preToolUse"],
  ["toolName", "preToolUse"],
  ["response", "subagentStop"],
  ["stopReason", "agentStop"],
  ["agentName", "subagentStart"],
  ["prompt", "userPromptSubmitted"],
  ["source", "sessionStart"],
  ["reason", "sessionEnd"],
  ["trigger", "preCompact"],
];

/** The event of a payload in either form, by the client's own name for it. */
export function eventOf(payload: unknown): string | undefined {
  const fields = fieldsOf(payload);
  const named = fields.hook_event_name;
  if (typeof named === "string") return EVENTS[named] ?? named;
  return MARKS.find(([field]) => field in fields)?.[1];
}

/**
 * Whether Copilot sent this payload to a hook of Claude Code. Variables alone do not tell, as each
 * client hands its own down to whatever it starts. Claude Code puts no time in a payload, and the
 * clients that do name a transcript of their own kind.
 */
export function claims(payload: unknown, env: Env): boolean {
  if (!env.COPILOT_PROJECT_DIR) return false;
  const { timestamp, transcript_path: transcript, ...fields } = fieldsOf(payload);
  const isOwnTranscript = transcript === undefined || `${transcript}`.endsWith("/events.jsonl");
  const hasSession = "session_id" in fields || "sessionId" in fields;
  const isKnown = Object.values(EVENTS).includes(eventOf(payload) ?? "");
  return timestamp !== undefined && isOwnTranscript && hasSession && isKnown;
}

/** The name under which a payload has a field. For Claude Code's hooks, most are in snake case. */
export function nameIn(fields: object, name: string): string {
  const other =
    name === "toolArgs" ? "tool_input" : name.replace(/[A-Z]/g, (up) => `_${up.toLowerCase()}`);
  return other in fields ? other : name;
}

function fieldsOf(payload: unknown): Readonly<Record<string, unknown>> {
  return typeof payload === "object" && payload !== null ? { ...payload } : {};
}
