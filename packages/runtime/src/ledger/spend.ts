import { cappedTokens } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import type { Spending, SpendRecord } from "@pawl/ledger";
import type { Spend } from "@pawl/loop";
import { withLedger } from "./with-ledger.js";

/** Records one paid call. */
export function recordSpend(site: ConfiguredPlace, spend: Spend): Promise<boolean> {
  return withLedger(site, (ledger) => ledger.spend.record(spendingOf(site, spend)));
}

/** A paid call as the ledger takes it. */
export function spendingOf({ config }: ConfiguredPlace, { tokens, ...spend }: Spend): Spending {
  const counts = tokens && {
    inputTokens: tokens.input + tokens.cacheWrite,
    outputTokens: tokens.output,
    cachedTokens: tokens.cacheRead,
  };
  return { ...spend, ...counts, loop: config.budget.loop };
}

/** The tokens that count against a cap, by the id of the run that spent them. */
export function tokensByRun(records: readonly SpendRecord[]): Map<string, number> {
  const tokens = new Map<string, number>();
  for (const { runId, inputTokens: input, outputTokens: output } of records) {
    // What was written to a cache is stored as input.
    tokens.set(runId, (tokens.get(runId) ?? 0) + cappedTokens({ input, output, cacheWrite: 0 }));
  }
  return tokens;
}
