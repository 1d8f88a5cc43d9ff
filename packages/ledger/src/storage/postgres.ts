import { CamelCasePlugin, Kysely, PostgresDialect, sql } from "kysely";
import { newestMigration } from "./migrations.js";
import type { Storage, Tables } from "./schema.js";

/** Connects to PostgreSQL. The driver is loaded only here, so SQLite users never pay for it. */
export async function openPostgres(url: string, schema: string): Promise<Storage> {
  const { connectPool } = await import("./postgres-pool.js");
  const pool = await connectPool(url);
  const dialect = new PostgresDialect({ pool });
  const root = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
  const db = root.withSchema(schema);
  return {
    kind: "postgres",
    db,
    write: (work) =>
      db
        .transaction()
        .setIsolationLevel("read committed")
        .execute(async (within) => {
          // Both end with the transaction, so they hold behind a transaction pooler too. The
          // timeout frees the lock when its holder falls asleep or loses the network.
          await sql`select set_config('idle_in_transaction_session_timeout', '30s', true),
            pg_advisory_xact_lock(hashtext(${`pawl:${schema}`}))`.execute(within);
          return work(within);
        }),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    async version(within) {
      const { rows } = await sql`select 1 from pg_tables
        where schemaname = ${schema} and tablename = 'migrations'`.execute(within);
      return rows.length === 0 ? 0 : newestMigration(within);
    },
    async prepare(within) {
      // `if not exists` needs the right to create, which the owner of one schema may lack.
      const found = await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(within);
      if (found.rows.length === 0) await within.schema.createSchema(schema).execute();
    },
    close: () => root.destroy(),
  };
}
