import { countSpend, type TokenRecord } from "@pawl/core";
import { quickHash } from "../quick-hash.js";

// A tally is one text of ` KEY:TOKENS` items, of which the last with a key holds. Each unattended
// call reads and writes the day's. As an object, a busy day's would cost more than the whole call.

/** `countSpend` over a tally. It gives the tokens that are new, and the tally with them in it. */
export function countOnce(
  tally: string,
  records: readonly TokenRecord[],
  after: string,
): { readonly tally: string; readonly added: number } {
  const recent = records.filter(({ at }) => at === undefined || at > after);
  const before = new Map(recent.map(({ id }) => [id, tokensIn(tally, id)]));
  const counted = Object.fromEntries(before);
  const added = countSpend(counted, recent);
  const grown = Object.entries(counted).filter(([id, tokens]) => tokens !== before.get(id));
  return { tally: tally + tallyOf(grown), added };
}

/** The tally of these tokens, by the id of their record. */
export function tallyOf(counts: readonly (readonly [id: string, tokens: number])[]): string {
  return counts.map(([id, tokens]) => `${keyOf(id)}${tokens}`).join("");
}

function tokensIn(tally: string, id: string): number {
  const key = keyOf(id);
  const at = tally.lastIndexOf(key);
  return at === -1 ? 0 : Number.parseFloat(tally.slice(at + key.length, at + key.length + 32));
}

function keyOf(id: string): string {
  return ` ${quickHash(id).slice(-12)}:`;
}
