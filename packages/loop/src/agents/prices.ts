import type { Tokens } from "@pawl/core";
import { listPrice, type Price } from "./list-prices.js";

/** Prices by model name. */
export type Prices = Readonly<Record<string, Price>>;

/** A model's price, from the config or else the list. The config need not give a name's date. */
export function priceOf(model: string, configured: Prices = {}): Price | undefined {
  // Claude Code marks a long context window so.
  const name = model.replace(/\[1m\]$/i, "");
  const undated = name.replace(/[-@]\d{4}-?\d\d-?\d\d$/, "");
  const prices = new Map(Object.entries(configured));
  return prices.get(model) ?? prices.get(name) ?? prices.get(undated) ?? listPrice(name);
}

/**
 * What one request costs, in dollars. Its size picks the tier, so add up costs and not tokens.
 *
 * @param hourLong How many of the tokens written to the cache stay there for an hour.
 */
export function costOf(tokens: Tokens, price: Price, hourLong = 0): number {
  const size = tokens.input + tokens.cacheRead + tokens.cacheWrite;
  const rates = price.tiers?.findLast(({ above }) => size > above) ?? price;
  const { input, output, cache_read = input, cache_write = input * 1.25 } = rates;
  const written =
    (tokens.cacheWrite - hourLong) * cache_write + hourLong * (rates.cache_write_1h ?? cache_write);
  const cache = tokens.cacheRead * cache_read + written;
  return (tokens.input * input + tokens.output * output + cache) / 1e6;
}

/** The tokens of several replies together. */
export function sumTokens(all: readonly Tokens[]): Tokens {
  const total = (kind: keyof Tokens): number => all.reduce((sum, each) => sum + each[kind], 0);
  return {
    input: total("input"),
    output: total("output"),
    cacheRead: total("cacheRead"),
    cacheWrite: total("cacheWrite"),
  };
}

/** What to tell the person about a model that `priceOf` does not know. */
export function unpriced(model: string): string {
  return (
    `The model ${JSON.stringify(model)} has no price, so it is counted at the vendor's dearest rate. Add ` +
    `\`[agent.prices.${JSON.stringify(model)}]\` with \`input\` and \`output\`, in dollars per million tokens, or 0 if it is free.`
  );
}
