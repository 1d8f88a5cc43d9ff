import { createHash } from "node:crypto";
import { join } from "node:path";
import type { AttemptLedger } from "@pawl/config";
import { messageOf, PawlError } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import { withLock, writeAtomically } from "@pawl/state";

/** loop-context's daily file, with a mark for each attempt that is already in a total. */
interface DailySpend {
  readonly date: string;
  readonly tokensUsedToday: number;
  readonly counted: readonly string[];
}

const VERSION = 1;
const MAX_REMEMBERED = 10_000;

/** Adds a ledger's new attempts to the loop's total for the UTC day, and gives that total. */
export function recordDailySpend(folder: string, loop: string, ledger: AttemptLedger): number {
  const file = join(folder, `daily-spend.${encodeURIComponent(loop)}.json`);
  const date = new Date().toISOString().slice(0, 10);
  return withLock(`${file}.lock`, () => {
    const stored = readSpend(file);
    const counted = new Set(stored?.counted);
    let tokensUsedToday = stored?.date === date ? stored.tokensUsedToday : 0;
    for (const [index, { timestamp, action, tokensUsed = 0 }] of ledger.attempts.entries()) {
      const identity = [ledger.goal, ledger.startedAt, timestamp ?? index, action, tokensUsed];
      const mark = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
      const isOlder = Date.parse(timestamp ?? "") < Date.parse(date);
      if (!counted.has(mark) && !isOlder) tokensUsedToday += tokensUsed;
      counted.add(mark);
    }
    const spend = { date, tokensUsedToday, counted: [...counted].slice(-MAX_REMEMBERED) };
    writeAtomically(file, JSON.stringify({ version: VERSION, ...spend }));
    return tokensUsedToday;
  });
}

function readSpend(file: string): DailySpend | undefined {
  const text = readTextIfAny(file);
  if (text === undefined) return undefined;
  try {
    // A file that loop-context wrote has neither a version nor marks.
    const { version = VERSION, date, tokensUsedToday, counted = [] } = JSON.parse(text);
    const isWhole =
      typeof date === "string" && Number.isFinite(tokensUsedToday) && Array.isArray(counted);
    if (version !== VERSION || !isWhole)
      throw new Error("it is not a daily total that this Pawl reads");
    return { date, tokensUsedToday, counted };
  } catch (error) {
    throw new PawlError(
      `${file} is damaged: ${messageOf(error)}. Mend it, or remove it to count today afresh.`,
    );
  }
}
