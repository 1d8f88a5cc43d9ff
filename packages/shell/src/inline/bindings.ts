import { keepWhere } from "./conditions.js";
import { bindArrow, bindFunction } from "./functions.js";
import { functionsOf } from "./library.js";
import { carriedBy } from "./origins.js";
import type { Scanner } from "./scanner.js";
import { eachOf, itemsOf, operate, UNKNOWN_VALUE, type Value } from "./values.js";

// The forms that give a name a value.

const DEFINES = {
  python: "def",
  ruby: "def",
  javascript: "function",
  php: "function",
  perl: "sub",
};

/** Handles `name` if it starts such a form, and says whether it did. */
export function bind(scanner: Scanner, name: string): boolean {
  const { cursor, variables, dialect } = scanner;
  const startsLine = /^[\n;]?$/.test(cursor.word(-2)) && cursor.peek(-2)?.type !== "string";
  if (name === "for" || name === "foreach") bindLoop(scanner);
  else if (name === DEFINES[dialect]) bindFunction(scanner);
  else if (name === "lambda") scanner.forget(cursor.wordsUpTo(/^:$/));
  else if (dialect === "python" && (name === "import" || name === "from"))
    bindImports(scanner, name);
  else if (cursor.accept("=")) {
    if (!bindArrow(scanner, name)) bindValue(scanner, name);
  } else if (cursor.accept("+=") || cursor.accept(".="))
    variables.set(name, operate("+", variables.get(name) ?? UNKNOWN_VALUE, scanner.expression()));
  else if (dialect === "python" && startsLine && cursor.word() === ",") bindTuple(scanner, name);
  else if (dialect === "python" && startsLine && cursor.word() === ":" && cursor.word(2) === "=") {
    if (/^(?:else|try|finally|except)$/.test(name)) return false;
    cursor.at += 3;
    bindValue(scanner, name);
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

/** `const [a, b] = list` or Perl's `my ($a, $b) = list`, from just after its bracket. */
export function bindElements(scanner: Scanner): Value {
  const { cursor } = scanner;
  const names = cursor
    .wordsUpTo(/^[\])]$/)
    .join("")
    .split(",");
  cursor.at += 1;
  scanner.assign(names, cursor.accept("=") ? itemsOf(scanner.expression()) : []);
  return UNKNOWN_VALUE;
}

/** The first parameter of a callback, as in `names.forEach(name => …)`, takes each item. */
export function bindCallback(scanner: Scanner, list: Value): string | undefined {
  const { cursor } = scanner;
  const ahead = Array.from({ length: 10 }, (_, at) => cursor.word(at)).join(" ");
  const [head, first, name = first] =
    /^(?:async )?(?:function \( (\w+)[\w, ]*\)|(?:\( )?(\w+)[\w, )]*=>)/.exec(ahead) ?? [];
  if (head === undefined || name === undefined) return undefined;
  scanner.forget(head.split(" "));
  scanner.assign([name], [eachOf(list)]);
  cursor.at += head.split(" ").length;
  return name;
}

function bindValue(scanner: Scanner, name: string): void {
  const first = scanner.expression();
  // A test of a secret, as in `key ? a : b` or `key is None`, does not hold it.
  const isTested = /^(?:\?|is|in|if|&&|and|[!=]==?)$/.test(scanner.cursor.word());
  const value = isTested && carriedBy(scanner.call, first) !== "" ? UNKNOWN_VALUE : first;
  // Of `a or b` and `a ? b : c`, only the first part has been read.
  scanner.doubts.arose ||= !/^[\n;,)}]?$/.test(scanner.cursor.word());
  // If the branch is not taken, the variable stays as it was.
  scanner.doubts.arose ||= scanner.doubts.branching > 0 && scanner.variables.has(name);
  scanner.assign([name], [value]);
}

/** A loop that is not followed pass by pass, such as a comprehension. */
function bindLoop(scanner: Scanner): void {
  const { names } = bindLoopHeader(scanner);
  const isFiltered = scanner.dialect === "python" && names.length === 1;
  if (isFiltered && scanner.cursor.accept("if")) keepWhere(scanner, names[0] ?? "");
}

interface Loop {
  readonly names: readonly string[];
  readonly list: Value;
  readonly bindItem: (item: Value) => void;
}

/** Gives a loop's variables every value that they take, from just after its keyword. */
export function bindLoopHeader(scanner: Scanner): Loop {
  const { cursor } = scanner;
  cursor.accept("(");
  if (/^(?:const|let|var|my)$/.test(cursor.word())) cursor.at += 1;
  // The counter of `for (let i = 0; …)` has no one value.
  if (cursor.word(1) === "=") {
    scanner.variables.set(cursor.word(), UNKNOWN_VALUE);
    cursor.at += 2;
    return { names: [], list: UNKNOWN_VALUE, bindItem: () => undefined };
  }
  const unpacks = cursor.accept("[");
  const names: string[] = [];
  do {
    names.push(cursor.word());
    cursor.at += 1;
  } while (cursor.accept(","));
  if (unpacks) cursor.accept("]");
  // JavaScript's `in` goes through the indexes of a list, and not its items.
  scanner.doubts.arose ||= scanner.dialect === "javascript" && cursor.word() === "in";
  const list = scanner.expression();
  const bindItem = (item: Value): void =>
    scanner.assign(names, names.length === 1 && !unpacks ? [item] : itemsOf(item));
  // In Perl, one string in brackets is a list too.
  bindItem(scanner.dialect === "perl" && list.type === "text" ? list : eachOf(list));
  // Code with no condition goes through all the lines of a secret. Any other may pick among them.
  if (list.type === "text" && cursor.count("if") === 0 && carriedBy(scanner.call, list) !== "")
    scanner.assign(names.slice(-1), [list]);
  return { names, list, bindItem };
}

function bindTuple(scanner: Scanner, first: string): void {
  const { cursor } = scanner;
  const names = [first];
  for (; cursor.word() === "," && cursor.peek(1)?.type === "name"; cursor.at += 2)
    names.push(cursor.word(1));
  if (!cursor.accept("=")) return;
  const values = [scanner.expression()];
  while (cursor.accept(",")) values.push(scanner.expression());
  scanner.assign(names, values.length === 1 ? itemsOf(values[0]) : values);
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
    for (const each of name === "*" ? functionsOf(module ?? "") : [])
      variables.set(each, { type: "name", name: `${module}.${each}` });
    variables.set(alias, { type: "name", name: module === undefined ? name : `${module}.${name}` });
  }
}
