import { PawlError } from "@pawl/core";
import { quote } from "@pawl/text";
import { currentName } from "../former-names.js";
import { isName } from "../input.js";
import type { Rules } from "../rules.js";
import { DAY, formatDuration } from "../time/duration.js";
import type { Todo } from "./todo.js";

/** What happens to an item when nobody answers. */
export type DefaultAction =
  | { readonly kind: "kill" }
  | { readonly kind: "extend"; readonly length: number }
  | { readonly kind: "transfer"; readonly to: string };

/** What expiry will really do: an extension or a transfer that is used up becomes a kill. */
export function actionAtExpiry(todo: Todo, rules: Rules): DefaultAction {
  const action = readDefaultAction(todo.defaultAction);
  if (action?.kind === "extend" && todo.extensions < rules.maxExtensions) {
    return { kind: "extend", length: Math.min(action.length, rules.maxDelay) };
  }
  const canTransfer = todo.transfers < rules.maxTransfers;
  if (action?.kind === "transfer" && canTransfer && !isSameOwner(action.to, todo.owner, rules))
    return action;
  return { kind: "kill" };
}

export function readDefaultAction(text: string): DefaultAction | undefined {
  if (text === "kill") return { kind: "kill" };
  const days = /^extend-([1-9]\d{0,3})d$/.exec(text)?.[1];
  if (days !== undefined) return { kind: "extend", length: Number(days) * DAY };
  const to = /^transfer-to-(.+)$/.exec(text)?.[1];
  return to !== undefined && isName(to) ? { kind: "transfer", to } : undefined;
}

export function checkDefaultAction(text: string, rules: Rules): string {
  const action = readDefaultAction(text);
  if (action === undefined) {
    throw new PawlError(
      `${quote(text)} is not a default action. Use kill, extend-3d or transfer-to-${rules.human}.`,
    );
  }
  if (action.kind === "extend" && action.length > rules.maxDelay) {
    throw new PawlError(`An extension lasts at most ${formatDuration(rules.maxDelay)}.`);
  }
  return action.kind === "transfer" ? `transfer-to-${ownerNamed(action.to, rules)}` : text;
}

/** An owner as stored. `agent` and `human` stand for the configured names, in any letter case. */
export function ownerNamed(text: string, rules: Rules): string {
  const name = text.trim().replace(/^@/, "").toLowerCase();
  if (name === "agent" || name === rules.agent.toLowerCase()) return rules.agent;
  return name === "human" || name === rules.human.toLowerCase()
    ? rules.human
    : currentName(name, rules);
}

function isSameOwner(a: string, b: string, rules: Rules): boolean {
  return currentName(a, rules) === currentName(b, rules);
}

export function describeAction(action: DefaultAction): string {
  if (action.kind === "extend") return `extend by ${formatDuration(action.length)}`;
  return action.kind === "transfer" ? `transfer to ${action.to}` : "kill";
}
