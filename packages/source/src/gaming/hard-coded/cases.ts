import { once } from "@pawl/core";
import { addTo } from "../lists.js";
import type { Example } from "./examples.js";

// Beside more literals than this, none says much about a case.
const MAX_BESIDE = 100;

/** Cases, with a way to those that have some words. */
export class Cases {
  readonly #byWord = once(() => {
    const byWord = new Map<string, Example[]>();
    for (const example of this.all) {
      const { input, beside } = example;
      const texts = new Set([
        ...input.atoms.map(({ text }) => text),
        ...(beside.size <= MAX_BESIDE ? beside : []),
      ]);
      for (const word of new Set(wordsOf([...texts].map((text) => text.slice(0, 200)).join(" "))))
        addTo(byWord, word, example);
    }
    return byWord;
  });

  constructor(readonly all: readonly Example[]) {}

  /** Those that have the rarest of some words. A word that no case has is passed over. */
  likeliest(words: readonly string[]): readonly Example[] {
    const lists = words.map((word) => this.#byWord().get(word) ?? this.all);
    return lists.reduce((a, b) => (b.length < a.length ? b : a), this.all);
  }
}

/** A text's words, in lower case. */
export function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\\[nrt]/g, " ")
      .replace(/(?<=\d)_(?=\d)/g, "")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}
