import { inheritedSecret } from "../flow/variables.js";
import { UNKNOWN } from "../unknown.js";
import { argumentsUpTo, bareArguments, callsWithoutBrackets } from "./arguments.js";
import { bindCallback } from "./bindings.js";
import { closer } from "./blocks.js";
import { keepWhere } from "./conditions.js";
import { eachPass, scanBlock } from "./flow.js";
import { callFunction } from "./functions.js";
import { carriedBy } from "./origins.js";
import type { Scanner } from "./scanner.js";
import {
  choicesOf,
  elementOf,
  isEnvironment,
  itemsOf,
  listOf,
  textValue,
  type Value,
} from "./values.js";

/** Reads the calls, members and subscripts that follow a value. */
export function postfix(scanner: Scanner, start: Value): Value {
  const { cursor } = scanner;
  for (let value = start; ; ) {
    const name = value.type === "name" ? value.name : undefined;
    if (acceptMember(scanner)) value = memberOf(scanner, value, cursor.word(-1));
    else if (cursor.accept("("))
      value = callFunction(scanner, name ?? "", argumentsUpTo(scanner, ")"));
    else if (cursor.accept("[")) value = index(scanner, value);
    else if (name === "$ENV" && cursor.accept("{")) {
      value = subscript(scanner, { type: "name", name: "ENV" }, cursor.peek()?.text ?? "");
      cursor.at += cursor.word(1) === "}" ? 2 : 0;
    } else if (name !== undefined && callsWithoutBrackets(scanner, name))
      value = callFunction(scanner, name, bareArguments(scanner));
    else return bindOpened(scanner, value);
  }
}

/** Python's `with open(…) as f`, which matters only where the file is a secret or a download. */
function bindOpened(scanner: Scanner, value: Value): Value {
  const { cursor } = scanner;
  if (cursor.word() === "as" && carriedBy(scanner.call, value) !== "")
    scanner.assign([cursor.word(1)], [value]);
  return value;
}

/** `value[key]` or `value[1:]`, from just after the bracket. */
function index(scanner: Scanner, value: Value): Value {
  const { cursor } = scanner;
  const start = cursor.word(1) === ":" && cursor.word(2) === "]" && Number(cursor.peek()?.text);
  const [key = ""] = choicesOf(argumentsUpTo(scanner, "]").args[0]);
  return start && value.type === "list"
    ? { type: "list", items: itemsOf(value).slice(start) }
    : subscript(scanner, value, key);
}

function acceptMember(scanner: Scanner): boolean {
  const { cursor } = scanner;
  const marks = scanner.dialect === "perl" || scanner.dialect === "php" ? /^->$/ : /^(?:\??\.|::)$/;
  if (!marks.test(cursor.word()) || cursor.peek(1)?.type !== "name") return false;
  cursor.at += 2;
  return true;
}

function memberOf(scanner: Scanner, receiver: Value, member: string): Value {
  const { cursor } = scanner;
  if (receiver.type === "name") return subscript(scanner, receiver, member);
  if (!cursor.accept("(")) {
    if (receiver.type === "list") return elementOf(receiver, member);
    return callFunction(scanner, `.${member}`, { args: [], named: new Map() }, receiver);
  }
  const close = member === "forEach" ? closer(cursor, cursor.at - 1) : undefined;
  const item = /^(?:forEach|map|filter)$/.test(member)
    ? bindCallback(scanner, receiver)
    : undefined;
  if (item === undefined)
    return callFunction(scanner, `.${member}`, argumentsUpTo(scanner, ")"), receiver);
  const bindItem = (value: Value): unknown => scanner.variables.set(item, value);
  const pass = (): undefined => void scanBlock(scanner, close ?? 0);
  if (close !== undefined) eachPass(scanner, receiver, close, bindItem, pass);
  if (member === "filter") keepWhere(scanner, item);
  const kept = scanner.variables.get(item);
  const [result] = argumentsUpTo(scanner, ")").args;
  return listOf(member === "filter" ? kept : result);
}

function subscript(scanner: Scanner, value: Value, key: string): Value {
  if (value.type !== "name") return elementOf(value, key);
  if (isEnvironment(value) && !/^(?:get|items|values|copy)$/.test(key)) {
    const { shell, walk } = scanner.call;
    return textValue([shell.value(key) ?? inheritedSecret(walk, key) ?? UNKNOWN]);
  }
  const name = `${value.name.slice(-80)}.${key}`;
  return scanner.variables.get(name) ?? { type: "name", name };
}
