import { isOwnedBy } from "../former-names.js";
import type { Moment } from "./step.js";
import type { EventKind, Todo, TodoEvent } from "./todo.js";
import type { Update } from "./update.js";

/** As much of a move as decides whether an agent may make it. */
type Asked =
  Update | { readonly kind: "start" | "ship" | "block" | "kill" | "snooze" | "transfer" | "queue" };

/** What a person does to an item that makes it theirs, and lets the queue work it. */
export const ADOPTIONS: readonly EventKind[] = ["added", "transferred", "queued"];

const BLOCK = "Block it with your reason, which tells them.";

/**
 * Whether a person ever added the item, queued it or handed it to anyone. Its history says so, which no later
 * move can change. loop-pilot does not record who made a row, so any of them may be a person's.
 */
export function cameFromPerson(events: readonly Pick<TodoEvent, "kind" | "actorKind">[]): boolean {
  return events.some(
    ({ kind, actorKind }) =>
      kind === "imported" || (actorKind === "person" && ADOPTIONS.includes(kind)),
  );
}

/** Whether an agent is acting on an item that someone else owns, or that a person gave it. */
export function isPersonsItem(todo: Todo, { actor, fromPerson, rules }: Moment): boolean {
  return actor.kind === "agent" && (fromPerson === true || !isOwnedBy(todo, actor.name, rules));
}

/** Why an agent may not make a move that would drop a person's item, or lead to that. */
export function whyReserved(todo: Todo, move: Asked, at: Moment): string | undefined {
  if (!isPersonsItem(todo, at)) return undefined;
  const isOwner = isOwnedBy(todo, at.actor.name, at.rules);
  const what = reserved(todo, move, isOwner);
  const whose = isOwner ? "A person gave it to you" : `It belongs to ${todo.owner}`;
  return what && `${whose}, so only a person can ${what}. ${BLOCK}`;
}

function reserved(todo: Todo, move: Asked, isOwner: boolean): string | undefined {
  if (move.kind === "kill") return "kill it";
  if (move.kind === "ship" || move.kind === "transfer") {
    return isOwner ? undefined : `${move.kind} it`;
  }
  if (move.kind !== "update") return undefined;
  const changes = (key: "title" | "defaultAction" | "stage"): boolean =>
    move[key] !== undefined && move[key] !== todo[key];
  // Under another title it is other work. The rest decide when and whether it is killed.
  if (changes("title")) return "change its title";
  if ((move.body ?? move.gate ?? move.proof) !== undefined) return "change what it asks for";
  if (changes("defaultAction")) return "change its default action";
  if (move.dueAt !== undefined) return "set its due date";
  return changes("stage") && !isOwner ? "change its stage" : undefined;
}
