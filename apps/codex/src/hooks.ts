import type { HookEntry } from "@pawl/guard";

// A hook that times out at Stop lets the agent finish. Each gate has a timeout of its own,
// so this one only has to stay above them.
const STOP_TIMEOUT_SECONDS = 86_400;
const TIMEOUT_SECONDS = 600;
// Codex gives no longer than this as it exits.
const LAST_TIMEOUT_SECONDS = 3;

/** Pawl's hook for each of Codex's events. */
export function hooksFor(command: string): Record<string, HookEntry> {
  const hook: HookEntry = { type: "command", command, timeout: TIMEOUT_SECONDS };
  return {
    SessionStart: hook,
    UserPromptSubmit: hook,
    // Without `onFailure`, Codex runs the call when its hook crashes, is missing or times out.
    PreToolUse: { ...hook, onFailure: "block" },
    PostToolUse: hook,
    SubagentStart: hook,
    SubagentStop: hook,
    Stop: { ...hook, timeout: STOP_TIMEOUT_SECONDS },
    SessionEnd: { ...hook, timeout: LAST_TIMEOUT_SECONDS },
  };
}
