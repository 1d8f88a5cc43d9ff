// A value that is partly known stays a string, with a mark where the unknown part is, so that
// `tests/$name.js` keeps its folder. The marks are Unicode noncharacters: input that holds one
// only makes itself unknown.

/** Any text. */
export const UNKNOWN = "\uFFFF";
/** Any text outside quotes, so any number of words. */
export const UNKNOWN_WORDS = "\uFFFE";
/** A number or a hash: one word, and never an option. */
export const UNKNOWN_TOKEN = "\uFDD0";
/** In `dir/` + ANY_BELOW + `glob`: each file below the folder whose name matches. */
export const ANY_BELOW = "\uFDD1";
/** The name of the branch that is checked out when the line starts. */
export const CURRENT_BRANCH = "\uFDD2";

// After `UNKNOWN`: this, then the number of an origin in digits from U+FDE0 up. See `flow/origins.ts`.
const ORIGIN = "\uFDD3";

const MARK = /[\uFFFF\uFFFE\uFDD0-\uFDEF]/;

export function isKnown(text: string): boolean {
  return !MARK.test(text);
}

const knownLists = new WeakMap<readonly string[], boolean>();

/** A long list may be asked about many times, so the answer is kept. */
export function areKnown(list: readonly string[]): boolean {
  if (!knownLists.has(list)) knownLists.set(list, list.every(isKnown));
  return knownLists.get(list) === true;
}

export function known(text: string | undefined): string | undefined {
  return text !== undefined && isKnown(text) ? text : undefined;
}

/** Whether a word could turn out to be an option, or to bring one with it. */
export function mayBeOption(word: string): boolean {
  return word.startsWith(UNKNOWN) || word.includes(UNKNOWN_WORDS);
}

/** The text with `*` for each unknown part. */
export function withStars(text: string): string {
  return text.replace(/[\uFFFF\uFFFE\uFDD0-\uFDEF]+/g, "*");
}

/** The text as it reads if all that may be empty at its start is so. */
export function ifEmpty(text: string): string {
  return text.replace(/^[\uFFFF\uFFFE]+/, "");
}

/** The words up to the first that is not known. */
export function knownPrefix(words: readonly string[]): string[] {
  const end = words.findIndex((word) => !isKnown(word));
  return words.slice(0, end === -1 ? words.length : end);
}

export function originMark(number: number): string {
  const digits = [...String(number)].map((digit) => String.fromCharCode(0xfde0 + Number(digit)));
  return ORIGIN + digits.join("");
}

/** The marks of origin in a text, each once. */
export function marksOf(text: string): string {
  return text.includes(ORIGIN) ? [...new Set(text.match(/\uFDD3[\uFDE0-\uFDE9]+/g))].join("") : "";
}

/** Unknown text that has the origins of some other text. */
export function unknownFrom(text: string): string {
  return UNKNOWN + marksOf(text);
}

/** Each mark of origin in a text, with the known text that is next to it on its line. */
export function originsMarked(text: string): { number: number; before: string; after: string }[] {
  if (!text.includes(ORIGIN)) return [];
  const parts = text.split(/([\uFFFF\uFFFE\uFDD0-\uFDEF]+)/);
  return parts.flatMap((part, at) =>
    (at % 2 === 0 ? [] : marksOf(part).split(ORIGIN).slice(1)).map((digits) => ({
      number: Number([...digits].map((digit) => digit.charCodeAt(0) - 0xfde0).join("")),
      before: parts[at - 1]?.slice(-200).split("\n").at(-1) ?? "",
      after: parts[at + 1]?.slice(0, 200).split("\n")[0] ?? "",
    })),
  );
}
