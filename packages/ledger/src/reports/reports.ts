import { enqueueIn, wasQueued, withdrawIn } from "../outbox/outbox.js";
import type { Context, Db } from "../storage/schema.js";
import { dayAround, dayOf } from "../time/calendar.js";
import { DAY } from "../time/duration.js";
import { readTodos, unfinished, unfinishedTodos } from "../todo/store.js";
import { isUnfinished, type Status, type Todo } from "../todo/todo.js";
import { renderBoard } from "./board.js";
import { type DigestName, eveningDigest, latestDigest, morningDigest } from "./digest.js";
import { gradeEvents, type Rubric, WINDOW_DAYS } from "./rubric.js";

/** The graded metrics, with a count of every item by status. */
interface StatusReport extends Rubric {
  readonly windowDays: number;
  readonly byStatus: Partial<Record<Status, number>>;
}

/** Views of the ledger. None changes it. */
export interface Reports {
  /** Markdown for `withBoard`. */
  board(): Promise<string>;
  /** Today's digest, as it stands now. */
  digest(name: DigestName): Promise<string>;
  status(): Promise<StatusReport>;
}

export function reportsOf(context: Context): Reports {
  const { storage, rules, clock } = context;
  return {
    board: async () => renderBoard(await unfinishedTodos(storage.db), clock(), rules),
    digest: async (name) => writeDigest(context, name, clock(), await dayTodos(context, clock())),
    status: () =>
      storage.snapshot(async (db) => {
        const counts = await db
          .selectFrom("todos")
          .select(({ fn }) => ["status", fn.countAll<number>().as("count")])
          .groupBy("status")
          .execute();
        const byStatus = Object.fromEntries(counts.map(({ status, count }) => [status, count]));
        return { ...(await readRubric(db, clock())), windowDays: WINDOW_DAYS, byStatus };
      }),
  };
}

/** Queues the latest digest once, unless there is nothing to tell. Returns its name. */
export async function queueDigest(context: Context): Promise<DigestName | undefined> {
  const { storage, rules, clock } = context;
  const slot = latestDigest(clock(), rules);
  if (slot === undefined) return undefined;
  const key = `digest:${slot.name}:${dayOf(slot.at, rules.timeZone)}`;
  if (await wasQueued(storage.db, key)) return undefined;
  const todos = await dayTodos(context, slot.at);
  // An item added since the digest's time is no reason to send it late.
  const told = (todo: Todo): boolean =>
    todo.createdAt <= slot.at && (slot.name === "evening" || isUnfinished(todo));
  if (!todos.some(told)) {
    // The key is used up all the same, so that later ticks do not read the day again.
    await storage.write(async (db) => {
      await enqueueIn(db, { key, kind: "digest", text: "Nothing to tell.", topic: key }, clock());
      await withdrawIn(db, key);
    });
    return undefined;
  }
  const text = await writeDigest(context, slot.name, slot.at, todos);
  const notice = { key, kind: "digest", text, topic: "digest" };
  return (await storage.write((db) => enqueueIn(db, notice, clock()))) ? slot.name : undefined;
}

async function writeDigest(
  { storage, rules, clock }: Context,
  name: DigestName,
  day: number,
  todos: readonly Todo[],
): Promise<string> {
  const facts = { todos, day, now: clock(), rules };
  if (name === "morning") return morningDigest(facts);
  return eveningDigest(facts, await readRubric(storage.db, facts.now));
}

async function dayTodos({ storage: { db }, rules }: Context, day: number): Promise<Todo[]> {
  const { start, end } = dayAround(day, rules.timeZone);
  const changed = db
    .selectFrom("todos")
    .where("updatedAt", ">=", start)
    .where("updatedAt", "<=", end);
  const finished = (await readTodos(changed)).filter((todo) => !isUnfinished(todo));
  return [...(await unfinishedTodos(db)), ...finished];
}

async function readRubric(db: Db, now: number): Promise<Rubric> {
  const since = now - WINDOW_DAYS * DAY;
  const ids = db.selectFrom("todos").select("id");
  const counted = unfinished(db)
    .select("id")
    .unionAll(ids.where("updatedAt", ">", since))
    .unionAll(ids.where("dueAt", ">", since).where("dueAt", "<=", now));
  const events = await db.selectFrom("events").selectAll().where("todoId", "in", counted).execute();
  return gradeEvents(
    events.sort((a, b) => a.revision - b.revision),
    now,
  );
}
