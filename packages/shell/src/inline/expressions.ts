import { argumentsUpTo } from "./arguments.js";
import { bind, bindDestructured, bindElements } from "./bindings.js";
import { closer } from "./blocks.js";
import { narrow } from "./conditions.js";
import { Cursor } from "./cursor.js";
import { scanBlock } from "./flow.js";
import { callFunction } from "./functions.js";
import { postfix } from "./postfix.js";
import type { Scanner } from "./scanner.js";
import { type Dialect, tokenize } from "./tokens.js";
import {
  choicesOf,
  combine,
  listValue,
  operate,
  textValue,
  UNKNOWN_VALUE,
  type Value,
} from "./values.js";

const KEYWORDS =
  /^(?:const|let|var|my|our|await|new|return|with|if|elif|else|unless|while|try|do|then|and|or|not|in|of|as)$/;
const PLACEHOLDERS: Readonly<Record<Dialect, RegExp>> = {
  python: /(?<!\{)\{([^{}]*[^{}=])=?\}/,
  javascript: /\$\{([^{}]*)\}/,
  ruby: /#\{([^{}]*)\}/,
  perl: /(\$\w+)/,
  php: /(\$\w+)/,
};

/** Reads operands and the operators between them. Callers use `scanner.expression`, which limits the depth. */
export function scanExpression(scanner: Scanner): Value {
  const returns = scanner.cursor.word() === "return";
  let value = operand(scanner);
  for (let operator = takeOperator(scanner); operator; operator = takeOperator(scanner)) {
    value = operate(operator, value, operand(scanner));
  }
  if (returns) scanner.returned = value;
  return value;
}

/** A bracket after `;` or a newline starts something new, and is no call or subscript. */
function operand(scanner: Scanner): Value {
  const value = primary(scanner);
  const word = scanner.cursor.word(-1);
  return /^[^\w$@)\]}]/.test(word) ? value : postfix(scanner, value);
}

function takeOperator(scanner: Scanner): string | undefined {
  const dotJoins = scanner.dialect === "perl" || scanner.dialect === "php";
  return (dotJoins ? [".", "|"] : ["+", "/", "%", "|"]).find((symbol) =>
    scanner.cursor.accept(symbol),
  );
}

function primary(scanner: Scanner): Value {
  const { cursor } = scanner;
  while (KEYWORDS.test(cursor.word())) {
    cursor.at += 1;
    scanner.doubts.arose ||= cursor.word(-1) === "not";
    if (/^(?:if|unless)$/.test(cursor.word(-1))) narrow(scanner);
  }
  const { type, text } = cursor.peek() ?? { type: "other", text: "" };
  cursor.at += 1;
  if (type === "string" || (type === "other" && /^\d+$/.test(text))) return textValue([text]);
  if (type === "words") return listValue(text.trim().split(/\s+/));
  if (type === "template") return template(scanner, text);
  if (type === "command")
    for (const source of choicesOf(template(scanner, text))) scanner.call.script(source);
  if (type === "glob")
    return callFunction(scanner, "glob", { args: [template(scanner, text)], named: new Map() });
  if (type === "name") return bind(scanner, text) ? UNKNOWN_VALUE : lookUp(scanner, text);
  if (type !== "symbol") return UNKNOWN_VALUE;
  if (text === "{" && /^(?:const|let|var|import)$/.test(cursor.word(-2))) bindDestructured(scanner);
  else if (text === "{" && cursor.word(-2) === "=>" && scanner.dialect === "javascript")
    block(scanner);
  else if (text === "{" && opensDictionary(scanner)) return dictionary(scanner);
  else if (/^[[(]$/.test(text) && /^(?:const|let|var|my)$/.test(cursor.word(-2)))
    return bindElements(scanner);
  if (text !== "(" && text !== "[") return UNKNOWN_VALUE;
  const start = cursor.at;
  const { args } = argumentsUpTo(scanner, text === "(" ? ")" : "]");
  // The parameters of a callback hide the variables of the same names.
  if (scanner.dialect === "javascript" && cursor.word() === "=>")
    scanner.forget(cursor.tokens.slice(start, cursor.at).map((token) => token.text));
  return text === "(" && args.length === 1
    ? (args[0] ?? UNKNOWN_VALUE)
    : { type: "list", items: args };
}

function lookUp(scanner: Scanner, name: string): Value {
  const value = scanner.variables.get(name) ?? { type: "name", name };
  scanner.doubts.read(name, value);
  return value;
}

/** The body of an arrow function, from just after its brace. */
function block(scanner: Scanner): void {
  const end = closer(scanner.cursor, scanner.cursor.at - 1);
  if (end !== undefined) scanBlock(scanner, end);
}

/** Elsewhere in JavaScript a brace opens a block, or options that are read as named arguments. */
function opensDictionary(scanner: Scanner): boolean {
  const { cursor, dialect } = scanner;
  const isValue = cursor.word(-2) === "=" || /^(?:entries|keys|values)$/.test(cursor.word(-3));
  return dialect === "python" || (dialect === "javascript" && isValue);
}

function dictionary(scanner: Scanner): Value {
  const { cursor } = scanner;
  const [items, values]: [Value[], Value[]] = [[], []];
  while (!cursor.done && !cursor.accept("}")) {
    if (cursor.accept("\n") || cursor.accept(",")) continue;
    const bare = scanner.dialect === "javascript" ? cursor.word() : "";
    const key = scanner.expression();
    if (!cursor.accept(":")) continue;
    items.push(bare === "" ? key : textValue([bare]));
    values.push(scanner.expression());
  }
  return { type: "list", items, values };
}

function template(scanner: Scanner, text: string): Value {
  const { cursor, dialect } = scanner;
  const parts = text.split(PLACEHOLDERS[dialect]).map((part, index) => {
    if (index % 2 === 0) return textValue([part]);
    scanner.cursor = new Cursor(tokenize(part, dialect));
    const value = scanner.expression();
    return scanner.cursor.done ? value : UNKNOWN_VALUE;
  });
  scanner.cursor = cursor;
  return textValue(combine(parts, (a, b) => a + b));
}
