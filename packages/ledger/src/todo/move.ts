import { PawlError } from "@pawl/core";
import { currentName, isOwnedBy } from "../former-names.js";
import { checkText, checkUrl, optionalText } from "../input.js";
import { ttlOf } from "../rules.js";
import { formatDuration } from "../time/duration.js";
import { checkOwner } from "./create.js";
import { isPersonsItem, whyReserved } from "./persons-item.js";
import {
  blocked,
  finished,
  type Moment,
  NO_ASK,
  refuse,
  reopened,
  step,
  transferred,
} from "./step.js";
import { isUnfinished, type Refused, type Step, type Todo } from "./todo.js";
import { type Update, update } from "./update.js";

/** What shows that an item shipped. The caller checks that a receipt or a commit exists. */
export interface Evidence {
  readonly kind: "receipt" | "commit" | "url";
  readonly value: string;
}

/** Something an agent or a person does to an item. */
export type Move =
  | { readonly kind: "start"; readonly takeOver?: boolean | undefined }
  | { readonly kind: "ship"; readonly evidence: Evidence; readonly note?: string | undefined }
  | { readonly kind: "block"; readonly reason: string }
  | { readonly kind: "kill"; readonly reason: string }
  | { readonly kind: "snooze"; readonly reason: string; readonly length?: number | undefined }
  | { readonly kind: "transfer"; readonly to: string; readonly note?: string | undefined }
  /** A person puts it in the queue: an item that is blocked, or one that an agent added. */
  | { readonly kind: "queue" }
  | Update;

/** The state machine for moves. Malformed input throws; a move against the rules is returned. */
export function applyMove(todo: Todo, move: Move, at: Moment): Step | Refused {
  if (!isUnfinished(todo)) return refuse(todo, `It is already ${todo.status}.`);
  const reserved = whyReserved(todo, move, at);
  if (reserved !== undefined) return refuse(todo, reserved);
  switch (move.kind) {
    case "start":
      return start(todo, move.takeOver === true, at);
    case "ship":
      return ship(todo, move.evidence, optionalText("note", move.note), at);
    case "block":
      return step(blockedByHand(todo, at), "blocked", checkText("reason", move.reason), at);
    case "kill":
      return step(finished(todo, "killed", at), "killed", checkText("reason", move.reason), at);
    case "snooze":
      return snooze(todo, move.length, checkText("reason", move.reason), at);
    case "transfer":
      return transfer(todo, checkOwner(move.to, at.rules), optionalText("note", move.note), at);
    case "queue":
      return queue(todo, at);
    case "update":
      return update(todo, move, at);
  }
}

/** An agent's block must not bring the default action on a person's item forward, as that may kill it. */
function blockedByHand(todo: Todo, at: Moment): Todo {
  return blocked(todo, at, isPersonsItem(todo, at) ? Math.max(at.now, todo.dueAt) : at.now);
}

function start(todo: Todo, takeOver: boolean, at: Moment): Step | Refused {
  const { actor, now } = at;
  if (actor.kind === "agent" && !isOwnedBy(todo, actor.name, at.rules)) {
    return refuse(todo, `It belongs to ${todo.owner}, who can transfer it to ${actor.name}.`);
  }
  if (todo.status === "in_progress" && !takeOver) {
    if (todo.session === null || todo.session === actor.session)
      return refuse(todo, "It is already in progress.");
    return { ...refuse(todo, "It is already in progress in another session."), code: "held" };
  }
  // Starting late work does not answer the question about it, so its expiry keeps running.
  const ask = now < todo.dueAt ? NO_ASK : {};
  const session = actor.session ?? null;
  return step({ ...todo, ...ask, status: "in_progress", session }, "started", null, at);
}

function ship(todo: Todo, proof: Evidence, note: string | null, at: Moment): Step | Refused {
  if (at.rules.requireReceipt && proof.kind !== "receipt") {
    return refuse(todo, "Gates are configured, so only a passing receipt can ship it.");
  }
  const evidence =
    proof.kind === "url"
      ? checkUrl(proof.value)
      : `${proof.kind}:${checkText("evidence", proof.value)}`;
  return step({ ...finished(todo, "shipped", at), evidence }, "shipped", note ?? evidence, at);
}

function snooze(todo: Todo, asked: number | undefined, reason: string, at: Moment): Step {
  const { now, rules } = at;
  const length = asked ?? Math.min(rules.snooze, rules.maxDelay);
  if (length <= 0 || length > rules.maxDelay) {
    throw new PawlError(`A snooze lasts at most ${formatDuration(rules.maxDelay)}.`);
  }
  const counted = { ...todo, snoozes: todo.snoozes + 1 };
  if (todo.snoozes > 0) return step(blockedByHand(counted, at), "snooze-refused", reason, at);
  return step(reopened(counted, Math.max(now, todo.dueAt) + length), "snoozed", reason, at);
}

function transfer(todo: Todo, to: string, note: string | null, at: Moment): Step | Refused {
  if (to === currentName(todo.owner, at.rules)) return refuse(todo, `It already belongs to ${to}.`);
  if (at.actor.kind !== "person" && todo.transfers >= at.rules.maxTransfers) {
    return refuse(todo, "Its transfers are used up. Ship it, or block it to ask a person.");
  }
  const said = `From ${todo.owner} to ${to}${note === null ? "" : `: ${note}`}`;
  return step(transferred(todo, to, at), "transferred", said, at);
}

/** Late work gets a full TTL, or it would be blocked again before its night comes. */
function queue(todo: Todo, at: Moment): Step | Refused {
  const { actor, now, rules } = at;
  if (actor.kind !== "person") return refuse(todo, "Only a person can put an item in the queue.");
  const dueAt = todo.dueAt > now ? todo.dueAt : now + ttlOf(todo.stage, rules);
  const owner = currentName(todo.owner, rules) === rules.agent ? todo.owner : rules.agent;
  return step({ ...reopened(todo, dueAt), owner }, "queued", null, at);
}
