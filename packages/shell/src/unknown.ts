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

const MARK = /[\uFFFF\uFFFE\uFDD0-\uFDD2]/;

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
  return text.replace(/[\uFFFF\uFFFE\uFDD0-\uFDD2]+/g, "*");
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
