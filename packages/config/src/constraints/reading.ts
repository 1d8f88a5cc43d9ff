import type { Enforcement } from "@pawl/core";

/** What some words ask for, and those of them that are left as advice. */
export interface Reading {
  readonly enforcements: readonly Enforcement[];
  readonly advice: readonly string[];
}

/** A wording, and how to read what its first group holds. */
export type Form = readonly [RegExp, (captured: string) => Reading | undefined];

/** Reads a text by the first form that fits it and can make sense of it. */
export function readForms(forms: readonly Form[], text: string): Reading | undefined {
  for (const [pattern, read] of forms) {
    const match = pattern.exec(text);
    const reading = match === null ? undefined : read(match[1] ?? "");
    if (reading !== undefined) return reading;
  }
  return undefined;
}

/** A reading that leaves nothing as advice. */
export function just(...enforcements: Enforcement[]): Reading {
  return { enforcements, advice: [] };
}

/** Words that nothing enforces. */
export function advised(words: string): Reading {
  return { enforcements: [], advice: [words] };
}

/** All that several readings ask for, each thing once. */
export function joined(readings: readonly Reading[]): Reading {
  const all = readings.flatMap(({ enforcements }) => enforcements);
  return {
    enforcements: [...new Map(all.map((each) => [JSON.stringify(each), each])).values()],
    advice: readings.flatMap(({ advice }) => advice),
  };
}

/** The items of a list such as "a, b or c". */
export function itemsOf(list: string): string[] {
  return splitProse(list, /,? (?:or|and|nor) |, ?/g);
}

/** Splits at a global pattern, but never in a code span: a comma there belongs to a glob. */
export function splitProse(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: found } of proseOf(text).matchAll(separator)) {
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)];
}

/** A text with its code spans blanked, so that no word in one is taken for English. */
export function proseOf(text: string): string {
  return text.replace(/`[^`]*`/g, (span) => `\`${"_".repeat(span.length - 2)}\``);
}
