import type { SelectQueryBuilder } from "kysely";
import { agentNames, currentName, readFormerNames } from "../former-names.js";
import { redactFreeText } from "../free-text.js";
import { enqueueIn, withdrawIn } from "../outbox/outbox.js";
import type { Rules } from "../rules.js";
import { show } from "../show.js";
import { findByPrefix } from "../storage/id-prefix.js";
import type { Context, Db, Tables } from "../storage/schema.js";
import { draftTodo, type KeyedDraft } from "./add.js";
import type { Draft } from "./create.js";
import { ownerNamed } from "./default-action.js";
import { noticeOf } from "./describe.js";
import { escalate, wakeAt } from "./escalate.js";
import { applyMove, type Move } from "./move.js";
import { cameFromPerson } from "./persons-item.js";
import { renameOwners } from "./rename.js";
import {
  type Actor,
  isUnfinished,
  type Refused,
  type Status,
  type Step,
  type Todo,
  type TodoEvent,
} from "./todo.js";

/** Which items to list. With no statuses, the unfinished ones. */
interface TodoFilter {
  readonly statuses?: readonly Status[] | undefined;
  readonly owner?: string | undefined;
  readonly stage?: string | undefined;
}

/** The item that a draft became, now or before. */
export interface Added {
  readonly todo: Todo;
  readonly isNew: boolean;
}

/** The stored items. An `id` may be any unique prefix. */
export interface Todos {
  add(draft: Draft, actor: Actor): Promise<Todo>;
  /** Adds those whose key no item has, finished or not: all of them or, on any error, none. */
  addOnce(drafts: readonly KeyedDraft[], actor: Actor): Promise<Added[]>;
  /** The item that `addOnce` would find in a draft's place. */
  findKeyed(draft: KeyedDraft): Promise<Todo | undefined>;
  /** Every item with that source, finished or not. */
  withSource(source: string): Promise<Todo[]>;
  /** Applies a move atomically: of several claims at once, one wins. */
  move(id: string, move: Move, actor: Actor): Promise<Step | Refused>;
  find(id: string): Promise<Todo>;
  /** Earliest due date first. */
  list(filter?: TodoFilter): Promise<Todo[]>;
  /** The items that were shipped or killed after a time, in milliseconds. */
  endedAfter(time: number): Promise<Todo[]>;
  events(id: string): Promise<TodoEvent[]>;
  /** Whether a person added it or handed it over, so that no agent can kill it. */
  isFromPerson(id: string): Promise<boolean>;
  /** The agent's in-progress items that keep this session from stopping. */
  holding(session: string): Promise<Todo[]>;
  /**
   * Gives owners new names in the unfinished items. No clock moves, and it is no transfer. A default
   * name stands for its former one too, unless that is still an alias.
   */
  renameOwners(names: ReadonlyMap<string, string>): Promise<void>;
}

export function todosOf(context: Context): Todos {
  const { storage, rules, clock } = context;
  return {
    add: (draft, actor) => storage.write((db) => addIn(db, context, draft, actor, clock())),
    addOnce: (drafts, actor) =>
      storage.write(async (db) => {
        const now = clock();
        const results: Added[] = [];
        for (const [index, draft] of drafts.entries()) {
          const known = await findKeyed(db, context, draft);
          // A millisecond apart, so that they fall due in the order given.
          const todo = known ?? (await addIn(db, context, draft, actor, now + index));
          results.push({ todo, isNew: known === undefined });
        }
        return results;
      }),
    findKeyed: (draft) => findKeyed(storage.db, context, draft),
    withSource: (source) => readTodos(storage.db.selectFrom("todos").where("source", "=", source)),
    move: (id, move, actor) => storage.write((db) => moveIn(db, context, id, move, actor)),
    find: (id) => findTodo(storage.db, id),
    async list({ statuses, owner, stage } = {}) {
      const todos = statuses?.some((status) => !isUnfinished({ status }))
        ? await readTodos(storage.db.selectFrom("todos").where("status", "in", statuses))
        : await unfinishedTodos(storage.db);
      return todos.filter(
        (todo) =>
          (statuses?.includes(todo.status) ?? true) &&
          (owner === undefined || currentName(todo.owner, rules) === ownerNamed(owner, rules)) &&
          (stage === undefined || todo.stage?.toLowerCase() === stage.toLowerCase()),
      );
    },
    // The index is on the time of the last change, which is never before the end.
    endedAfter: (time) =>
      readTodos(
        storage.db
          .selectFrom("todos")
          .where("updatedAt", ">", time)
          .where("completedAt", ">", time),
      ),
    events: async (id) => eventsOf(storage.db, await findTodo(storage.db, id)),
    isFromPerson: async (id) =>
      cameFromPerson(await eventsOf(storage.db, await findTodo(storage.db, id))),
    async holding(session) {
      const held = unfinished(storage.db)
        .where("status", "=", "in_progress")
        .where("owner", "in", agentNames(rules));
      return (await readTodos(held)).filter((todo) => [null, session].includes(todo.session));
    },
    renameOwners: (names) =>
      storage.write(async (db) => {
        const all = new Map(names);
        for (const [role, former] of await readFormerNames(db)) {
          const to = names.get(role);
          if (to !== undefined && rules.aliases[role] === undefined) all.set(former, to);
        }
        for (const todo of await unfinishedTodos(db)) {
          const next = renameOwners(todo, all, clock(), rules);
          if (next !== undefined) await saveStep(db, todo, next, rules);
        }
      }),
  };
}

async function addIn(
  db: Db,
  context: Context,
  { key, ...draft }: Draft & Partial<KeyedDraft>,
  actor: Actor,
  now: number,
): Promise<Todo> {
  const after = draft.after === undefined ? undefined : (await findTodo(db, draft.after)).id;
  const { todo, event } = await draftTodo(context, { ...draft, after }, actor, now);
  await db
    .insertInto("todos")
    .values({ ...rowOf(todo), key: key ?? null })
    .execute();
  await db.insertInto("events").values(event).execute();
  return todo;
}

async function findKeyed(
  db: Db,
  context: Context,
  { key, id }: KeyedDraft,
): Promise<Todo | undefined> {
  const own = await context.repository();
  const alike = await readTodos(db.selectFrom("todos").where("key", "=", key));
  return alike.find(
    (todo) => todo.id === id || own === null || [own, null].includes(todo.repository),
  );
}

/** Applies a move inside a transaction. */
export async function moveIn(
  db: Db,
  context: Context,
  id: string,
  move: Move,
  actor: Actor,
): Promise<Step | Refused> {
  const { rules, clock } = context;
  const todo = await findTodo(db, id);
  const fromPerson = cameFromPerson(await eventsOf(db, todo));
  const at = { actor, now: clock(), rules, fromPerson };
  const repository = move.kind === "queue" ? await context.repository() : todo.repository;
  const result = applyMove({ ...todo, repository }, redactFreeText(context, move), at);
  if (result.kind === "moved") await saveStep(db, todo, result, rules, fromPerson);
  return result;
}

/** Escalates every item that is due, a batch to a transaction so that other writers get a turn. */
export async function escalateDue({ storage, rules, clock }: Context): Promise<Step[]> {
  const now = clock();
  const steps: Step[] = [];
  for (;;) {
    const batch = await storage.write(async (db) => {
      const due = db.selectFrom("todos").where("wakeAt", "<=", now).orderBy("wakeAt").limit(100);
      const made: Step[] = [];
      for (const todo of await readTodos(due)) {
        const next = escalate(todo, now, rules);
        if (next === undefined) continue;
        await saveStep(db, todo, next, rules);
        made.push(next);
      }
      return made;
    });
    steps.push(...batch);
    if (batch.length < 100) return steps;
  }
}

/** Stores the item, its event and its message together, so a crash cannot part them. */
export async function saveStep(
  db: Db,
  before: Todo,
  next: Step,
  rules: Rules,
  fromPerson = false,
): Promise<void> {
  const { id, ...row } = rowOf(next.todo);
  await db.updateTable("todos").set(row).where("id", "=", id).execute();
  await db.insertInto("events").values(next.event).execute();
  const notice = noticeOf(before, next, rules, fromPerson);
  if (notice !== undefined) await enqueueIn(db, notice, next.event.at);
  else if (before.expiresAt !== null && next.todo.expiresAt === null) {
    await withdrawIn(db, `todo:${id}`);
  }
}

export function findTodo(db: Db, id: string): Promise<Todo> {
  return findByPrefix(
    "todo",
    id,
    ({ from, to, limit }) =>
      readTodos(db.selectFrom("todos").where("id", ">=", from).where("id", "<=", to).limit(limit)),
    (todo) => `${todo.status} ${show(todo.title)}`,
  );
}

function eventsOf(db: Db, { id }: Todo): Promise<TodoEvent[]> {
  return db.selectFrom("events").selectAll().where("todoId", "=", id).orderBy("revision").execute();
}

export function unfinishedTodos(db: Db): Promise<Todo[]> {
  return readTodos(unfinished(db));
}

export function rowOf(todo: Todo): Tables["todos"] {
  return { ...todo, wakeAt: wakeAt(todo) };
}

type TodoQuery = SelectQueryBuilder<Tables, "todos", object>;

/** Sorted here, since an `order by` could lead the planner away from the small index. */
export async function readTodos(query: TodoQuery): Promise<Todo[]> {
  const rows = await query.selectAll().execute();
  return rows
    .map(({ wakeAt: _, key: __, ...todo }) => todo)
    .sort((a, b) => a.dueAt - b.dueAt || a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}

/** A range, since PostgreSQL scans the table for `is not null` until it has statistics. */
export function unfinished(db: Db): TodoQuery {
  const { MIN_SAFE_INTEGER: first, MAX_SAFE_INTEGER: last } = Number;
  return db.selectFrom("todos").where("wakeAt", ">=", first).where("wakeAt", "<=", last);
}
