import type { Dialect } from "./dialects.js";

/** A name that a file gives to a conditional skip, as in `const unixTest = WIN ? it.skip : it`. */
export interface Alias {
  /** Where its definition starts and ends. */
  readonly start: number;
  readonly end: number;
  /** Whether a call of it declares a test or a suite. A decorator declares neither. */
  readonly declares: "test" | "suite" | undefined;
  readonly uses: readonly RegExpExecArray[];
}

/** The aliases that a file both defines and uses. Each skips the tests that use it, and no other. */
export function findAliases(code: string, { alias }: Dialect): Alias[] {
  const defined = new Map<string, Alias & { readonly uses: RegExpExecArray[] }>();
  for (const { index: start, 0: text, groups = {} } of alias ? code.matchAll(alias) : []) {
    const { name = "", runner = groups.caller } = groups;
    const kind = runner === "it" || runner === "test" ? "test" : "suite";
    const declares = runner === undefined ? undefined : kind;
    defined.set(name, { start, end: start + text.length, declares, uses: [] });
  }
  for (const word of defined.size > 0 ? code.matchAll(/(?<![\w$.])([\w$]+)(?:\.each)?/g) : []) {
    const named = defined.get(word[1] ?? "");
    if (named !== undefined && word.index >= named.end) named.uses.push(word);
  }
  return [...defined.values()].filter(({ uses }) => uses.length > 0);
}
