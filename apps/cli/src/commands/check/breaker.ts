import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { type AttemptLedger, parseAttemptLedger } from "@pawl/config";
import { decodeText, PawlError } from "@pawl/core";
import { type AttemptLimits, checkAttempts, readAttempts, requirePlace } from "@pawl/guard";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";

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
  const decision = checkAttempts(cli.cwd, ledger, limitsOf(options));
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
    return parseAttemptLedger(decodeText(readFileSync(resolve(cli.cwd, ledger)), ledger), ledger);
  if (process.stdin.isTTY)
    throw new PawlError("Give --ledger FILE or --journal, or pipe a ledger in.");
  return parseAttemptLedger(await text(process.stdin), "stdin");
}

function limitsOf(options: BreakerOptions): AttemptLimits {
  const { progress, dailyBudgetFromPattern: loop } = options;
  return {
    stagnation: options.stagnation,
    noProgress: progress === true ? undefined : progress,
    maxIterations: options.maxIterations,
    similarity: options.similarityThreshold,
    tokenBudget: options.tokenBudget,
    shareOf: options.budgetFromPattern,
    daily: loop === undefined ? undefined : { loop, folder: options.dailyStateDir },
  };
}
