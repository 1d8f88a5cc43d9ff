import { PawlError } from "../errors.js";

/** The caps on one loop. One that is left out does not apply. */
export interface BudgetLimits {
  readonly max_runs_per_day?: number | undefined;
  readonly max_tokens_per_day?: number | undefined;
  readonly max_subagents_per_run?: number | undefined;
}

/** Caps as a file states them. Tokens have a default cap, so having none must be spelt out. */
export interface StatedLimits extends Omit<BudgetLimits, "max_tokens_per_day"> {
  readonly max_tokens_per_day?: number | "unlimited" | undefined;
}

/** One row of `loop-budget.md`. */
export interface LoopBudget extends StatedLimits {
  /** Empty for limits that name no loop, and so bind them all. */
  readonly name: string;
}

/** The `[budget]` table, with the rows of `loop-budget.md`. */
export interface Budget extends StatedLimits {
  readonly loop?: string | undefined;
  readonly loops: readonly LoopBudget[];
}

/** What has been spent. The counts of runs and sub-agents include those still going. */
export interface BudgetUsage {
  readonly runsToday: number;
  readonly tokensToday: number;
  readonly subagentsThisRun: number;
}

/** What an agent may still do. `because` completes "Why: …". */
export type BudgetStatus = { readonly maySpawn: boolean } & (
  | { readonly level: "normal" }
  | { readonly level: "report-only" | "exhausted"; readonly because: string }
);

/** An agent's request for more tokens today, with the facts that decide whether it may ask. */
export interface BudgetRequest {
  readonly tokens: number;
  readonly requestsToday: number;
  readonly urgentWorkLeft: boolean;
  readonly paused: boolean;
}

/** The day's cap where no file states one. It is there to end a runaway, not to ration work. */
export const DEFAULT_TOKENS_PER_DAY = 50_000_000;

const CAPS = ["max_runs_per_day", "max_tokens_per_day", "max_subagents_per_run"] as const;
const MAY_ASK_FROM_PERCENT = 90;
const MAX_RAISE_PERCENT = 20;
const MAX_RAISE_TOKENS = 50_000;

/**
 * The caps on a loop: the lower of `pawl.toml`'s and its row's. Work that names no loop gets the
 * highest cap of any row, which no loop may pass. `daily-triage` names the row `Daily Triage`.
 *
 * @param defaultTokens The cap on tokens for a loop whose files state none.
 */
export function budgetLimits(
  budget: Budget,
  loop: string | undefined = budget.loop,
  defaultTokens: number = DEFAULT_TOKENS_PER_DAY,
): BudgetLimits {
  const shared = [budget, ...budget.loops.filter(({ name }) => name === "")];
  const rows = rowsFor(
    loop,
    budget.loops.filter(({ name }) => name !== ""),
  );
  return Object.fromEntries(
    CAPS.flatMap((cap) => {
      const capOf = (row: StatedLimits): number => {
        const stated = [...shared, row].flatMap((limits) => limits[cap] ?? []);
        if (stated.length === 0) return cap === "max_tokens_per_day" ? defaultTokens : Infinity;
        return Math.min(...stated.filter((each) => each !== "unlimited"));
      };
      const limit = rows.length > 0 ? Math.max(...rows.map(capOf)) : capOf({});
      return limit === Infinity ? [] : [[cap, limit]];
    }),
  );
}

/** Report-only from 80% of the day's tokens; exhausted at 100%, or in a run past the day's last. */
export function budgetStatus(
  limits: BudgetLimits,
  usage: BudgetUsage,
  reportOnlyAtPercent = 80,
): BudgetStatus {
  const { max_tokens_per_day: tokens = Infinity, max_runs_per_day: runs = Infinity } = limits;
  const maySpawn = usage.subagentsThisRun < (limits.max_subagents_per_run ?? Infinity);
  const spent = `${usage.tokensToday} of today's ${tokens} tokens are spent`;
  if (usage.tokensToday >= tokens) return { level: "exhausted", because: spent, maySpawn };
  if (usage.runsToday > runs) {
    const because = `this is run ${usage.runsToday} today, and the limit is ${runs}`;
    return { level: "exhausted", because, maySpawn };
  }
  const throttled = usage.tokensToday * 100 >= tokens * reportOnlyAtPercent;
  return throttled
    ? { level: "report-only", because: spent, maySpawn }
    : { level: "normal", maySpawn };
}

/**
 * Whether an agent may ask for more: not while paused, once a day, with urgent work left, and for
 * no more than 20% of the cap. Under the default cap or a higher one, it may ask once it is
 * report-only. Under a lower one, it may ask from 90%, and for no more than 50,000 tokens.
 */
export function judgeBudgetRequest(
  request: BudgetRequest,
  { max_tokens_per_day: cap }: BudgetLimits,
  { tokensToday }: BudgetUsage,
  reportOnlyAtPercent = 80,
): { readonly allowed: true } | { readonly allowed: false; readonly because: string } {
  const refuse = (because: string) => ({ allowed: false, because }) as const;
  if (request.paused) return refuse("all loops are paused");
  if (cap === undefined) return refuse("there is no daily token cap to raise");
  if (request.requestsToday > 0) return refuse("a raise was already requested today");
  // loop-engineering's figures suit small caps. Of a large one, 50,000 tokens would not end
  // report-only, and the agent would have to read millions more before it could ask.
  const [from, ceiling] =
    cap < DEFAULT_TOKENS_PER_DAY
      ? [MAY_ASK_FROM_PERCENT, MAX_RAISE_TOKENS]
      : [Math.min(MAY_ASK_FROM_PERCENT, reportOnlyAtPercent), Infinity];
  if (tokensToday * 100 < cap * from) {
    return refuse(`less than ${from}% of today's ${cap} tokens is spent`);
  }
  if (!request.urgentWorkLeft) return refuse("no high-priority work is left");
  const most = Math.min(Math.floor((cap * MAX_RAISE_PERCENT) / 100), ceiling);
  const within = Number.isInteger(request.tokens) && request.tokens >= 1 && request.tokens <= most;
  return within ? { allowed: true } : refuse(`a request may be for 1 to ${most} tokens`);
}

function rowsFor(loop: string | undefined, rows: readonly LoopBudget[]): readonly LoopBudget[] {
  if (loop === undefined || rows.length === 0) return rows;
  const own = rows.filter(({ name }) => slug(name) === slug(loop));
  if (own.length > 0) return own;
  const names = rows.map(({ name }) => JSON.stringify(name)).join(", ");
  throw new PawlError(`loop-budget.md has no loop ${JSON.stringify(loop)}. It has ${names}.`);
}

function slug(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}
