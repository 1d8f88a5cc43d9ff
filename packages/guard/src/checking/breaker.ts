import { resolve } from "node:path";
import type { AttemptLedger } from "@pawl/config";
import {
  type BreakerLimits,
  budgetLimits,
  checkBreaker,
  DEFAULT_BREAKER,
  PawlError,
} from "@pawl/core";
import { recordDailySpend } from "./daily-spend.js";
import { policyRoot, requirePolicy } from "./folder-policy.js";

/** A loop's limits. One that is left out has loop-context's default. */
export interface AttemptLimits {
  readonly stagnation?: number | undefined;
  readonly noProgress?: number | undefined;
  readonly maxIterations?: number | undefined;
  readonly similarity?: number | undefined;
  readonly tokenBudget?: number | undefined;
  /** Without `tokenBudget`, allows one run's share of the daily tokens of the loop with this name. */
  readonly shareOf?: string | undefined;
  /** Holds the day's tokens to this loop's cap, and keeps their total in `folder`. */
  readonly daily?: { readonly loop: string; readonly folder: string } | undefined;
}

/** Decides from a loop's attempts whether it may try again. Its caps come from the policy in `cwd`. */
export function checkAttempts(
  cwd: string,
  ledger: AttemptLedger,
  limits: AttemptLimits = {},
): ReturnType<typeof checkBreaker> {
  return checkBreaker(ledger.attempts, limitsOf(cwd, ledger, limits));
}

function limitsOf(cwd: string, ledger: AttemptLedger, given: AttemptLimits): BreakerLimits {
  const { shareOf, daily } = given;
  return {
    ...DEFAULT_BREAKER,
    stagnation: given.stagnation ?? DEFAULT_BREAKER.stagnation,
    noProgress: given.noProgress ?? DEFAULT_BREAKER.noProgress,
    maxIterations: given.maxIterations ?? DEFAULT_BREAKER.maxIterations,
    similarity: given.similarity ?? DEFAULT_BREAKER.similarity,
    tokenBudget:
      given.tokenBudget ?? (shareOf === undefined ? undefined : capsOf(cwd, shareOf).perRun),
    daily: daily && {
      cap: capsOf(cwd, daily.loop).perDay,
      spent: recordDailySpend(resolve(cwd, daily.folder), daily.loop, ledger),
    },
  };
}

function capsOf(cwd: string, loop: string): { perDay: number; perRun: number } {
  // The caller asks for this loop's own cap, so the default must not hide that it has none.
  const limits = budgetLimits(requirePolicy(policyRoot(cwd)).config.budget, loop, Infinity);
  const perDay = limits.max_tokens_per_day;
  if (perDay === undefined) {
    throw new PawlError(
      `${JSON.stringify(loop)} has no daily token cap. Set one in loop-budget.md or pawl.toml.`,
    );
  }
  return { perDay, perRun: Math.floor(perDay / (limits.max_runs_per_day || 1)) };
}
