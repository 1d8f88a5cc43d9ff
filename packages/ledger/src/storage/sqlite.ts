import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CamelCasePlugin,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import { newestMigration } from "./migrations.js";
import type { Storage, Tables } from "./schema.js";

const LOCK_WAIT = 30_000;
// A variable, so that bundlers leave this native addon alone.
const DRIVER = "libsql";

/** Opens a SQLite file, and makes it and its folder if need be. */
export async function openSqlite(file: string): Promise<Storage> {
  const { default: Database }: { default: typeof import("libsql") } = await import(DRIVER);
  if (file !== ":memory:") mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const handle = new Database(file);
  const exec = (statement: string): Promise<void> => whenFree(() => void handle.exec(statement));
  try {
    await exec("pragma busy_timeout = 250; pragma journal_mode = wal; pragma synchronous = full");
  } catch (error) {
    handle.close();
    throw error;
  }
  const config = { database: handle as unknown as SqliteDatabase };

  class LockingDriver extends SqliteDriver {
    // A plain `begin` locks at its first write, and fails if another writer came in between.
    override beginTransaction(_: DatabaseConnection, how?: TransactionSettings): Promise<void> {
      return exec(how?.accessMode === "read only" ? "begin" : "begin immediate");
    }
  }
  class LockingDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }
  }

  const plugins = [new CamelCasePlugin()];
  const db = new Kysely<Tables>({ dialect: new LockingDialect(config), plugins });
  return {
    kind: "sqlite",
    db,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setAccessMode("read only").execute(work),
    async version(within) {
      const { rows } = await whenFree(() =>
        sql`select 1 from sqlite_master where name = 'migrations'`.execute(within),
      );
      return rows.length === 0 ? 0 : newestMigration(within);
    },
    prepare: async () => {},
    close: () => db.destroy(),
  };
}

/** Waits for a lock between tries, as SQLite's own wait would stop a holder in this process. */
async function whenFree<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + LOCK_WAIT;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const busy = String((error as { code?: unknown }).code).startsWith("SQLITE_BUSY");
      if (!busy || performance.now() > deadline) throw error;
      await sleep(Math.random() * 20);
    }
  }
}
