import { PawlError } from "@pawl/core";
import { markOfFormerNames } from "../former-names.js";
import { lastSeq } from "../outbox/outbox.js";
import type { Context, Db } from "../storage/schema.js";
import { rowOf } from "../todo/store.js";
import { FORMAT, VERSION } from "./export.js";
import { fromLoopPilot } from "./loop-pilot.js";
import { type FileRecord, readRecords } from "./records.js";
import { firstProblem, noRows, ROWS, type Rows, TABLE_NAMES, type TableName } from "./rows.js";

/** What an import did. */
export interface ImportReport {
  readonly format: "pawl-ledger" | "loop-pilot";
  /** New rows, by table. */
  readonly added: Readonly<Record<string, number>>;
  /** Rows that the ledger already had. They are left as they are. */
  readonly existing: number;
  /** loop-pilot rows with a tag other than `loop`. */
  readonly ignored: number;
}

/** Adds the rows of an export, or of loop-pilot's tables: all of them or, on any error, none. */
export async function importLedger(context: Context, text: string): Promise<ImportReport> {
  const records = readRecords(text);
  const ours = records[0]?.fields.format === FORMAT;
  const { rows, ignored } = ours
    ? { rows: fromExport(records), ignored: 0 }
    : fromLoopPilot(records, context.clock(), context.rules);
  const own = context.storage.kind === "sqlite" ? unmarked(rows) : rows;
  const added = await context.storage.write((db) => store(db, own));
  const existing = TABLE_NAMES.reduce((sum, name) => sum + rows[name].length - added[name], 0);
  return { format: ours ? FORMAT : "loop-pilot", added, existing, ignored };
}

function fromExport([header, ...records]: readonly FileRecord[]): Rows {
  const version = Number(header?.fields.version);
  if (!(version >= 1 && version <= VERSION)) {
    throw new PawlError(
      `This Pawl reads up to version ${VERSION} of the export format. Upgrade Pawl.`,
    );
  }
  if (records.pop()?.fields.rows !== records.length) {
    throw new PawlError(
      "The export is incomplete: its last line must count its rows. Export again.",
    );
  }
  const rows = noRows();
  for (const { place, fields } of records) {
    const table = TABLE_NAMES.find((name) => name === fields.table);
    if (table === undefined) throw new PawlError(`${place} names no table of the ledger.`);
    const row = ROWS[table].safeParse(fields.row);
    if (!row.success) throw new PawlError(`${place}: ${firstProblem(row.error)}.`);
    (rows[table] as object[]).push(row.data);
  }
  if (version === 1) rows.flags.push(...markOfFormerNames(rows.todos.map(({ owner }) => owner)));
  return rows;
}

/** A SQLite ledger serves one repository, and all that it holds is that one's. */
function unmarked(rows: Rows): Rows {
  const unmark = <Row>(row: Row): Row => ({ ...row, repository: null });
  return { ...rows, todos: rows.todos.map(unmark), nights: rows.nights.map(unmark) };
}

async function store(db: Db, rows: Rows): Promise<Record<TableName, number>> {
  const known = new Set((await db.selectFrom("todos").select("id").execute()).map(({ id }) => id));
  const offset = await lastSeq(db);
  const fresh: Rows = {
    ...rows,
    todos: rows.todos.map(rowOf),
    // An item that is already here keeps its own history.
    events: rows.events.filter(({ todoId }) => !known.has(todoId)),
    outbox: rows.outbox.map((message) => ({ ...message, seq: offset + message.seq })),
  };
  const added = {} as Record<TableName, number>;
  for (const table of TABLE_NAMES) {
    added[table] = 0;
    for (let from = 0; from < fresh[table].length; from += 500) {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto(table)
        .values(fresh[table].slice(from, from + 500))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      added[table] += Number(numInsertedOrUpdatedRows);
    }
  }
  return added;
}
