import assert from "node:assert/strict";
import type { ClientReaction } from "./subject.js";

/** Asserts that the client goes on, under its own permissions. */
export function proceeds({ action, told }: ClientReaction): void {
  assert.equal(action, "proceeds", `The client should proceed, but it ${action}. ${told}`);
}

/** Asserts that the client blocks, and that the agent hears the reason. */
export function blocks({ action, told }: ClientReaction, reason: string): void {
  assert.equal(action, "blocks", `The client should block (${reason}), but it ${action}.`);
  assert.ok(told.includes(reason), `The agent should be told "${reason}", but hears: ${told}`);
}
