import type { Rules } from "../rules.js";
import type { Db } from "../storage/schema.js";
import { ADOPTIONS } from "../todo/persons-item.js";
import { readTodos, unfinished } from "../todo/store.js";
import type { Todo } from "../todo/todo.js";
import type { Night, NightRecord, QueueItem, Task } from "./night.js";

/** The agent's unfinished items and those that a worker has, earliest due date first. */
export async function readQueue(db: Db, { agent }: Rules): Promise<QueueItem[]> {
  const own = unfinished(db).where("owner", "=", agent);
  const held = db.selectFrom("tasks").select("todoId").where("reason", "is", null);
  const ids = own.select("id").union(held.clearSelect().select("todoId as id"));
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
  return todos.map((todo) => {
    const before = predecessors.get(todo.after ?? "");
    const after = before && { todo: before, task: latest.get(before.id) };
    return { todo, isAdopted: adopted.has(todo.id), task: latest.get(todo.id), after };
  });
}

/** The night that began last. */
export function latestNight(db: Db): Promise<Night | undefined> {
  return db
    .selectFrom("nights")
    .selectAll()
    .orderBy("startedAt", "desc")
    .limit(1)
    .executeTakeFirst();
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

function byId(todos: readonly Todo[]): Map<string, Todo> {
  return new Map(todos.map((todo) => [todo.id, todo]));
}
