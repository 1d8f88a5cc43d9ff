import { PawlError, RefusedError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { type Draft, type Ledger, openLedger, type Rules, type Todo } from "@pawl/ledger";
import { type FollowUpFolder, openFollowUpFolder } from "@pawl/loop";
import { ensureConfigured } from "../configured.js";
import { actorOf } from "../ledger/todos.js";
import { withLedger } from "../ledger/with-ledger.js";
import { addFollowUp, collectFollowUps, type LentItems } from "./follow-ups.js";

/** What can be done with to-do items anywhere, even in the workspace of a run. */
export interface TodoList extends Pick<Ledger["todos"], "list" | "find" | "events"> {
  readonly rules: Rules;
  /** Adds an item as whoever started this process. */
  add(draft: Draft): Promise<Todo>;
}

/** Opens the repository's items. In a run, those are its own item and its follow-ups. */
export async function withTodos<T>(
  place: Place,
  work: (todos: TodoList) => Promise<T>,
): Promise<T> {
  const folder = openFollowUpFolder(place);
  if (folder !== undefined) return withLentItems(folder, work);
  const site = await ensureConfigured(place);
  return withLedger(site, async (ledger) => {
    await collectFollowUps(site, ledger);
    const { todos, rules } = ledger;
    return work({ ...todos, rules, add: (draft) => todos.add(draft, actorOf(site)) });
  });
}

/** Throws in the workspace of a run, where any other change to the ledger would be lost. */
export function requireOutsideRun(place: Place): void {
  if (openFollowUpFolder(place) === undefined) return;
  throw new RefusedError(
    "In a run, the ledger takes only `pawl todo add`, `list` and `show`. The run ships or blocks its " +
      'own item. If that cannot be done, run `pawl give-up --reason "…"`.',
  );
}

async function withLentItems<T>(
  folder: FollowUpFolder,
  work: (todos: TodoList) => Promise<T>,
): Promise<T> {
  if (folder.lent === undefined)
    throw new RefusedError(
      "This run cannot reach the ledger. Name what is left in your last message.",
    );
  const { source, rules, exported } = JSON.parse(folder.lent) as LentItems;
  const ledger = await openLedger({ location: { file: ":memory:" }, rules });
  const add = async (draft: Draft): Promise<Todo> => {
    if (draft.source !== undefined)
      throw new PawlError("In a run, an item's source is that run. Leave `--source` out.");
    const after = draft.after === undefined ? undefined : (await ledger.todos.find(draft.after)).id;
    const note = JSON.stringify({ ...draft, after });
    const { todo, isNew } = await addFollowUp(ledger, source, note);
    if (isNew) folder.leave(note);
    return todo;
  };
  try {
    await ledger.import(exported);
    for (const note of folder.notes) await addFollowUp(ledger, source, note).catch(() => undefined);
    return await work({ ...ledger.todos, rules, add });
  } finally {
    await ledger.close();
  }
}
