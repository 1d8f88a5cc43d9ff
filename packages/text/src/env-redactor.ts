import type { EnvValue } from "./env-file.js";
import type { Redactor } from "./fields.js";
import { type Fingerprint, findFingerprinted } from "./fingerprint.js";
import { isHarmless } from "./harmless.js";
import { knownSpans } from "./known.js";
import { redact } from "./secrets.js";

/**
 * Gives a function that takes the values of env files out of a text, but for the harmless ones.
 * A text that holds none comes back as it is, and any other has also been through `redact`.
 *
 * @param fingerprints More values to take out, which are no longer at hand.
 */
export function envRedactor(
  values: readonly EnvValue[],
  fingerprints: readonly Fingerprint[] = [],
): Redactor {
  return (text) => {
    // Few texts hold any value, so the cheap question comes first.
    const found = values.filter((each) => mayHold(text, each.value) && !isHarmless(each));
    const known = found.map(({ value }) => value).filter((value) => knownSpans(text, value).length);
    if (fingerprints.length > 0) known.push(...findFingerprinted(text, fingerprints));
    return known.length === 0 ? text : redact(text, known);
  };
}

function mayHold(text: string, value: string): boolean {
  const isSpelt = text.includes("%") || text.includes("\\") || text.includes("+");
  return isSpelt || text.includes(value.slice(0, 4));
}
