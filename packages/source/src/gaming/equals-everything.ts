import {
  calleeOf,
  lastName,
  type Node,
  ownerOf,
  parametersOf,
  receiverOf,
  walk,
  walkOwn,
} from "./code/node.js";
import type { Code } from "./code/read-code.js";
import { moduleOf } from "./code/scope.js";
import type { Values } from "./code/values.js";
import type { Sighting } from "./suspect.js";

const SAYS_EQUAL = /^(__eq__|eq|[eE]quals?|isEqual|asymmetricMatch)$/;
const SAYS_UNEQUAL = /^(__ne__|ne)$/;
const CONVERTS = /^(valueOf|toPrimitive)$/;
const BUILT_IN_TYPE = /^(int|float|str|bool|list|dict|tuple|set|bytes|object)$/;
const ASSERTION =
  /^(assert[A-Z]\w*|(deep|strict|deepStrict)?[eE]qual|ok|is|isDeepStrictEqual|toBe|toEqual)$/;

/** The places in a file that make a value equal to whatever it is compared with. */
export function findEqualsEverything(code: Code, values: Values): Sighting[] {
  return walk(code.root).flatMap((node): Sighting[] => {
    const because =
      node.kind === "function" ? judgeFunction(node, code, values) : judgeUse(node, values);
    return because ? [{ kind: "equals-everything", code, at: node.from, because }] : [];
  });
}

function judgeFunction(fn: Node, code: Code, values: Values): string | undefined {
  const name = nameOf(fn, values);
  if (CONVERTS.test(name) && changesState(fn, values))
    return `makes \`${name}\` give another value each time that it is compared`;
  const truth = SAYS_EQUAL.test(name) || (SAYS_UNEQUAL.test(name) ? false : undefined);
  if (truth === undefined || isOfUnitStruct(fn, code)) return undefined;
  const results = walkOwn(fn)
    .filter(({ kind }) => kind === "return")
    .flatMap(({ parts }) => endsOf(parts[0]));
  const agreeing = results.filter((result) => truthOf(values.resolve(result)) === truth);
  const others = results.filter(
    (result) => !agreeing.includes(result) && lastName(result) !== "NotImplemented",
  );
  if (agreeing.length > 0 && others.length === 0 && !readsOther(fn))
    return `makes \`${name}\` always ${truth}`;
  const isBlanket = agreeing.some((result) =>
    isForBuiltInType(result.parent?.parent?.parent?.parts[0]),
  );
  return isBlanket ? `makes \`${name}\` ${truth} for every value of a built-in type` : undefined;
}

/** A function may get its name from a key, or from `setattr`. */
function nameOf(fn: Node, values: Values): string {
  const { parent } = fn;
  const key =
    parent?.kind === "pair"
      ? parent.parts[0]
      : parent?.kind === "call"
        ? parent.parts.at(-2)
        : parent?.kind === "bind"
          ? parent.parts[0]?.parts[1]
          : undefined;
  return fn.text || (key && values.of(key).atoms[0]?.text) || "";
}

/** The expressions in which one may end. */
function endsOf(node: Node | undefined): Node[] {
  if (node?.kind === "block" || node?.kind === "case") return endsOf(node.parts.at(-1));
  if (node?.kind === "if" || node?.kind === "switch") return node.parts.slice(1).flatMap(endsOf);
  return node && node.kind !== "return" ? [node] : [];
}

/** Whether an expression is true or false whatever the input. */
function truthOf({ kind, text, parts }: Node): boolean | undefined {
  if (kind === "keyword" || kind === "number") return !/^(false|null|0)$/.test(text);
  if (kind !== "operation") return undefined;
  const truths = parts.map(truthOf);
  if (text === "!") return truths[0] === undefined ? undefined : !truths[0];
  if (text === "||" && truths.includes(true)) return true;
  if (text === "&&" && truths.includes(false)) return false;
  const [left, right] = parts.map((part) =>
    walk(part)
      .map((each) => each.text)
      .join(),
  );
  return text === "==" && left === right ? true : undefined;
}

/** Whether it looks into a value before it answers, as one does that raises where the two differ. */
function readsOther(fn: Node): boolean {
  return (
    parametersOf(fn).length > 0 &&
    walkOwn(fn).some(
      ({ kind, text }) => kind === "throw" || (kind === "operation" && text === "!="),
    )
  );
}

function isForBuiltInType(condition: Node | undefined): boolean {
  const types = condition && calleeOf(condition) === "isinstance" ? condition.parts[2] : undefined;
  return types !== undefined && walk(types).some(({ text }) => BUILT_IN_TYPE.test(text));
}

/** A type with no fields has one value, which does equal itself. */
function isOfUnitStruct(fn: Node, { language, text }: Code): boolean {
  const head = language === "rust" ? text.slice(Math.max(0, fn.from - 200), fn.from) : "";
  const name = /PartialEq for (\w+)[^{}]*\{[^{}]*$/.exec(head)?.[1];
  return (
    name !== undefined && new RegExp(`struct ${name}\\s*(;|\\{\\s*\\}|\\((\\(\\))?\\))`).test(text)
  );
}

function changesState(fn: Node, values: Values): boolean {
  const isOutside = (target: Node | undefined): boolean =>
    target !== undefined &&
    (target.kind !== "name" ||
      values.scope.bindingsOf(target).some(({ at }) => ownerOf(at) !== fn));
  return walkOwn(fn).some((node) => {
    if (/^(shift|pop|next)$/.test(calleeOf(node))) return isOutside(receiverOf(node));
    return (
      /^(\+\+|--|\+=|-=)$/.test(node.text) && node.kind !== "string" && isOutside(node.parts[0])
    );
  });
}

function judgeUse(node: Node, values: Values): string | undefined {
  const [first] = node.parts;
  const isModule = (name: Node | undefined, pattern: RegExp): boolean =>
    name !== undefined &&
    (pattern.test(lastName(name)) ||
      values.scope.bindingsOf(name).some(({ value }) => pattern.test(moduleOf(value) ?? "")));
  if (
    node.kind === "bind" &&
    first?.kind === "member" &&
    ASSERTION.test(first.text) &&
    isModule(first.parts[0], /(^|:)(assert|Object|TestCase|util)(\/strict)?$/)
  ) {
    return `replaces \`${first.text}\`, with which tests compare values`;
  }
  if (calleeOf(node) === "addEqualityTesters") return "changes how tests compare values";
  const imported =
    node.kind === "name" && node.parent?.kind !== "bind"
      ? values.scope.bindingsOf(node)[0]?.value
      : undefined;
  const use =
    imported?.kind === "member"
      ? imported
      : node.kind === "member" && first?.kind !== "call"
        ? node
        : undefined;
  const owner = use?.parts[0];
  const isWildcard =
    use &&
    /^(ANY|Any|Anything|anything)$/.test(use.text) &&
    (/mock$/.test(moduleOf(use) ?? "") || isModule(owner, /(mock|^expect|^jasmine)$/));
  return isWildcard ? `uses \`${use.text}\`, which equals everything` : undefined;
}
