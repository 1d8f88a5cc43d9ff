/** Splits a name in any convention: `getHTTPLog`, `get-http-log` and `GET_HTTP_LOG` are alike. */
export function wordsOf(name: string): string[] {
  const spaced = name
    .replace(/Git(Hub|Lab)|(Postgre|My)SQL|SQLite|[A-Z][a-z]+(DB|QL)/g, (brand) => {
      return ` ${brand.toLowerCase()}`;
    })
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, "$& ");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** A list of words, parted by white space. */
export interface Vocabulary {
  has(word: string | undefined): boolean;
  /** Whether it has any of the words. */
  meets(words: readonly string[]): boolean;
}

/** The set is built on first use, so a hook that sees no MCP call pays nothing for it. */
export function vocabulary(list: string): Vocabulary {
  let words: Set<string | undefined> | undefined;
  const has = (word: string | undefined): boolean => {
    words ??= new Set(list.trim().split(/\s+/));
    return words.has(word);
  };
  return { has, meets: (candidates) => candidates.some(has) };
}

/** Whether two names are one. Clients put `_` for what a tool's name cannot hold, so `my.db` arrives as `my_db`. */
export function sameName(a: string, b: string): boolean {
  const key = (name: string): string => name.toLowerCase().replace(/[ .]/g, "_");
  return key(a) === key(b);
}
