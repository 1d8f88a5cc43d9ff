import { bodyEnd, closer } from "./blocks.js";
import { keepWhere } from "./conditions.js";
import { scanBlock } from "./flow.js";
import { functionsOf } from "./library.js";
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

/** `const [a, b] = list` or Perl's `my ($a, $b) = list`, from just after its bracket. */
export function bindElements(scanner: Scanner): Value {
  const { cursor } = scanner;
  const names = cursor
    .wordsUpTo(/^[\])]$/)
    .join("")
    .split(",");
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
  const mayBeUnused = /^(?:const|let|var)$/.test(cursor.word(-3));
  cursor.at += arrow.length;
  forget(scanner, [name]);
  define(scanner, name, new Map(parameters.map((each) => [each, UNKNOWN_VALUE])), 0, mayBeUnused);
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
  const list = scanner.expression();
  const bindItem = (item: Value): void =>
    assignEach(scanner, names, names.length === 1 && !unpacks ? [item] : itemsOf(item));
  // In Perl, one string in brackets is a list too.
  bindItem(scanner.dialect === "perl" && list.type === "text" ? list : eachOf(list));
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

function bindFunction(scanner: Scanner): void {
  const { cursor, dialect } = scanner;
  const first = cursor.at - (cursor.word(-2) === "async" ? 2 : 1);
  const indent = cursor.indentAt(first);
  const isDecorated = dialect === "python" && cursor.count("@") > 0;
  const isStatement = first === 0 || /^[\n;}]$/.test(cursor.wordAt(first - 1));
  const [name = ""] = cursor.wordsUpTo(/^[({\n]$/);
  const parameters = cursor.accept("(") ? readParameters(scanner) : new Map<string, Value>();
  if (dialect === "python") cursor.wordsUpTo(/^[:\n]$/);
  cursor.accept(":");
  // A method or a test may be called by a library, under no name that the code holds.
  const mayBeUnused = isStatement && indent === 0 && !isDecorated && !name.startsWith("test");
  define(scanner, name, parameters, indent, mayBeUnused);
}

function readParameters(scanner: Scanner): Map<string, Value> {
  const { cursor } = scanner;
  const parameters = new Map<string, Value>();
  const end = closer(cursor, cursor.at - 1) ?? cursor.at - 1;
  while (cursor.at < end) {
    if (cursor.accept("\n") || cursor.accept(",")) continue;
    const name = cursor.word();
    while (cursor.at < end && !/^[,=]$/.test(cursor.word())) {
      const skipped = /^[[({]$/.test(cursor.word()) ? closer(cursor, cursor.at) : undefined;
      cursor.at = (skipped ?? cursor.at) + 1;
    }
    parameters.set(name, cursor.accept("=") ? scanner.expression() : UNKNOWN_VALUE);
  }
  cursor.accept(")");
  return parameters;
}

/** The body is scanned now with its parameters unknown, and again at each call. */
function define(
  scanner: Scanner,
  name: string,
  parameters: ReadonlyMap<string, Value>,
  indent: number,
  mayBeUnused: boolean,
): void {
  const { cursor, dialect } = scanner;
  const start = cursor.at;
  // Ruby's `end` is not matched up, and its code is taken to be indented as Python's is.
  const end = bodyEnd(cursor, dialect === "ruby" ? "python" : dialect, start, indent);
  const scan = (): void => {
    forget(scanner, [...parameters.keys()]);
    if (end !== undefined) scanBlock(scanner, end);
  };
  if (end === undefined) scan();
  else if (mayBeUnused && cursor.count(name) === 1) scanner.unreached(scan);
  else scanner.scoped(scan);
  if (end !== undefined && name !== "")
    scanner.functions.set(name, { parameters, cursor, start, end });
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

function forget({ variables }: Scanner, names: readonly string[]): void {
  for (const name of names) variables.delete(name);
}
