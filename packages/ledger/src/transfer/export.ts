import { sql } from "kysely";
import type { Db, Storage } from "../storage/schema.js";
import { TABLE_NAMES, type TableName } from "./rows.js";

export const FORMAT = "pawl-ledger";
export const VERSION = 2;

const PAGE = 5000;
const OF_ITEMS: readonly TableName[] = ["todos", "events"];
const ORDER: Record<TableName, readonly string[]> = {
  todos: ["id"],
  events: ["todoId", "revision"],
  posts: ["id"],
  spend: ["key"],
  heartbeats: ["name"],
  flags: ["name"],
  outbox: ["seq"],
  nights: ["id"],
  tasks: ["nightId", "todoId"],
};

/**
 * Writes one moment of the ledger as JSON lines. The last holds a count, so a cut file shows.
 *
 * @param repository The one that all its items and nights belong to, if that is known.
 * @param only The ids of the items to write, with their histories and nothing else.
 */
export function exportLedger(
  storage: Storage,
  write: (lines: string) => void | Promise<void>,
  repository: string | null,
  only?: readonly string[],
): Promise<number> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const marked = (row: object): object =>
    repository && "repository" in row ? { ...row, repository } : row;
  return storage.snapshot(async (db) => {
    await write(line({ format: FORMAT, version: VERSION }));
    let rows = 0;
    for (const table of only === undefined ? TABLE_NAMES : only.length > 0 ? OF_ITEMS : []) {
      for await (const page of pages(db, table, only)) {
        await write(
          page.map(({ wakeAt: _, ...row }) => line({ table, row: marked(row) })).join(""),
        );
        rows += page.length;
      }
    }
    await write(line({ rows }));
    return rows;
  });
}

async function* pages(
  db: Db,
  table: TableName,
  only: readonly string[] | undefined,
): AsyncGenerator<Record<string, unknown>[]> {
  const key = sql.join(ORDER[table].map((column) => sql.ref(column)));
  const all = db.selectFrom(table).selectAll().orderBy(key).limit(PAGE);
  const first = only ? all.where(sql.ref(ORDER[table][0] ?? ""), "in", only) : all;
  for (let query = first; ; ) {
    const page: Record<string, unknown>[] = await query.execute();
    yield page;
    if (page.length < PAGE) return;
    const last = ORDER[table].map((column) => page.at(-1)?.[column]);
    query = first.where(sql<boolean>`(${key}) > (${sql.join(last)})`);
  }
}
