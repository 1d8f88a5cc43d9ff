import type { SelectQueryBuilder } from "kysely";
import { agentNames } from "../former-names.js";
import type { Rules } from "../rules.js";
import type { Db, Tables } from "../storage/schema.js";
import { ADOPTIONS } from "../todo/persons-item.js";
import { readTodos, unfinished } from "../todo/store.js";
import type { Todo } from "../todo/todo.js";
import type { Night, NightRecord, QueueItem, Task } from "./night.js";

const MOST_NIGHTS = 50;

/** The agent's unfinished items and those that a worker has, but for other repositories'. Earliest due first. */
export async function readQueue(
  db: Db,
  rules: Rules,
  repository: string | null,
): Promise<QueueItem[]> {
  const isOwn = (todo: Todo): boolean => repository === null || todo.repository === repository;
  const own = unfinished(db).where("owner", "in", agentNames(rules));
  const held = db.selectFrom("tasks").select("todoId as id").where("reason", "is", null);
  const ids = own.select("id").union(held);
  const earlier = own.select("after").where("after", "is not", null).$castTo<{ after: string }>();
  const todos = await readTodos(db.selectFrom("todos").where("id", "in", ids));
  const predecessors = byId(await readTodos(db.selectFrom("todos").where("id", "in", earlier)));
  const tasks = await db
    .selectFrom("tasks")
    .selectAll()
    .where((eb) => eb.or([eb("todoId", "in", ids), eb("todoId", "in", earlier)]))
    .orderBy("startedAt")
    .execute();
  const latest = new Map(tasks.map((task): [string, Task] => [task.todoId, task]));
  const adoptions = await db
    .selectFrom("events")
    .select("todoId")
    .where("todoId", "in", ids)
    .where("actorKind", "=", "person")
    .where("kind", "in", ADOPTIONS)
    .execute();
  const adopted = new Set(adoptions.map(({ todoId }) => todoId));
  return todos
    .filter((todo) => isOwn(todo) || todo.repository === null)
    .map((todo) => {
      const before = predecessors.get(todo.after ?? "");
      const after = before && {
        todo: before,
        task: isOwn(before) ? latest.get(before.id) : undefined,
      };
      return {
        todo,
        isAdopted: adopted.has(todo.id) && isOwn(todo),
        task: latest.get(todo.id),
        after,
      };
    });
}

/** The gates of a person's items that are unfinished or were shipped since then, newest first. */
export function readGates(
  db: Db,
  since: number,
  repository: string | null,
): Promise<{ id: string; gate: string }[]> {
  const adoptions = db.selectFrom("events").select("todoId").where("actorKind", "=", "person");
  return db
    .selectFrom("todos")
    .select(["id", "gate"])
    .where("gate", "is not", null)
    .where("id", "in", adoptions.where("kind", "in", ADOPTIONS))
    .where((eb) =>
      eb.or([
        eb("id", "in", unfinished(db).select("id")),
        eb.and([eb("status", "=", "shipped"), eb("completedAt", ">", since)]),
      ]),
    )
    .$if(repository !== null, (todos) => todos.where("repository", "=", repository))
    .orderBy("createdAt", "desc")
    .$narrowType<{ gate: string }>()
    .execute();
}

/** The night that began last, in that repository if one is named. */
export function latestNight(db: Db, repository: string | null): Promise<Night | undefined> {
  return latestFirst(db, repository).limit(1).executeTakeFirst();
}

/** The last few nights that were active at that time or later, the latest first. */
export async function nightsSince(
  db: Db,
  repository: string | null,
  time: number,
): Promise<NightRecord[]> {
  const active = latestFirst(db, repository).where("activeAt", ">=", time).limit(MOST_NIGHTS);
  const records: NightRecord[] = [];
  for (const night of await active.execute()) records.push(await withTasks(db, night));
  return records;
}

/** A night with its tasks and their items. */
export async function withTasks(db: Db, night: Night): Promise<NightRecord> {
  const own = db.selectFrom("tasks").where("nightId", "=", night.id);
  const todos = byId(
    await readTodos(db.selectFrom("todos").where("id", "in", own.select("todoId"))),
  );
  const tasks = await own.selectAll().orderBy("startedAt").execute();
  return {
    ...night,
    tasks: tasks.flatMap((task) => {
      const todo = todos.get(task.todoId);
      return todo ? { ...task, todo } : [];
    }),
  };
}

function latestFirst(
  db: Db,
  repository: string | null,
): SelectQueryBuilder<Tables, "nights", Night> {
  return db
    .selectFrom("nights")
    .selectAll()
    .$if(repository !== null, (nights) => nights.where("repository", "=", repository))
    .orderBy("startedAt", "desc");
}

function byId(todos: readonly Todo[]): Map<string, Todo> {
  return new Map(todos.map((todo) => [todo.id, todo]));
}
