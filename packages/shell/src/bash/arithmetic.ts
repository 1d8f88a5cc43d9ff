import { type ArithmeticBinary, type ArithmeticExpression, parse } from "unbash";
import { isKnown, UNKNOWN, UNKNOWN_TOKEN } from "../unknown.js";
import type { Shell } from "./shell.js";
import { substituteCommand } from "./substitutions.js";
import { valuesOf } from "./variables.js";
import { expandQuoted } from "./words.js";

type Value = number | undefined;

/** Evaluates `$((…))`, with its assignments and the commands that it runs. */
export function evaluateArithmetic(node: ArithmeticExpression | undefined, shell: Shell): Value {
  if (node === undefined) return 0;
  const evaluate = (child: ArithmeticExpression): Value => evaluateArithmetic(child, shell);
  shell.walk.spend(16);
  switch (node.type) {
    case "ArithmeticWord":
      return evaluateNumber(node.parts ? expandQuoted(node.parts, shell) : node.value, shell);
    case "ArithmeticCommandExpansion":
      return evaluateNumber(substituteCommand(node, shell), shell);
    case "ArithmeticGroup":
      return evaluate(node.expression);
    case "ArithmeticBinary":
      return evaluateBinary(node, shell);
    case "ArithmeticTernary": {
      const [test, yes, no] = [node.test, node.consequent, node.alternate].map(evaluate);
      shell.walk.findings.guessed = true;
      return test === undefined ? undefined : test ? yes : no;
    }
    case "ArithmeticUnary": {
      const { operator } = node;
      const value = evaluate(node.operand);
      if (operator === "!") return apply("==", value, 0);
      if (operator.length === 1) return apply(operator, 0, value);
      const changed = store(node.operand, apply(operator.charAt(0), value, 1), shell);
      return node.prefix ? changed : value;
    }
  }
}

/**
 * Evaluates text as bash does where it wants a number. The text is itself an expression, and
 * a subscript in it, as in `a[$(cmd)]`, runs commands. So unknown text is unknown code.
 */
export function evaluateNumber(text: string, shell: Shell): Value {
  const trimmed = text.trim();
  if (/^(?:-?[1-9]\d{0,14}|0|)$/.test(trimmed)) return Number(trimmed);
  if (/^-?[\d\uFDD0][\w#\uFDD0]*$/.test(trimmed)) return undefined;
  const { walk } = shell;
  const name = /^\$?([A-Za-z_]\w*)$|^\$([\d#?$!])$/.exec(trimmed);
  const key = `((${trimmed}))`;
  if (!isKnown(trimmed) || walk.running.has(key)) {
    walk.findings.opaque("dynamic-arithmetic");
    return undefined;
  }
  walk.running.add(key);
  const value = walk.nested(() => {
    if (name === null) return evaluateSource(key, shell);
    return evaluateNumber((valuesOf(name[1] ?? name[2] ?? "", shell) ?? [UNKNOWN])[0] ?? "", shell);
  });
  walk.running.delete(key);
  return value;
}

function evaluateSource(source: string, shell: Shell): Value {
  shell.walk.spend(source.length * 4);
  const script = parse(source);
  const node = script.commands[0]?.command;
  if (node?.type === "ArithmeticCommand" && script.commands.length === 1) {
    return evaluateArithmetic(node.expression, shell);
  }
  shell.walk.findings.opaque("dynamic-arithmetic");
  shell.interpreter.runScript(script, shell.fork());
  return undefined;
}

function evaluateBinary({ operator, left, right }: ArithmeticBinary, shell: Shell): Value {
  if (operator === "=") return store(left, evaluateArithmetic(right, shell), shell);
  const a = evaluateArithmetic(left, shell);
  // The right side of `&&` and `||` may not be evaluated.
  const other = operator === "&&" || operator === "||" ? shell.fork() : shell;
  const b = evaluateArithmetic(right, other);
  if (other !== shell) shell.adopt(other, "likely");
  const assigns = /^(?:[-+*/%&|^]|<<|>>)=$/.test(operator);
  return assigns ? store(left, apply(operator.slice(0, -1), a, b), shell) : apply(operator, a, b);
}

function store(target: ArithmeticExpression, value: Value, shell: Shell): Value {
  if (target.type === "ArithmeticWord" && /^\w+$/.test(target.value)) {
    shell.set(target.value, [String(value ?? UNKNOWN_TOKEN)]);
  } else {
    evaluateArithmetic(target, shell);
    shell.walk.findings.opaque("dynamic-variable");
  }
  return value;
}

export function apply(operator: string, a: Value, b: Value): Value {
  if (a === undefined || b === undefined) return undefined;
  const results: Record<string, number | boolean> = {
    "+": a + b,
    "-": a - b,
    "*": a * b,
    "/": Math.trunc(a / b),
    "%": a % b,
    "<": a < b,
    ">": a > b,
    "<=": a <= b,
    ">=": a >= b,
    "==": a === b,
    "!=": a !== b,
    "&&": a !== 0 && b !== 0,
    "||": a !== 0 || b !== 0,
    ",": b,
  };
  const result = Number(results[operator]);
  return Number.isSafeInteger(result) ? result : undefined;
}
