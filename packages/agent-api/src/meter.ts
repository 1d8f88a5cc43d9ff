import type { Tokens } from "@pawl/core";
import { costOf, type Price, sumTokens } from "@pawl/loop";

const MIN_REPLY_TOKENS = 256;
// Code runs to three or four bytes a token, so this errs on the dear side.
const BYTES_PER_TOKEN = 2.5;
const NONE: Tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** Counts what one conversation has cost, and says how much more it can afford. */
export class Meter {
  tokens: Tokens = NONE;
  costUsd = 0;
  /** How many tokens the next request will send. */
  #context = 0;
  readonly #price: Price;
  readonly #budgetUsd: number;

  constructor(price: Price, budgetUsd: number) {
    this.#price = price;
    this.#budgetUsd = budgetUsd;
  }

  /** Notes text that joins the conversation. */
  add(text: string): void {
    this.#context += Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
  }

  /** The longest reply that the budget covers even if the cache misses, or none worth asking for. */
  affordableReply(longest: number): number | undefined {
    const toAsk = this.#cost(this.#worstCase(0));
    const left = this.#budgetUsd - this.costUsd - toAsk;
    const perToken = (this.#cost(this.#worstCase(longest)) - toAsk) / longest;
    if (left < MIN_REPLY_TOKENS * perToken) return undefined;
    return perToken === 0 ? longest : Math.min(longest, Math.floor(left / perToken));
  }

  /** Counts a reply. One that does not say what it used counts as the most that it could have. */
  charge(used: Tokens | undefined, maxTokens: number): void {
    const isKnown = used !== undefined && Object.values(used).every((count) => count >= 0);
    const tokens = isKnown ? used : this.#worstCase(maxTokens);
    this.tokens = sumTokens([this.tokens, tokens]);
    this.costUsd += this.#cost(tokens);
    if (isKnown) this.#context = used.input + used.output + used.cacheRead + used.cacheWrite;
  }

  #worstCase(output: number): Tokens {
    const plain = { ...NONE, output, input: this.#context };
    const cached = { ...NONE, output, cacheWrite: this.#context };
    return this.#cost(cached) > this.#cost(plain) ? cached : plain;
  }

  #cost(request: Tokens): number {
    return costOf(request, this.#price);
  }
}
