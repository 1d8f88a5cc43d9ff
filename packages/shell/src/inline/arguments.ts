import type { Given } from "./invocation.js";
import { isLibraryCall } from "./library.js";
import { carriedBy } from "./origins.js";
import type { Scanner } from "./scanner.js";
import { itemsOf, listOf, textValue, UNKNOWN_VALUE, type Value } from "./values.js";

/** Reads the arguments of a call, or the items of a list, from just after the bracket. */
export function argumentsUpTo(scanner: Scanner, closer: string): Given {
  const { cursor } = scanner;
  const given = { args: [] as Value[], named: new Map<string, Value>() };
  let start: number | undefined;
  let comprehension: number | undefined;
  while (!cursor.done && !cursor.accept(closer)) {
    const word = cursor.word();
    if (cursor.accept("\n")) continue;
    if (cursor.accept(",") || (scanner.dialect === "perl" && cursor.accept("=>")))
      start = undefined;
    else if (/^\w/.test(word) && cursor.word(1) === (scanner.dialect === "python" ? "=" : ":")) {
      cursor.at += 2;
      given.named.set(word, scanner.expression());
    } else if (start === undefined) {
      start = cursor.at;
      given.args.push(scanner.expression());
    } else {
      // An argument of several parts, such as `a if b else c`, has no known value.
      // Of `a || b`, it is known that a secret in `a` is handed on.
      const isFallback = /^(?:\|\||or)$/.test(word) || word + cursor.word(1) === "??";
      const kept = isFallback ? carriedBy(scanner.call, given.args.at(-1)) : "";
      if (kept !== "") cursor.at += word === "or" ? 0 : word === "?" ? 2 : 1;
      scanner.expression();
      given.args.splice(-1, 1, kept === "" ? UNKNOWN_VALUE : textValue([kept]));
      if (word === "for") comprehension = start;
    }
  }
  // A comprehension names its variable only after it has used it.
  if (comprehension !== undefined) {
    scanner.readAgain(comprehension, cursor.at, () => {
      given.args = [...itemsOf(listOf(scanner.expression()))];
    });
  }
  return given;
}

/** Whether a name is a call whose arguments follow with no bracket, as Perl and Ruby allow. */
export function callsWithoutBrackets(scanner: Scanner, name: string): boolean {
  const { dialect, cursor } = scanner;
  const next = cursor.peek();
  if (dialect === "python" || dialect === "javascript" || !next || next.type === "symbol")
    return false;
  return (
    /^(?:puts|echo|print|say|pp?)$/.test(name) ||
    (dialect !== "php" && isLibraryCall(dialect, name))
  );
}

/** Perl's `unlink for LIST` comes to the same as `unlink LIST`. */
export function bareArguments(scanner: Scanner): Given {
  if (!scanner.cursor.accept("for")) scanner.cursor.accept("foreach");
  const args = [scanner.expression()];
  while (scanner.cursor.accept(",") || scanner.cursor.accept("=>")) args.push(scanner.expression());
  return { args, named: new Map() };
}
