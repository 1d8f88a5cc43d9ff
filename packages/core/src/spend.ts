import { isoTime } from "./iso-time.js";

/** Tokens, by how they are billed. No token is in two of these. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly cacheRead: number;
  readonly cacheWrite: number;
}

/** One report of tokens that were spent. Reports that share an `id` are of the same spending. */
export interface TokenRecord {
  readonly id: string;
  /** What counts against a cap: see `cappedTokens`. */
  readonly tokens: number;
  /** When it was spent, as an ISO time. */
  readonly at?: string | undefined;
}

/** The tokens that count against a cap: all but those read from a cache. */
export function cappedTokens({ input, output, cacheWrite }: Omit<Tokens, "cacheRead">): number {
  return input + cacheWrite + output;
}

/** An amount in whole billionths of a dollar, so that ten calls of $0.10 reach a cap of $1. */
export function roundUsd(amount: number): number {
  return Math.round(amount * 1e9) / 1e9;
}

/** The sum of some amounts of dollars, in which no error of rounding builds up. */
export function sumUsd(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => roundUsd(sum + amount), 0);
}

/** The day that caps go by, as in `2030-01-31`. It is the same in every time zone. */
export function spendDay(now: number): string {
  return isoTime(new Date(now)).slice(0, 10);
}

/**
 * Counts each piece of spending once, however often it is reported: of the records that share an
 * id, the highest counts. It gives the tokens that are new, and notes them in `counted`.
 *
 * @param after An ISO time, or the start of one. What was spent until then is left out.
 */
export function countSpend(
  counted: Record<string, number>,
  records: Iterable<TokenRecord>,
  after = "",
): number {
  let added = 0;
  for (const { id, tokens, at } of records) {
    const more = tokens - (Object.hasOwn(counted, id) ? (counted[id] ?? 0) : 0);
    if (more <= 0 || (at !== undefined && at <= after)) continue;
    counted[id] = tokens;
    added += more;
  }
  return added;
}
