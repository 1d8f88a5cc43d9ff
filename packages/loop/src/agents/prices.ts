import type { Tokens } from "@pawl/core";

/** Dollars per million tokens. A cache price that is left out is taken high, never as zero. */
export interface Price {
  readonly input: number;
  readonly output: number;
  readonly cache_read?: number | undefined;
  readonly cache_write?: number | undefined;
}

/** Prices by model name. */
export type Prices = Readonly<Record<string, Price>>;

const claude = (input: number, output: number): Price => ({
  input,
  output,
  cache_read: input / 10,
});

const LIST_PRICES: Prices = {
  "claude-opus-4-6": claude(5, 25),
  "claude-opus-4-7": claude(5, 25),
  "claude-opus-4-8": claude(5, 25),
  "claude-sonnet-4-6": claude(3, 15),
  "claude-haiku-4-5": claude(1, 5),
  "claude-fable-5": claude(10, 50),
  "gpt-4o": { input: 2.5, output: 10, cache_read: 1.25 },
  "gpt-4o-mini": { input: 0.15, output: 0.6, cache_read: 0.075 },
  "gpt-4.1": { input: 2, output: 8, cache_read: 0.5 },
  "gpt-4.1-mini": { input: 0.4, output: 1.6, cache_read: 0.1 },
  "o4-mini": { input: 1.1, output: 4.4, cache_read: 0.275 },
};

/** A model's price, from the config or else the built-in list. A date after the name is ignored. */
export function priceOf(model: string, configured: Prices = {}): Price | undefined {
  const prices = new Map(Object.entries({ ...LIST_PRICES, ...configured }));
  return prices.get(model) ?? prices.get(model.replace(/-\d{4}-?\d\d-?\d\d$/, ""));
}

/** What some tokens cost, in dollars. */
export function costOf(tokens: Tokens, price: Price): number {
  const { input, output, cache_read = input, cache_write = input * 1.25 } = price;
  const cache = tokens.cacheRead * cache_read + tokens.cacheWrite * cache_write;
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

/** The problem to report for a model that `priceOf` does not know. */
export function unpriced(model: string): string {
  return (
    `The model ${JSON.stringify(model)} has no price, so the budget could not be kept. Add ` +
    `\`[agent.prices.${JSON.stringify(model)}]\` with \`input\` and \`output\`, in dollars per million tokens.`
  );
}
