import { randomUUID } from "node:crypto";
import { redactFreeText } from "../free-text.js";
import type { Context } from "../storage/schema.js";
import { createTodo, type Draft } from "./create.js";
import type { Actor, Step } from "./todo.js";

/** An item from a source that may offer it again. */
export interface KeyedDraft extends Draft {
  /** The same whenever the source offers it. A repository has one item for each key. */
  readonly key: string;
  /** A UUID, where one was promised before the item reached the ledger. */
  readonly id?: string | undefined;
}

/** A new item, checked, with its secrets taken out and marked as the repository's. */
export async function draftTodo(
  context: Context,
  { id = randomUUID(), ...draft }: Draft & Pick<KeyedDraft, "id">,
  actor: Actor,
  now: number,
): Promise<Step> {
  const made = createTodo(id, redactFreeText(context, draft), { actor, now, rules: context.rules });
  return { ...made, todo: { ...made.todo, repository: await context.repository() } };
}
