import { createHash } from "node:crypto";
import { join } from "node:path";
import type { AttemptLedger } from "@pawl/config";
import { countSpend, messageOf, PawlError, spendDay, type TokenRecord } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { saveFile, withLock } from "@pawl/state";
import { z } from "zod";

const VERSION = 1;
const MAX_REMEMBERED = 10_000;

/** Adds a ledger's new attempts to the loop's total for the UTC day, and gives that total. */
export function recordDailySpend(folder: string, loop: string, ledger: AttemptLedger): number {
  const file = join(folder, `daily-spend.${encodeURIComponent(loop)}.json`);
  const date = spendDay(Date.now());
  return withLock(`${file}.lock`, () => {
    const stored = readSpend(file);
    // An attempt's id covers its tokens, so one that is known has no more to count.
    const known = Object.fromEntries((stored?.counted ?? []).map((id) => [id, Infinity]));
    const before = stored?.date === date ? stored.tokensUsedToday : 0;
    const tokensUsedToday = before + countSpend(known, recordsOf(ledger), date);
    const counted = Object.keys(known).slice(-MAX_REMEMBERED);
    saveFile(file, JSON.stringify({ version: VERSION, date, tokensUsedToday, counted }));
    return tokensUsedToday;
  });
}

function recordsOf({ goal, startedAt, attempts }: AttemptLedger): TokenRecord[] {
  return attempts.map(({ timestamp, action, tokensUsed: tokens = 0 }, index) => {
    const identity = [goal, startedAt, timestamp ?? index, action, tokens];
    const id = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
    // A ledger's times may be in any zone, and an attempt with none is taken for today's.
    const time = Date.parse(timestamp ?? "");
    return { id, tokens, at: Number.isNaN(time) ? undefined : new Date(time).toISOString() };
  });
}

/** loop-context's daily file, with the id of each attempt that is already in a total. */
interface DailySpend {
  readonly date: string;
  readonly tokensUsedToday: number;
  readonly counted?: readonly string[] | undefined;
}

function readSpend(file: string): DailySpend | undefined {
  const text = readTextIfAny(file);
  if (text === undefined) return undefined;
  // A file that loop-context wrote has neither a version nor ids.
  const schema = z.object({
    version: z.literal(VERSION).optional(),
    date: z.string(),
    tokensUsedToday: z.number(),
    counted: z.array(z.string()).optional(),
  });
  try {
    const { data } = schema.safeParse(JSON.parse(text));
    if (data === undefined) throw new Error("it is not a daily total that this Pawl reads");
    return data;
  } catch (error) {
    throw new PawlError(
      `${file} is damaged: ${messageOf(error)}. Mend it, or remove it to count today afresh.`,
    );
  }
}
