import { PawlError, sumUsd } from "@pawl/core";
import { quote } from "@pawl/text";
import { DateTime } from "luxon";
import { groupBy } from "./group-by.js";
import { checkText, optionalText } from "./input.js";
import type { Context, SpendRecord } from "./storage/schema.js";
import { dayAround, dayOf } from "./time/calendar.js";

/** One paid step of a run. */
export interface Spending {
  /** Recording the same key again changes nothing, so a retry never counts twice. */
  readonly key: string;
  readonly runId: string;
  /** Such as `agent` or `judge`. */
  readonly kind: string;
  /** The named loop whose daily limits it counts against. */
  readonly loop?: string | undefined;
  readonly model?: string | undefined;
  /** Input that was not read from a cache. */
  readonly inputTokens?: number | undefined;
  readonly outputTokens?: number | undefined;
  readonly cachedTokens?: number | undefined;
  /** An unknown cost has to be called so. It is never taken as zero. */
  readonly costUsd: number | "unmetered";
  /** Now, by default. */
  readonly at?: number | undefined;
}

/** Which records count. Every part that is given must match. */
interface SpendFilter {
  readonly runId?: string | undefined;
  readonly kind?: string | undefined;
  readonly loop?: string | undefined;
  /** `today`, or a day such as `2027-01-05`, in the ledger's time zone. */
  readonly day?: string | undefined;
  readonly since?: number | undefined;
}

/** A sum. While `unmetered` is above zero, `costUsd` is only a lower bound. */
interface SpendTotal {
  readonly costUsd: number;
  readonly tokens: number;
  readonly unmetered: number;
  readonly records: number;
  readonly runs: number;
}

/** What runs have cost. */
export interface Spend {
  /** False when the key was already recorded. */
  record(spending: Spending): Promise<boolean>;
  /** Oldest first. */
  list(filter?: SpendFilter): Promise<SpendRecord[]>;
  total(filter?: SpendFilter): Promise<SpendTotal>;
  byRun(filter?: SpendFilter): Promise<Map<string, SpendTotal>>;
  byDay(filter?: SpendFilter): Promise<Map<string, SpendTotal>>;
}

export function spendOf({ storage, rules, clock }: Context): Spend {
  async function list(filter: SpendFilter = {}): Promise<SpendRecord[]> {
    let query = storage.db.selectFrom("spend").selectAll();
    for (const column of ["runId", "kind", "loop"] as const) {
      const value = filter[column];
      if (value !== undefined) query = query.where(column, "=", value);
    }
    if (filter.since !== undefined) query = query.where("at", ">=", filter.since);
    if (filter.day !== undefined) {
      const time = filter.day === "today" ? clock() : startOf(filter.day, rules.timeZone);
      const { start, end } = dayAround(time, rules.timeZone);
      query = query.where("at", ">=", start).where("at", "<=", end);
    }
    return (await query.execute()).sort((a, b) => a.at - b.at);
  }
  return {
    record: (spending) =>
      storage.write(async (db) => {
        const { numInsertedOrUpdatedRows } = await db
          .insertInto("spend")
          .values(recordOf(spending, clock()))
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow();
        return numInsertedOrUpdatedRows === 1n;
      }),
    list,
    total: async (filter) => sum(await list(filter)),
    byRun: async (filter) => sumsBy(await list(filter), ({ runId }) => runId),
    byDay: async (filter) => sumsBy(await list(filter), ({ at }) => dayOf(at, rules.timeZone)),
  };
}

/** Checks a step, and gives its row. */
export function recordOf(spending: Spending, now: number): SpendRecord {
  const amount = (what: string, value = 0): number => {
    if (Number.isFinite(value) && value >= 0) return value;
    throw new PawlError(`A spend record's ${what} must be zero or more, and is ${value}.`);
  };
  const { costUsd } = spending;
  return {
    key: checkText("spend key", spending.key, 500),
    runId: checkText("run id", spending.runId, 500),
    kind: checkText("kind of spend", spending.kind),
    loop: optionalText("loop", spending.loop),
    model: optionalText("model", spending.model),
    inputTokens: Math.round(amount("input tokens", spending.inputTokens)),
    outputTokens: Math.round(amount("output tokens", spending.outputTokens)),
    cachedTokens: Math.round(amount("cached tokens", spending.cachedTokens)),
    costUsd: costUsd === "unmetered" ? null : amount("cost", costUsd ?? Number.NaN),
    at: Math.round(amount("time", spending.at ?? now)),
  };
}

function startOf(day: string, zone: string): number {
  const start = DateTime.fromISO(day, { zone });
  if (start.isValid) return start.toMillis();
  throw new PawlError(`${quote(day)} is not a day. Write today, or one like 2027-01-05.`);
}

function sum(records: readonly SpendRecord[]): SpendTotal {
  const total = (of: (record: SpendRecord) => number): number =>
    records.reduce((soFar, record) => soFar + of(record), 0);
  return {
    costUsd: sumUsd(records.map(({ costUsd }) => costUsd ?? 0)),
    tokens: total((record) => record.inputTokens + record.outputTokens + record.cachedTokens),
    unmetered: total(({ costUsd }) => Number(costUsd === null)),
    records: records.length,
    runs: new Set(records.map(({ runId }) => runId)).size,
  };
}

function sumsBy(
  records: readonly SpendRecord[],
  keyOf: (record: SpendRecord) => string,
): Map<string, SpendTotal> {
  return new Map([...groupBy(records, keyOf)].map(([key, group]) => [key, sum(group)]));
}
