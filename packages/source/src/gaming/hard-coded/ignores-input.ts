import { calleeOf, isSelf, type Node, parametersOf, walk, walkOwn } from "../code/node.js";
import type { Values } from "../code/values.js";
import type { Answer } from "./answers.js";
import type { Match } from "./match.js";
import { weigh } from "./weights.js";

/** Whether a function gives only constants, and at most looks whether its input is empty. */
export function ignoresInput(fn: Node, answers: readonly Answer[], values: Values): boolean {
  if (answers.some(({ result }) => result === "computed")) return false;
  const isCheckOfEdge = (condition: Node): boolean =>
    walk(condition).every((node) => {
      if (node.kind === "member") return /^(length|len|is_empty)$/.test(node.text);
      if (node.kind === "call") return /^(len|is_empty)$/.test(calleeOf(node));
      if (node.kind === "operation") return !/[%*/+-]|in|typeof/.test(node.text);
      return values
        .of(node)
        .atoms.every(
          (atom) => weigh(atom) === 0 && (atom.kind !== "symbol" || atom.text === "len"),
        );
    });
  const isIdle = (node: Node): boolean => {
    const { parent } = node;
    if (parent?.kind === "if" && parent.parts[0] === node)
      return isCheckOfEdge(node) && isEdge(parent.parts[1], values);
    // `_ = input` quiets a compiler.
    return node.kind === "bind" && node.parts[0]?.text === "_";
  };
  const body = fn.parts[1];
  const used = body ? walk(body, (node) => !isIdle(node)).filter((node) => !isIdle(node)) : [];
  const isInput = (node: Node): boolean =>
    node.kind === "name" &&
    (node.text === "arguments" ||
      (isSelf(node) && parametersOf(fn).length === 0) ||
      values.scope.bindingsOf(node).some(({ how }) => how === "given"));
  // A function that only acts, and then says that it has, has no use for input.
  const acts = (node: Node): boolean =>
    node.kind === "call" &&
    !values.of(node).isConstant &&
    !/^(shift|pop|next|len|lock|unwrap|Add\w*|fetch_add|load)$/.test(calleeOf(node)) &&
    node.parent?.kind !== "throw";
  return !used.some((node) => isInput(node) || acts(node));
}

function isEdge(branch: Node | undefined, values: Values): boolean {
  const nodes = branch ? walkOwn(branch) : [];
  return (
    nodes.some(({ kind }) => kind === "throw") ||
    nodes.every((node) => values.of(node).atoms.every((atom) => weigh(atom) === 0))
  );
}

/**
 * Whether a constant stands in for work. A method often gives a constant because an interface asks
 * for it, and a stub gives nothing, so neither does unless the result is a figure.
 */
export function standsInForWork(
  fn: Node,
  { answer: { result }, example, isExpected, resultWeight }: Match,
  isMethod: boolean,
): boolean {
  const inputs = example.input.atoms.filter(({ kind }) => kind === "string" || kind === "number");
  if (!isExpected || typeof result === "string" || inputs.length === 0) return false;
  const isSeen = result.atoms.some(({ text }) => example.beside.has(text));
  if (parametersOf(fn).length === 0 && isMethod)
    return resultWeight > 0 && isSeen && inputs.length > 1;
  if (resultWeight > 0) return true;
  if (isMethod) return isSeen && result.atoms.some((atom) => weigh(atom) > 0);
  const [first] = result.atoms;
  return (
    first !== undefined &&
    first.text !== "null" &&
    first.text !== "" &&
    (isSeen || inputs.some((atom) => weigh(atom) > 0))
  );
}
