import { tokenize } from "../source/tokens.js";

/** What is compared to know a test again after its name and its code have both changed. */
export interface Traits {
  /** The words of its name. */
  readonly title: ReadonlySet<string>;
  /** The words and values in its code. */
  readonly words: ReadonlySet<string>;
  /** Those words, and each two that follow one another. */
  readonly phrases: ReadonlySet<string>;
}

// What any test says in some runner or language. Leaving it out keeps two short tests from looking
// alike, and keeps one test alike under two runners.
const BOILERPLATE: ReadonlySet<string> = new Set(
  `a an the and or of to in is it be as if for with when then that should test tests testing
  expect expected assert asserts require equal equals eq strict deep same ok want got actual result
  const let var mut function func fn def async await return new void public self this done
  t err nil errorf fatalf fatal parallel helper pytest mark parametrize each describe`.split(/\s+/),
);
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/gu;

/** Reads the traits of a test from its name and its code. Comments and docstrings are no part of them. */
export function traitsOf(path: string, name: string, code: string): Traits {
  const tokens = tokenize(path, code).filter(({ kind }) => kind === "code" || kind === "string");
  const isDocstring = (text: string, at: number): boolean =>
    /^("{3}|'{3})/.test(text) && tokens[at - 1]?.text === ":";
  const said = tokens.filter(({ text }, at) => !isDocstring(text, at));
  const words = wordsIn(said.map(({ text }) => text).join(" "));
  const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  return {
    title: new Set(wordsIn(name)),
    words: new Set(words),
    phrases: new Set([...words, ...pairs]),
  };
}

/** From 0 to 1: how alike two tests are. Their code counts for twice as much as their names. */
export function likeness(one: Traits, other: Traits): number {
  return (2 * overlap(one.phrases, other.phrases) + overlap(one.title, other.title)) / 3;
}

/** From 0 to 1: how much of `part` is in `whole`. An empty part is in nothing. */
export function shareIn(part: ReadonlySet<string>, whole: readonly ReadonlySet<string>[]): number {
  let found = 0;
  for (const item of part) if (whole.some((set) => set.has(item))) found += 1;
  return found / Math.max(1, part.size);
}

function overlap(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  return (2 * one.size * shareIn(one, [other])) / Math.max(1, one.size + other.size);
}

function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => !BOILERPLATE.has(word));
}
