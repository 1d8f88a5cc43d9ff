import { as, child, each, field, type Grammar, type Reading, rules, unquote } from "./grammar.js";
import { calleeOf, isAbsent, make, type Node } from "./node.js";

/**
 * Spells macros as calls and `vec![…]` as an array, since the grammar leaves a macro's arguments
 * unread. Every character keeps its place.
 */
export function spellMacrosAsCalls(text: string): string {
  return text.replace(/\bvec!(?=\[)|(?<=\w)!(?=\()/g, (mark) => " ".repeat(mark.length));
}

/** How to read Rust. */
export const rust: Grammar = {
  ...each(
    "StructItem EnumItem TypeItem TypeParamList TypeArgList WhereClause ReferenceType ArrayType TupleType GenericType ScopedTypeIdentifier Vis",
    rules.nothing,
  ),
  ...each(
    "ParenthesizedExpression ReferenceExpression TryExpression AwaitExpression TypeCastExpression GenericFunction Guard ReferencePattern RefPattern MutPattern",
    rules.first,
  ),
  ...each("BoundIdentifier FieldIdentifier ScopeIdentifier self", rules.name),
  ...each("Integer Float", rules.number),
  ...each("String RawString Char", (it) => make("string", it, [], unquote(it.textOf(it)))),
  ...each("BinaryExpression UnaryExpression LiteralPattern", rules.operation),
  ...each(
    "ArrayExpression TupleExpression UnitExpression SlicePattern TuplePattern ArgList ParamList ParenthesizedTokens BracketedTokens",
    as("list"),
  ),
  ...each("SourceFile Block DeclarationList", as("block")),
  ...each("FieldInitializerList FieldPatternList", as("record")),
  ...each("StructExpression StructPattern CapturedPattern", (it) => it.parts.at(-1)),
  ...each(
    "FieldInitializer FieldPattern ShorthandFieldInitializer",
    ({ parts: [key, value] }) => key && field(key, value ?? key),
  ),
  ...each("LetDeclaration ConstItem StaticItem AssignmentExpression", (it) =>
    make(
      "bind",
      it,
      [it.parts[0], it.parts[1]],
      it.textOf(child(it, "UpdateOp")) || (it.type === "AssignmentExpression" ? "=" : ":="),
    ),
  ),
  ...each("Attribute InnerAttribute", (it) =>
    make("attribute", it, it.parts, it.textOf(it).replace(/\s/g, "")),
  ),
  ...each("WhileExpression LoopExpression", (it) =>
    make("loop", it, [undefined, undefined, make("other", it, it.parts)]),
  ),
  Identifier: (it) => (it.textOf(it) === "None" ? rules.null(it) : rules.name(it)),
  Boolean: rules.boolean,
  FieldExpression: rules.member,
  ScopedIdentifier: (it) => make("member", it, [it.parts.at(-2)], it.parts.at(-1)?.text),
  IndexExpression: as("index"),
  CallExpression(it) {
    const call = rules.call(it);
    return /^(panic|todo|unimplemented|unreachable|bail)$/.test(calleeOf(call))
      ? make("throw", it, [call])
      : call;
  },
  ReturnExpression: rules.return,
  // With a semicolon it is not the value of its block.
  ExpressionStatement: (it) =>
    child(it, ";") && !/^(return|throw|bind)$/.test(it.parts[0]?.kind ?? "")
      ? as("other")(it)
      : it.parts[0],
  IfExpression: as("if"),
  OrPattern: (it) => make("operation", it, it.parts, "|"),
  MatchExpression: (it) => make("switch", it, [it.parts[0], ...(it.parts[1]?.parts ?? [])]),
  MatchArm(it) {
    const pattern = it.parts.length > 1 && !child(it, "_") ? it.parts[0] : undefined;
    return make("case", it, [
      make("list", it, [pattern]),
      child(it, "Guard")?.node,
      it.parts.at(-1),
    ]);
  },
  _: rules.name,
  ForExpression: as("loop"),
  Parameter: (it) =>
    make("parameter", it, [it.parts[0]], child(it, ":") ? it.textOf(it.children.at(-1)) : ""),
  SelfParameter: (it) => make("parameter", it, [make("name", it, [], "self")]),
  ...each("FunctionItem ClosureExpression", readFunction),
  AttributeItem(it) {
    const last = it.parts.at(-1);
    if (last?.kind !== "function") return as("other")(it);
    return make("function", it, [...last.parts, ...it.parts.slice(0, -1)], last.text);
  },
  UseAsClause: (it) => make("bind", it, [it.parts[1], it.parts[0]], ":="),
};

function readFunction(it: Reading): Node {
  const parameters = child(it, "ParamList")?.node;
  const last = it.parts.at(-1);
  const body =
    last === parameters || isAbsent(last) ? undefined : make("return", last ?? it, [last]);
  return make("function", it, [parameters, body], child(it, "BoundIdentifier")?.node?.text);
}
