import { calcPrice, findProvider, type ModelPrice } from "@pydantic/genai-prices";

/** Dollars per million tokens. A cache price that is left out is taken high, never as zero. */
export interface Rates {
  readonly input: number;
  readonly output: number;
  readonly cache_read?: number | undefined;
  readonly cache_write?: number | undefined;
  /** For a cache that lasts an hour. By default, it is `cache_write`. */
  readonly cache_write_1h?: number | undefined;
}

/** What a model costs. */
export interface Price extends Rates {
  /** The rates for a request with more than `above` tokens of input, from the shortest up. */
  readonly tiers?: readonly (Rates & { readonly above: number })[] | undefined;
}

/** A seller of models. */
export type Vendor = "anthropic" | "google" | "openai";

/** A model's price today, from the data that comes with `@pydantic/genai-prices`. */
export function listPrice(model: string): Price | undefined {
  for (const providerId of sellersOf(model)) {
    const listed = calcPrice({}, model, providerId ? { providerId } : {})?.model_price;
    if (listed?.output_mtok !== undefined) return priceFrom(listed);
  }
  return undefined;
}

/** The most that the vendor has asked for each kind of token. The model's name may tell the vendor. */
export function dearestPrice(model: string, vendor: Vendor): Price {
  const provider = findProvider({ modelId: model }) ?? findProvider({ providerId: vendor });
  const lists = (provider?.models ?? []).flatMap(({ prices }): ModelPrice[] =>
    Array.isArray(prices) ? prices.map((each) => each.prices) : [prices],
  );
  const most = (kind: keyof Rates, among: readonly ModelPrice[] = lists): number =>
    Math.max(
      ...among.flatMap((each) => [0, Infinity].map((size) => ratesAt(each, size)[kind] ?? 0)),
    );
  // Most of an agent's input is read from a cache, and a model without one sets no rate for that.
  const caching = lists.filter((each) => each.cache_read_mtok !== undefined);
  return {
    input: most("input"),
    output: most("output"),
    cache_read: most("cache_read", caching.length > 0 ? caching : lists),
    cache_write: most("cache_write"),
    cache_write_1h: most("cache_write_1h"),
  };
}

/** Who may sell a model under this name. With `undefined`, the package tells from the name. */
function sellersOf(model: string): (string | undefined)[] {
  if (/(^|[./])(anthropic|openai)\./.test(model)) return ["aws"];
  if (model.includes("@")) return ["google", undefined];
  return model.includes("/") ? ["openrouter", "litellm"] : [undefined];
}

function priceFrom(listed: ModelPrice): Price {
  const starts = Object.values(listed).flatMap((rate) =>
    typeof rate === "object" ? rate.tiers.map(({ start }) => start) : [],
  );
  const tiers = [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((above) => ({ above, ...ratesAt(listed, above + 1) }));
  return { ...ratesAt(listed, 0), tiers };
}

function ratesAt(listed: ModelPrice, size: number): Rates {
  const rate = (kind: keyof Rates): number | undefined => {
    const value = listed[`${kind}_mtok`];
    if (typeof value !== "object") return value;
    return value.tiers.findLast(({ start }) => size > start)?.price ?? value.base;
  };
  const input = rate("input") ?? 0;
  const cache_write = rate("cache_write") ?? input;
  return {
    input,
    output: rate("output") ?? 0,
    cache_read: rate("cache_read") ?? input,
    cache_write,
    cache_write_1h: rate("cache_write_1h") ?? cache_write,
  };
}
