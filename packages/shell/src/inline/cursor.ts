import { countMentions, countSettings } from "./names.js";
import type { Token } from "./tokens.js";

// Loops and function bodies are read again, up to this many tokens in all.
const MAX_REREAD = 200_000;

/** A place in a list of tokens. */
export class Cursor {
  at = 0;

  private reread = 0;
  private mentions: Map<string, number> | undefined;
  private settings: Map<string, number> | undefined;

  constructor(readonly tokens: readonly Token[]) {}

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  /** The text of a name or symbol ahead. A string's content is never mistaken for one. */
  word(ahead = 0): string {
    return this.wordAt(this.at + ahead);
  }

  wordAt(at: number): string {
    const token = this.tokens[at];
    return token?.type === "name" || token?.type === "symbol" ? token.text : "";
  }

  /** The indentation of a token that starts a line. */
  indentAt(at: number): number {
    return this.tokens[at - 1]?.indent ?? 0;
  }

  /** Whether this many tokens may be looked at once more. If so, they are counted. */
  afford(tokens: number): boolean {
    if (this.reread + tokens > MAX_REREAD) return false;
    this.reread += Math.max(tokens, 0);
    return true;
  }

  /** How often the source holds a name. */
  count(name: string): number {
    this.mentions ??= countMentions(this.tokens);
    return this.mentions.get(name) ?? 0;
  }

  /** In how many places the source may set a variable, or change its content. */
  timesSet(name: string): number {
    this.settings ??= countSettings(this.tokens);
    return this.settings.get(name) ?? 0;
  }

  accept(word: string): boolean {
    if (this.word() !== word) return false;
    this.at += 1;
    return true;
  }

  /** Takes words up to one that matches. */
  wordsUpTo(end: RegExp): string[] {
    const words: string[] = [];
    for (; !this.done && !end.test(this.word()); this.at += 1) words.push(this.word());
    return words;
  }
}
