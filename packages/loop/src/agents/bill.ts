import type { Tokens } from "@pawl/core";
import { dearestPrice, type Price, type Vendor } from "./list-prices.js";
import { costOf, type Prices, priceOf, sumTokens } from "./prices.js";

/** The tokens of one request to a model. */
export interface Charge {
  readonly model: string;
  readonly tokens: Tokens;
  /** How many of the tokens written to the cache stay there for an hour. */
  readonly hourLong?: number | undefined;
  /** Set if it is the sum of many requests, so that its size says nothing of their tier. */
  readonly isSum?: boolean | undefined;
}

/** What some requests come to, in the fields of an `AgentResult`. */
export interface Bill {
  readonly costUsd: number;
  readonly tokens: Tokens;
  /** The models that have no price, and were counted at the dearest rate. */
  readonly unpriced?: readonly string[];
}

/**
 * Prices each request by its model.
 *
 * @param vendor Whose dearest rate counts for a model that has no price, unless its name tells.
 */
export function billFor(charges: readonly Charge[], vendor: Vendor, prices?: Prices): Bill {
  const used = charges.filter(({ tokens }) => Object.values(tokens).some((count) => count > 0));
  const unpriced: string[] = [];
  let costUsd = 0;
  for (const model of new Set(used.map((charge) => charge.model))) {
    const known = priceOf(model, prices);
    if (known === undefined) unpriced.push(model);
    const price: Price = known ?? dearestPrice(model, vendor);
    for (const { tokens, hourLong, isSum } of used.filter((charge) => charge.model === model))
      costUsd += costOf(tokens, isSum ? { ...price, tiers: [] } : price, hourLong);
  }
  const tokens = sumTokens(used.map((charge) => charge.tokens));
  return { costUsd, tokens, ...(unpriced.length > 0 && { unpriced }) };
}

/**
 * The part of a total that some requests leave unexplained. An agent can cut its program's records
 * short, but what the program printed is out of its reach.
 */
export function unrecorded(model: string, printed: Tokens, recorded: readonly Charge[]): Charge {
  const seen = sumTokens(recorded.map(({ tokens }) => tokens));
  const over = (kind: keyof Tokens): number => Math.max(0, printed[kind] - seen[kind]);
  const tokens = {
    input: over("input"),
    output: over("output"),
    cacheRead: over("cacheRead"),
    cacheWrite: over("cacheWrite"),
  };
  return { model, tokens, isSum: true };
}
