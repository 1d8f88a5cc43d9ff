import type { Cursor } from "./cursor.js";
import type { Dialect } from "./tokens.js";

// Where the parts of a compound statement end, as places in the cursor's tokens.

/** Whether a statement starts here. A line that ends in an operator or an open bracket goes on. */
export function startsStatement(cursor: Cursor, at: number): boolean {
  const before = cursor.wordAt(at - 1);
  if (before === "\n") return !/^(?:[(,=?]|\|\||&&|=>)$/.test(cursor.wordAt(at - 2));
  return at === 0 || /^[;{}]$/.test(before);
}

/** The end of the `if …:` or `if (…)` whose keyword has just been passed. */
export function headerEnd(cursor: Cursor, dialect: Dialect): number | undefined {
  if (dialect !== "python")
    return cursor.word() === "(" ? past(closer(cursor, cursor.at)) : undefined;
  const end = seek(cursor, cursor.at, (word) => word === ":" || word === "\n");
  return end !== undefined && cursor.wordAt(end) === ":" ? end + 1 : undefined;
}

/** The end of the body that starts at `start`, whose header is indented by `indent`. */
export function bodyEnd(
  cursor: Cursor,
  dialect: Dialect,
  start: number,
  indent: number,
): number | undefined {
  if (dialect === "python") {
    const isOneLine = cursor.wordAt(start) !== "\n";
    const dedents = (at: number): boolean =>
      cursor.wordAt(at + 1) !== "\n" && (cursor.tokens[at]?.indent ?? 0) <= indent;
    return seek(cursor, start, (word, at) => word === "\n" && (isOneLine || dedents(at)));
  }
  const first = pastBlanks(cursor, start);
  if (cursor.wordAt(first) === "{") return past(closer(cursor, first));
  // A line that starts with a dot goes on with the one before it.
  return seek(
    cursor,
    first,
    (word, at) => word === ";" || (word === "\n" && cursor.wordAt(at + 1) !== "."),
  );
}

/** The bracket that closes the one at `open`. */
export function closer(cursor: Cursor, open: number): number | undefined {
  return seek(cursor, open + 1, () => false);
}

export function pastBlanks(cursor: Cursor, from: number): number {
  let at = from;
  while (/^[\n;]$/.test(cursor.wordAt(at)) && cursor.afford(1)) at += 1;
  return at;
}

function past(at: number | undefined): number | undefined {
  return at === undefined ? undefined : at + 1;
}

/** The first place outside brackets that `stops` accepts, or that closes a bracket opened earlier. */
function seek(
  cursor: Cursor,
  from: number,
  stops: (word: string, at: number) => boolean,
): number | undefined {
  let depth = 0;
  for (let at = from; cursor.afford(1 / 8); at += 1) {
    const word = cursor.wordAt(at);
    if (word === ")" || word === "]" || word === "}") depth -= 1;
    if (at >= cursor.tokens.length || depth < 0 || (depth === 0 && stops(word, at))) return at;
    if (word === "(" || word === "[" || word === "{") depth += 1;
  }
  return undefined;
}
