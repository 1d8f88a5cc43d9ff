import type { ToolCall } from "@pawl/core";

// Plain words and quoted text in which nothing expands, so the line can do nothing else.
const WAY_OUT =
  /^\s*(npx +)?pawl +(give-up|status|doctor|budget +request)( +([\w=.,:-]|"[^"$`\\]*"|'[^']*')+)*( +2>&1)?\s*$/;

/** Whether a call is one of the few that an agent may always make, and nothing else. */
export function isWayOut(call: ToolCall): boolean {
  if (call.kind !== "shell" || !call.command.includes("pawl")) return false;
  return call.command.length < 4000 && WAY_OUT.test(call.command);
}
