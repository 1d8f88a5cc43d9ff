import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { type AttemptLedger, parseAttemptLedger } from "@pawl/config";
import {
  type BreakerLimits,
  budgetLimits,
  checkBreaker,
  DEFAULT_BREAKER,
  PawlError,
} from "@pawl/core";
import { readAttempts, requirePlace } from "@pawl/guard";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { recordDailySpend } from "./daily-spend.js";
import { policyRoot, requirePolicy } from "./policy-here.js";

interface BreakerOptions extends JsonOption {
  readonly ledger?: string;
  readonly journal?: string | true;
  readonly stagnation?: number;
  /** Commander reads `--no-progress` as the negation of `progress`, which is `true` when unset. */
  readonly progress?: number | true;
  readonly maxIterations?: number;
  readonly tokenBudget?: number;
  readonly similarityThreshold?: number;
  readonly budgetFromPattern?: string;
  readonly dailyBudgetFromPattern?: string;
  readonly dailyStateDir: string;
  readonly onExceed?: string;
}

/** `pawl breaker`, which answers as `loop-context --check` does. */
export async function breaker(cli: Cli, options: BreakerOptions): Promise<void> {
  const ledger = await readLedger(cli, options);
  const decision = checkBreaker(ledger.attempts, limitsOf(cli, options, ledger));
  if (decision.escalate && options.onExceed !== undefined) {
    // Its output goes to stderr, so that stdout stays one decision.
    spawnSync(options.onExceed, {
      shell: true,
      input: JSON.stringify(decision),
      stdio: ["pipe", 2, 2],
    });
  }
  const word = decision.escalate ? "ESCALATE" : "CONTINUE";
  report(options, decision, [`${word} [${decision.trigger}] — ${decision.reason}`]);
  process.exitCode = decision.escalate ? 2 : 0;
}

async function readLedger(cli: Cli, { ledger, journal }: BreakerOptions): Promise<AttemptLedger> {
  if (journal !== undefined) {
    const records = requirePlace(cli.cwd, cli.host).journal;
    const { item, attempts } = readAttempts(records, journal === true ? undefined : journal);
    if (attempts.length > 0 || journal === true) return { goal: item ?? "", attempts };
    throw new PawlError(
      `Pawl has recorded no attempt at ${JSON.stringify(journal)}. See \`pawl log\`.`,
    );
  }
  if (ledger !== undefined)
    return parseAttemptLedger(readFileSync(resolve(cli.cwd, ledger), "utf8"), ledger);
  if (process.stdin.isTTY)
    throw new PawlError("Give --ledger FILE or --journal, or pipe a ledger in.");
  return parseAttemptLedger(await text(process.stdin), "stdin");
}

function limitsOf(cli: Cli, options: BreakerOptions, ledger: AttemptLedger): BreakerLimits {
  const { budgetFromPattern: perRun, dailyBudgetFromPattern: perDay } = options;
  const daily = (loop: string): BreakerLimits["daily"] => ({
    cap: capsOf(cli, loop).perDay,
    spent: recordDailySpend(resolve(cli.cwd, options.dailyStateDir), loop, ledger),
  });
  return {
    ...DEFAULT_BREAKER,
    stagnation: options.stagnation ?? DEFAULT_BREAKER.stagnation,
    noProgress:
      typeof options.progress === "number" ? options.progress : DEFAULT_BREAKER.noProgress,
    maxIterations: options.maxIterations ?? DEFAULT_BREAKER.maxIterations,
    similarity: options.similarityThreshold ?? DEFAULT_BREAKER.similarity,
    tokenBudget:
      options.tokenBudget ?? (perRun === undefined ? undefined : capsOf(cli, perRun).perRun),
    daily: perDay === undefined ? undefined : daily(perDay),
  };
}

function capsOf({ cwd }: Cli, loop: string): { perDay: number; perRun: number } {
  const limits = budgetLimits(requirePolicy(policyRoot(cwd)).config.budget, loop);
  const perDay = limits.max_tokens_per_day;
  if (perDay === undefined) {
    throw new PawlError(
      `${JSON.stringify(loop)} has no daily token cap. Set one in loop-budget.md or pawl.toml.`,
    );
  }
  return { perDay, perRun: Math.floor(perDay / (limits.max_runs_per_day || 1)) };
}
