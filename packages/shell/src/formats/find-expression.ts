/** A parsed `find` expression. */
export type FindNode =
  | { readonly type: "and" | "or" | "then"; readonly parts: readonly FindNode[] }
  | { readonly type: "not"; readonly part: FindNode }
  | Primary;

export interface Primary {
  readonly type: "primary";
  readonly name: string;
  readonly args: readonly string[];
  /** `-exec … +` takes many files at once. */
  readonly batches?: boolean;
}

const TAKES_NONE =
  /^-(?:print0?|ls|delete|prune|quit|true|false|empty|depth|d|xdev|mount|follow|daystart|noleaf|nouser|nogroup|readable|writable|executable|(?:no)?warn|(?:no)?ignore_readdir_race)$/;
const TAKES_ONE =
  /^-(?:i?(?:l?name|path|wholename|regex)|x?type|m(?:ax|in)depth|[acmB](?:time|min)|[ac]?newer(?:[acmB][acmBt])?|size|perm|user|group|[ug]id|links|inum|samefile|fstype|used|regextype|printf|fprint0?|fls|flags)$/;
const MAX_NESTING = 100;

/** `understood` is false if a word is not one that `find` is known to take. */
export function parseFindExpression(words: readonly string[]): {
  root: FindNode;
  primaries: Primary[];
  understood: boolean;
} {
  const parser = new Parser(words);
  const parts: FindNode[] = [];
  do parts.push(parser.alternatives(0));
  while (parser.accept(",") || parser.skipStray());
  return {
    root: { type: "then", parts },
    primaries: parser.primaries,
    understood: parser.understood,
  };
}

class Parser {
  readonly primaries: Primary[] = [];
  understood = true;
  private at = 0;

  constructor(private readonly words: readonly string[]) {}

  alternatives(depth: number): FindNode {
    const parts = [this.conjunction(depth)];
    while (this.accept("-o", "-or")) parts.push(this.conjunction(depth));
    return { type: "or", parts };
  }

  accept(...words: string[]): boolean {
    if (!words.includes(this.words[this.at] ?? "")) return false;
    this.at += 1;
    return true;
  }

  skipStray(): boolean {
    if (this.at >= this.words.length) return false;
    this.understood = false;
    this.at += 1;
    return true;
  }

  private conjunction(depth: number): FindNode {
    const parts: FindNode[] = [];
    while (!/^(?:-o|-or|,|\))$/.test(this.words[this.at] ?? ")")) {
      if (!this.accept("-a", "-and")) parts.push(this.term(depth));
    }
    return { type: "and", parts };
  }

  private term(depth: number): FindNode {
    if (depth < MAX_NESTING && this.accept("!", "-not"))
      return { type: "not", part: this.term(depth + 1) };
    if (depth >= MAX_NESTING || !this.accept("(")) return this.primary();
    const group = this.alternatives(depth + 1);
    this.understood = this.accept(")") && this.understood;
    return group;
  }

  private primary(): Primary {
    const name = this.words[this.at] ?? "";
    const start = this.at + 1;
    const runs = /^-(?:exec|ok)(?:dir)?$/.test(name);
    // With a number, `-depth` is BSD's test of how deep a file lies.
    const isLevel = name === "-depth" && /^[-+]?\d+$/.test(this.words[start] ?? "");
    const count = name === "-fprintf" ? 2 : isLevel || TAKES_ONE.test(name) ? 1 : 0;
    const end = runs ? this.endOfCommand(start) : start + count;
    this.understood &&= runs || count > 0 || TAKES_NONE.test(name);
    this.at = runs ? end + 1 : end;
    const batches = runs && this.words[end] === "+";
    const primary: Primary = { type: "primary", name, args: this.words.slice(start, end), batches };
    this.primaries.push(primary);
    return primary;
  }

  private endOfCommand(start: number): number {
    let end = start;
    const ends = (): boolean =>
      this.words[end] === ";" || (this.words[end] === "+" && this.words[end - 1] === "{}");
    while (end < this.words.length && !ends()) end += 1;
    return end;
  }
}
