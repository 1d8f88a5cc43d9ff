import {
  as,
  cases,
  child,
  each,
  field,
  type Grammar,
  oneOrList,
  type Reading,
  required,
  rules,
  split,
  unquote,
} from "./grammar.js";
import { calleeOf, make, type Node } from "./node.js";

const BRACKETED = new WeakSet<Node>();
// From the loosest to the tightest.
const PRECEDENCE = [/^\|\|$/, /^&&$/, /^([=!<>]=|[<>])$/, /^[-+|^]$/, /./];

/** How to read Go. */
export const go: Grammar = {
  ...each(
    "TypeDecl PackageClause TypeParams TypeArgs ArrayType SliceType MapType StructType FunctionType InterfaceType QualifiedType",
    rules.nothing,
  ),
  ...each("TypeAssertion Key Conversion", rules.first),
  ...each("VariableName DefName FieldName", rules.name),
  ...each("UnaryExp IncDecStatement", rules.operation),
  ...each("SourceFile Block", as("block")),
  ...each("VarSpec ConstSpec Assignment RangeClause", readAssignment),
  ...each("FunctionDecl MethodDecl FunctionLiteral", readFunction),
  ...each("String Rune", (it) =>
    make("string", it, [], unquote(it.textOf(it), it.textOf(it).startsWith("`"))),
  ),
  Number: rules.number,
  Bool: rules.boolean,
  Nil: rules.null,
  ParenthesizedExpr({ parts: [inner] }) {
    if (inner) BRACKETED.add(inner);
    return inner;
  },
  BinaryExp: (it) => regroup(rules.operation(it)),
  SelectorExpr: (it) => regroup(rules.member(it)),
  IndexExpr: (it) => regroup(as("index")(it)),
  Arguments: as("list"),
  CallExpr: (it) => (it.parts.length > 1 ? regroup(rules.call(it)) : as("other")(it)),
  ExprStatement: (it) =>
    it.parts[0] && calleeOf(it.parts[0]) === "panic" ? as("throw")(it) : it.parts[0],
  ReturnStatement: rules.return,
  VarDecl: (it) => (child(it, ":=") ? readAssignment(it) : as("other")(it)),
  ImportSpec: (it) => required(it, it.parts.at(-1)?.text ?? ""),
  Element(it) {
    const [key, value] = it.parts;
    return key && value ? as("pair")(it) : key;
  },
  LiteralValue(it) {
    if (it.parts[0]?.kind !== "pair") return as("list")(it);
    // A bare word is a struct's field, unless the type turns out to be a map.
    return make(
      "record",
      it,
      it.parts.map(({ parts: [key, value] }) => key && field(key, value)),
    );
  },
  TypedLiteral(it) {
    const value = it.parts.at(-1);
    if (value?.kind !== "record" || !/^(map)?\[/.test(it.textOf(it.children[0]))) return value;
    const pairs = value.parts.map((pair) => {
      const [key, item] = pair.parts;
      const isWord = key?.kind === "string" && it.textOf(key) === key.text;
      return isWord ? make("pair", pair, [make("name", key, [], key.text), item]) : pair;
    });
    return make("record", value, pairs);
  },
  IfStatement(it) {
    const [opening, rest] = splitOpening(it);
    return withOpening(it, opening, make("if", it, rest));
  },
  Case: as("case"),
  SwitchStatement(it) {
    const [opening, rest] = splitOpening(it);
    const subject = rest.length > 1 ? rest[0] : make("keyword", it, [], "true");
    return withOpening(
      it,
      opening,
      make("switch", it, [subject, ...cases(rest.at(-1)?.parts ?? [])]),
    );
  },
  ForStatement(it) {
    const range = child(it, "RangeClause")?.node;
    return range
      ? make("loop", it, [range.parts[0], range.parts[1], it.parts.at(-1)])
      : make("loop", it, [undefined, undefined, make("other", it, it.parts)]);
  },
  Parameters(it) {
    const parameters = it.children
      .filter(({ type }) => type === "Parameter")
      .flatMap(({ children }) => {
        const type = it.textOf(children.at(-1));
        const names = children.filter((each) => each.type === "DefName");
        return names.length === 0
          ? [make("parameter", it, [undefined], type)]
          : names.map((name) => make("parameter", name, [name.node], type));
      });
    return make("list", it, parameters);
  },
};

/** The grammar reads `a && b.c == 1` as `(a && b).c == 1`. This gives each operand back to its operator. */
function regroup(node: Node | undefined, depth = 0): Node | undefined {
  const [left, ...rest] = node?.parts ?? [];
  if (!node || left?.kind !== "operation" || BRACKETED.has(left) || depth > PRECEDENCE.length)
    return node;
  const rank = ({ kind, text, parts }: Node): number =>
    kind !== "operation"
      ? PRECEDENCE.length + 1
      : parts.length === 1
        ? PRECEDENCE.length
        : PRECEDENCE.findIndex((pattern) => pattern.test(text));
  const last = left.parts.at(-1);
  if (!last || rank(left) >= rank(node)) return node;
  const inner = make(node.kind, { from: last.from, to: node.to }, [last, ...rest], node.text);
  return make(
    "operation",
    node,
    [...left.parts.slice(0, -1), regroup(inner, depth + 1)],
    left.text,
  );
}

function readAssignment(it: Reading): Node {
  const [targets = [], values = []] = split(it.children, /^(:?=|UpdateOp)$/);
  const operator = it.textOf(child(it, "UpdateOp")) || (it.type === "Assignment" ? "=" : ":=");
  return make("bind", it, [oneOrList(it, targets), oneOrList(it, values)], operator);
}

function readFunction(it: Reading): Node {
  const lists = it.children.filter(({ type }) => type === "Parameters").map(({ node }) => node);
  const [receiver, parameters] = it.type === "MethodDecl" ? lists : [undefined, lists[0]];
  const name = (child(it, "DefName") ?? child(it, "FieldName"))?.node?.text;
  const block = child(it, "Block")?.node;
  // A bare `return` gives the result that the signature names.
  const [result] = lists.at(it.type === "MethodDecl" ? 2 : 1)?.parts[0]?.parts ?? [];
  const body =
    block && result?.kind === "name"
      ? make("block", block, [
          make("bind", result, [result, undefined], ":="),
          ...block.parts,
          make("return", { from: block.to, to: block.to }, [make("name", block, [], result.text)]),
        ])
      : block;
  return make("function", it, [parameters, body, ...(receiver?.parts ?? [])], name);
}

/** An `if` or a `switch` may open with a statement. */
function splitOpening(it: Reading): [Node | undefined, readonly Node[]] {
  return child(it, ";") ? [it.parts[0], it.parts.slice(1)] : [undefined, it.parts];
}

function withOpening(it: Reading, opening: Node | undefined, statement: Node): Node {
  return opening ? make("other", it, [opening, statement]) : statement;
}
