import { PawlError } from "@pawl/core";
import { type ColumnDataType, sql } from "kysely";
import { markOfFormerNames } from "../former-names.js";
import type { Db, Storage } from "./schema.js";

/** Each runs once, in order. A released migration never changes: add another. */
const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [createTables, addQueue];

/** Brings the tables up to date in one transaction. Many processes may try at once. */
export async function migrate(storage: Storage): Promise<void> {
  if (checked(await storage.version(storage.db)) === MIGRATIONS.length) return;
  await storage.write(async (db) => {
    const applied = checked(await storage.version(db));
    await storage.prepare(db);
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < applied) continue;
      await migration(db);
      await db
        .insertInto("migrations")
        .values({ version: index + 1 })
        .execute();
    }
  });
}

export async function newestMigration(db: Db): Promise<number> {
  const rows = await db.selectFrom("migrations").select("version").execute();
  return Math.max(0, ...rows.map(({ version }) => version));
}

function checked(version: number): number {
  if (version <= MIGRATIONS.length) return version;
  throw new PawlError(
    `The ledger has format ${version} and this Pawl reads up to ${MIGRATIONS.length}. Upgrade Pawl.`,
  );
}

async function createTables(db: Db): Promise<void> {
  await createTable(db, "migrations", ["version"], { bigint: "version" });
  await createTable(db, "todos", ["id"], {
    text: `id title status owner session? stage? due_from next_step? default_action last_update?
      evidence? source?`,
    bigint: `stage_entered_at due_at blocked_at? remind_at? expires_at? snoozes extensions
      transfers created_at updated_at completed_at? revision wake_at?`,
  });
  await createTable(db, "events", ["todo_id", "revision"], {
    text: "todo_id kind actor_kind actor session? status note?",
    bigint: "revision at due_at",
  });
  await createTable(db, "outbox", ["key"], {
    text: "key kind text topic? state problem?",
    bigint: "seq created_at",
  });
  await createTable(db, "channels", ["name"], {
    text: "name lease? problem?",
    bigint: "sent_through leased_until not_before failures",
  });
  await createTable(db, "heartbeats", ["name"], {
    text: "name state",
    bigint: "every? last_at? watched_since",
  });
  await createTable(db, "posts", ["id"], {
    text: "id channel slug url title? body? ship_ref? hero_path? hashtags? source notes?",
    bigint: "posted_at chars? impressions? engagement? created_at updated_at",
  });
  await createTable(db, "spend", ["key"], {
    text: "key run_id kind loop? model?",
    bigint: "at input_tokens output_tokens cached_tokens",
    "double precision": "cost_usd?",
  });
  await createTable(db, "flags", ["name"], { text: "name state actor reason?", bigint: "at" });
  await createTable(db, "approvals", ["request"], { text: "request actor", bigint: "at" });

  const index = (table: string, ...columns: string[]) =>
    db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns);
  const indexes = [
    // Holds unfinished items only, so the history costs `tick`, Stop and `list` nothing.
    index("todos", "wake_at").where(sql.ref("wake_at"), "is not", null),
    index("todos", "due_at"),
    index("todos", "updated_at"),
    index("outbox", "seq").unique(),
    index("outbox", "state", "seq"),
    index("outbox", "topic", "state"),
    index("posts", "url").unique(),
    index("posts", "posted_at"),
    index("spend", "run_id"),
    index("spend", "at"),
  ];
  for (const one of indexes) await one.execute();
}

async function addQueue(db: Db): Promise<void> {
  const todos = db.schema.alterTable("todos");
  const changes = [
    ...["body", "after", "gate", "repository", "key"].map((column) =>
      todos.addColumn(column, "text"),
    ),
    todos.addColumn("issue", "bigint"),
    todos.addColumn("proof", "text", (column) => column.notNull().defaultTo("required")),
  ];
  for (const one of changes) await one.execute();
  const owners = await db.selectFrom("todos").select("owner").distinct().execute();
  for (const mark of markOfFormerNames(owners.map(({ owner }) => owner)))
    await db.insertInto("flags").values(mark).execute();
  await createTable(db, "nights", ["id"], {
    text: "id repository? fit? halt?",
    bigint: "started_at active_at ended_at? paused_until",
    "double precision": "budget_usd",
  });
  await createTable(db, "tasks", ["night_id", "todo_id"], {
    text: "night_id todo_id branch worker reason? result? open_call? base?",
    bigint: "deaths started_at updated_at",
    "double precision": "held_usd spent_usd dearest_usd",
  });
  const indexes = [
    db.schema.createIndex("todos_by_key").on("todos").column("key"),
    db.schema.createIndex("todos_by_source").on("todos").column("source"),
    db.schema.createIndex("nights_by_started_at").on("nights").column("started_at"),
    db.schema.createIndex("tasks_by_todo_id").on("tasks").column("todo_id"),
    db.schema.createIndex("tasks_by_reason").on("tasks").column("reason"),
  ];
  for (const one of indexes) await one.execute();
}

/** Columns are listed under their type. A name that ends in `?` may be null. */
async function createTable(
  db: Db,
  name: string,
  key: readonly string[],
  columns: Partial<Record<ColumnDataType, string>>,
): Promise<void> {
  let table = db.schema.createTable<string>(name);
  for (const [type, names = ""] of Object.entries(columns)) {
    for (const column of names.split(/\s+/)) {
      table = table.addColumn(column.replace("?", ""), type as ColumnDataType, (definition) =>
        column.endsWith("?") ? definition : definition.notNull(),
      );
    }
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key as never[]).execute();
}
