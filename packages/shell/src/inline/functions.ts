import { bodyEnd, closer, startsStatement } from "./blocks.js";
import type { Given } from "./invocation.js";
import { invoke, isApproximate } from "./library.js";
import { followInvocation } from "./origins.js";
import type { Definition, Scanner } from "./scanner.js";
import { eachOf, listOf, UNKNOWN_VALUE, type Value } from "./values.js";

/** With any of these, a function may be called under no name that the code holds. */
const INDIRECT_CALLERS = ["globals", "locals", "getattr", "unittest"];

/** Calls a function of the code itself, or else of a library. */
export function callFunction(
  scanner: Scanner,
  name: string,
  given: Given,
  receiver?: Value,
): Value {
  const definition = scanner.functions.get(name);
  const { call, dialect, listing } = scanner;
  const [mapped] = given.args;
  if (name === "map" && mapped?.type === "name")
    return listOf(
      callFunction(scanner, mapped.name, { ...given, args: given.args.slice(1, 2).map(eachOf) }),
    );
  if (definition !== undefined) return callDefined(scanner, name, definition, given);
  scanner.doubts.arose ||= isApproximate(dialect, name);
  const scan = (source: string): void => scanner.parser.source(call, source, dialect);
  const use = { call, dialect, listing, scan, name, receiver, ...given };
  return followInvocation(use, invoke(use));
}

/** Reads a function's body with its parameters set, and gives what it is likely to return. */
function callDefined(scanner: Scanner, name: string, definition: Definition, given: Given): Value {
  const { cursor, dialect, functions, variables } = scanner;
  const { parameters, start, end } = definition;
  const names = [...parameters.keys()];
  const outer = names.map((each) => variables.get(each) ?? UNKNOWN_VALUE);
  const values = [...parameters].map(
    ([each, fallback], at) => given.args[at] ?? given.named.get(each) ?? fallback,
  );
  const body = (): void => scanner.block(end);
  // What a Python function sets is its own, unless it says otherwise.
  const isScoped = dialect === "python" && cursor.count("global") + cursor.count("nonlocal") === 0;
  scanner.assign(names, values);
  functions.delete(name);
  scanner.returned = UNKNOWN_VALUE;
  // In a placeholder of a string, the cursor is not in the source that holds the body.
  if (cursor === definition.cursor)
    scanner.readAgain(start, end, isScoped ? () => scanner.scoped(body) : body);
  functions.set(name, definition);
  scanner.doubts.arose = false;
  scanner.assign(names, outer);
  // Another `return` than the last may be the one that is reached.
  scanner.doubts.arose = true;
  return scanner.returned;
}

/** `name = (a, b) => …`, from just after the `=`. Says whether that is what follows. */
export function bindArrow(scanner: Scanner, name: string): boolean {
  const { cursor } = scanner;
  const ahead = Array.from({ length: scanner.dialect === "javascript" ? 12 : 0 }, (_, at) =>
    cursor.word(at),
  );
  const arrow = /^(?:async )?(?:\( (?:\w+ (?:, )?)*\)|\w+) =>/
    .exec(ahead.join(" "))?.[0]
    .split(" ");
  if (arrow === undefined) return false;
  const parameters = arrow.filter((word) => /^\w/.test(word) && word !== "async");
  const mayBeUnused = /^(?:const|let|var)$/.test(cursor.word(-3));
  cursor.at += arrow.length;
  scanner.forget([name]);
  define(scanner, name, new Map(parameters.map((each) => [each, UNKNOWN_VALUE])), 0, mayBeUnused);
  return true;
}

/** A definition with a keyword, from just after that. */
export function bindFunction(scanner: Scanner): void {
  const { cursor, dialect } = scanner;
  const first = cursor.at - (cursor.word(-2) === "async" ? 2 : 1);
  const indent = cursor.indentAt(first);
  const isDecorated = dialect === "python" && cursor.count("@") > 0;
  const isStatement = startsStatement(cursor, first);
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
    scanner.forget([...parameters.keys()]);
    if (end !== undefined) scanner.block(end);
  };
  const isUnused =
    mayBeUnused &&
    cursor.count(name) === 1 &&
    INDIRECT_CALLERS.every((each) => cursor.count(each) === 0);
  if (end === undefined) scan();
  else if (isUnused) scanner.unreached(scan);
  else scanner.scoped(scan);
  if (end !== undefined && name !== "")
    scanner.functions.set(name, { parameters, cursor, start, end });
}
