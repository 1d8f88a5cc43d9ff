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

// By their names in a payload for Claude Code's hooks.
const FILE_TOOLS = ["Read", "Write", "Edit"];
const SEARCH_TOOLS = ["Grep", "Glob"];

/** The event of a payload in either form, by the client's own name for it. */
export function eventOf(payload: unknown): string | undefined {
  const fields = fieldsOf(payload);
  const named = fields.hook_event_name;
  if (typeof named === "string") return EVENTS[named] ?? named;
  return MARKS.find(([field]) => field in fields)?.[1];
}

/**
 * Whether Copilot sent this payload to a hook of Claude Code. Its variable alone does not tell, as each
 * client hands its own down to whatever it starts. Claude Code puts no time in a payload, names a
 * transcript of its own kind, and calls a file `file_path`.
 */
export function claims(payload: unknown, env: Env, hook: string): boolean {
  const fields = fieldsOf(payload);
  const hasSession = "session_id" in fields || "sessionId" in fields;
  const isKnown = Object.values(EVENTS).includes(eventOf(payload) ?? "");
  if (hook !== "claude-code" || !hasSession || !isKnown) return false;

  const { transcript_path: transcript, tool_name: tool, tool_input: input } = fields;
  const isOwnTranscript = transcript === undefined || `${transcript}`.endsWith("/events.jsonl");
  const signs = [fields.timestamp !== undefined, Boolean(env.COPILOT_PROJECT_DIR)];
  // The model chooses a tool's arguments, so they count only where the rest leaves a doubt.
  if (isOwnTranscript && signs.every(Boolean)) return true;
  const names = Object.keys(fieldsOf(input));
  if (names.includes("file_path")) return false;
  const namesFile =
    FILE_TOOLS.includes(`${tool}`) && (names.includes("path") || typeof input === "string");
  if (!isOwnTranscript) return namesFile && signs.some(Boolean);
  if (namesFile || (SEARCH_TOOLS.includes(`${tool}`) && names.includes("paths"))) return true;
  return signs.some(Boolean) && !("permission_mode" in fields);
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
