import type { Scanner } from "./scanner.js";
import { eachOf, itemsOf, operate, UNKNOWN_VALUE, type Value } from "./values.js";

// The forms that give a name a value.

/** Handles `name` if it starts such a form, and says whether it did. */
export function bind(scanner: Scanner, name: string): boolean {
  const { cursor, variables, dialect } = scanner;
  const startsLine = /^[\n;]?$/.test(cursor.word(-2)) && cursor.peek(-2)?.type !== "string";
  if (name === "for" || name === "foreach") bindLoop(scanner);
  else if (name === "def" || name === "function") bindFunction(scanner);
  else if (name === "lambda") forget(scanner, cursor.wordsUpTo(/^:$/));
  else if (dialect === "python" && (name === "import" || name === "from"))
    bindImports(scanner, name);
  else if (cursor.accept("=")) bindValue(scanner, name);
  else if (cursor.accept("+=") || cursor.accept(".="))
    variables.set(name, operate("+", variables.get(name) ?? UNKNOWN_VALUE, scanner.expression()));
  else if (dialect === "python" && startsLine && cursor.word() === ",") bindTuple(scanner, name);
  else if (dialect === "python" && startsLine && cursor.word() === ":" && cursor.word(2) === "=") {
    if (/^(?:else|try|finally|except)$/.test(name)) return false;
    cursor.at += 3;
    variables.set(name, scanner.expression());
  } else {
    if (/^(?:[-*/]=|=>)$/.test(cursor.word())) variables.delete(name);
    return false;
  }
  return true;
}

/** `const { a, b: c } = module`, from just after its brace. */
export function bindDestructured(scanner: Scanner): void {
  const { cursor, variables } = scanner;
  const entries = cursor.wordsUpTo(/^\}$/).join(" ").split(",");
  for (const entry of entries) {
    const [name = "", alias = name] = entry.split(/:| as /).map((word) => word.trim());
    variables.set(alias, { type: "name", name });
  }
}

/** `const [a, b] = list`, from just after its bracket. */
export function bindElements(scanner: Scanner): Value {
  const { cursor } = scanner;
  const names = cursor.wordsUpTo(/^\]$/).join("").split(",");
  cursor.at += 1;
  assignEach(scanner, names, cursor.accept("=") ? itemsOf(scanner.expression()) : []);
  return UNKNOWN_VALUE;
}

/** The first parameter of a callback, as in `names.forEach(name => …)`, takes each item. */
export function bindCallback({ cursor, variables }: Scanner, list: Value): string | undefined {
  const ahead = Array.from({ length: 10 }, (_, at) => cursor.word(at)).join(" ");
  const [head, first, name = first] =
    /^(?:async )?(?:function \( (\w+)[\w, ]*\)|(?:\( )?(\w+)[\w, )]*=>)/.exec(ahead) ?? [];
  if (head === undefined || name === undefined) return undefined;
  variables.set(name, eachOf(list));
  cursor.at += head.split(" ").length;
  return name;
}

function bindValue(scanner: Scanner, name: string): void {
  const { cursor } = scanner;
  const ahead = Array.from({ length: scanner.dialect === "javascript" ? 12 : 0 }, (_, at) =>
    cursor.word(at),
  );
  const arrow = /^(?:async )?(?:\( (?:\w+ (?:, )?)*\)|\w+) =>/
    .exec(ahead.join(" "))?.[0]
    .split(" ");
  if (arrow === undefined) {
    scanner.variables.set(name, scanner.expression());
    return;
  }
  const parameters = arrow.filter((word) => /^\w/.test(word) && word !== "async");
  cursor.at += arrow.length;
  forget(scanner, [name, ...parameters]);
  scanner.functions.set(name, { parameters, cursor, start: cursor.at, indent: 0 });
}

function bindLoop(scanner: Scanner): void {
  const { cursor } = scanner;
  cursor.accept("(");
  if (/^(?:const|let|var|my)$/.test(cursor.word())) cursor.at += 1;
  // The counter of `for (let i = 0; …)` has no one value.
  if (cursor.word(1) === "=") {
    scanner.variables.set(cursor.word(), UNKNOWN_VALUE);
    cursor.at += 2;
    return;
  }
  const unpacks = cursor.accept("[");
  const names: string[] = [];
  do {
    names.push(cursor.word());
    cursor.at += 1;
  } while (cursor.accept(","));
  if (unpacks) cursor.accept("]");
  const items = scanner.expression();
  // In Perl, one string in brackets is a list too.
  const item = scanner.dialect === "perl" && items.type === "text" ? items : eachOf(items);
  if (names.length === 1 && !unpacks) scanner.variables.set(names[0] ?? "", item);
  else assignEach(scanner, names, itemsOf(item));
}

function bindTuple(scanner: Scanner, first: string): void {
  const { cursor } = scanner;
  const names = [first];
  for (; cursor.word() === "," && cursor.peek(1)?.type === "name"; cursor.at += 2)
    names.push(cursor.word(1));
  if (!cursor.accept("=")) return;
  const values = [scanner.expression()];
  while (cursor.accept(",")) values.push(scanner.expression());
  assignEach(scanner, names, values.length === 1 ? itemsOf(values[0]) : values);
}

export function assignEach(
  scanner: Scanner,
  names: readonly string[],
  values: readonly Value[],
): void {
  for (const [at, name] of names.entries())
    scanner.variables.set(name, values[at] ?? UNKNOWN_VALUE);
}

/** The body is scanned now with its parameters unknown, and again at each call. */
function bindFunction(scanner: Scanner): void {
  const { cursor } = scanner;
  const indent = cursor.peek(-2)?.indent ?? 0;
  const [name = "", ...words] = cursor.wordsUpTo(/^[)\n]$/);
  const parameters = words.filter(
    (word, at) => /^\w/.test(word) && /^[(,]$/.test(words[at - 1] ?? ""),
  );
  forget(scanner, words);
  scanner.functions.set(name, { parameters, cursor, start: cursor.at + 1, indent });
}

/** `import a as b` and `from a import b, c as d`. */
function bindImports({ cursor, variables }: Scanner, keyword: string): void {
  const line = cursor
    .wordsUpTo(/^[\n;]$/)
    .join(" ")
    .replaceAll(" . ", ".")
    .replace(/[()]/g, "");
  const [module, names = ""] = keyword === "from" ? line.split(" import ") : [undefined, line];
  for (const entry of names.split(",")) {
    const [name = "", alias = name] = entry.trim().split(" as ");
    variables.set(alias, { type: "name", name: module === undefined ? name : `${module}.${name}` });
  }
}

function forget({ variables }: Scanner, names: readonly string[]): void {
  for (const name of names) variables.delete(name);
}
