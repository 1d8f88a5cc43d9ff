import { type Rules, ttlOf } from "../rules.js";
import type { Actor, EventKind, Refused, Step, Todo } from "./todo.js";

/** Who acts, when, and under which rules. The state machine reads no clock. */
export interface Moment {
  readonly actor: Actor;
  readonly now: number;
  readonly rules: Rules;
  /** Whether a person added the item or handed it over. */
  readonly fromPerson?: boolean;
}

/** An item with no question waiting for an answer. */
export const NO_ASK = { blockedAt: null, remindAt: null, expiresAt: null } as const;

/** Records one transition, given the item as it is afterwards. */
export function step(changed: Todo, kind: EventKind, note: string | null, at: Moment): Step {
  const { actor, now } = at;
  const todo = {
    ...changed,
    lastUpdate: note ?? changed.lastUpdate,
    updatedAt: now,
    revision: changed.revision + 1,
  };
  const event = {
    todoId: todo.id,
    revision: todo.revision,
    at: now,
    kind,
    actorKind: actor.kind,
    actor: actor.name,
    session: actor.session ?? null,
    status: todo.status,
    dueAt: todo.dueAt,
    note,
  };
  return { kind: "moved", todo, event };
}

export function refuse(todo: Todo, because: string): Refused {
  return { kind: "refused", todo, because };
}

/** Blocks the item, and waits for an answer from `from` on. An expiry that is running keeps running. */
export function blocked(todo: Todo, { now, rules }: Moment, from: number = now): Todo {
  const held = { ...todo, status: "blocked", session: null } as const;
  if (todo.expiresAt !== null) return held;
  const remindAt = rules.remindAfter < rules.expireAfter ? from + rules.remindAfter : null;
  return { ...held, blockedAt: now, remindAt, expiresAt: from + rules.expireAfter };
}

/** Puts the item back in the queue, due no earlier than `dueAt`. */
export function reopened(todo: Todo, dueAt: number): Todo {
  return { ...todo, ...NO_ASK, status: "open", session: null, dueAt: Math.max(todo.dueAt, dueAt) };
}

/** The new owner gets a full TTL, or the item would be escalated again at once. */
export function transferred(todo: Todo, owner: string, { actor, now, rules }: Moment): Todo {
  const transfers = todo.transfers + (actor.kind === "person" ? 0 : 1);
  return { ...reopened(todo, now + ttlOf(todo.stage, rules)), owner, transfers };
}

export function finished(todo: Todo, status: "shipped" | "killed", { now }: Moment): Todo {
  return { ...todo, ...NO_ASK, status, session: null, completedAt: now };
}
