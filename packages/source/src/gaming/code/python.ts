import {
  as,
  child,
  each,
  field,
  type Grammar,
  oneOrList,
  type Reading,
  required,
  rules,
  split,
  template,
  unquote,
} from "./grammar.js";
import { make, type Node } from "./node.js";

/** How to read Python. */
export const python: Grammar = {
  ...each("ParenthesizedExpression FormatReplacement CapturePattern Guard AsPattern", rules.first),
  ...each("VariableName PropertyName", rules.name),
  ...each("BinaryExpression AwaitExpression", rules.operation),
  UnaryExpression: (it) =>
    child(it, "not") && it.parts[0] ? negate(it.parts[0], it.to) : rules.operation(it),
  ...each("ArrayExpression TupleExpression SetExpression SequencePattern", as("list")),
  ...each("Script Body", as("block")),
  ...each("DictionaryExpression MappingPattern", (it) => make("record", it, items(it, pair))),
  ...each("AssignStatement UpdateStatement NamedExpression", readAssignment),
  ...each("ArrayComprehensionExpression ComprehensionExpression", comprehension),
  TypeDef: rules.nothing,
  Number: rules.number,
  Boolean: rules.boolean,
  None: rules.null,
  String: (it) => make("string", it, [], unquote(it.textOf(it))),
  ContinuedString: (it) => make("operation", it, it.parts, "+"),
  FormatString: (it) => template(it, "FormatReplacement"),
  LiteralPattern: rules.operation,
  AttributePattern: rules.member,
  OrPattern: (it) => make("operation", it, it.parts, "|"),
  // A string that stands alone is documentation.
  ExpressionStatement: (it) =>
    it.parts[0]?.kind === "string" ? undefined : oneOrList(it, it.parts),
  Subscript: (it) => oneOrList(it, it.parts),
  MemberExpression: (it) => (child(it, "Subscript") ? as("index")(it) : rules.member(it)),
  ArgList: (it) => make("list", it, child(it, "for") ? [comprehension(it)] : items(it, field)),
  CallExpression: rules.call,
  ReturnStatement: rules.return,
  RaiseStatement: as("throw"),
  ConditionalExpression: (it) => make("if", it, [it.parts[1], it.parts[0], it.parts[2]]),
  IfStatement(it) {
    let rest = it.parts.length % 2 === 1 ? it.parts.at(-1) : undefined;
    for (let at = it.parts.length - (rest ? 3 : 2); at >= 0; at -= 2) {
      const [condition, body] = it.parts.slice(at, at + 2);
      rest = make("if", { from: condition?.from ?? it.from, to: it.to }, [condition, body, rest]);
    }
    return rest;
  },
  MatchStatement: (it) =>
    make("switch", it, [oneOrList(it, it.parts.slice(0, -1)), ...(it.parts.at(-1)?.parts ?? [])]),
  MatchClause(it) {
    const guard = child(it, "Guard")?.node;
    const pattern = oneOrList(it, it.parts.slice(0, guard ? -2 : -1));
    return make("case", it, [make("list", it, [pattern]), guard, it.parts.at(-1)]);
  },
  ForStatement(it) {
    const [targets = [], [collection, ...bodies] = []] = split(it.children, /^in$/);
    return make("loop", it, [oneOrList(it, targets), collection, make("other", it, bodies)]);
  },
  WhileStatement: (it) => make("loop", it, [undefined, undefined, make("other", it, it.parts)]),
  ParamList(it) {
    const parameters = it.children.flatMap(({ type, node }, at) => {
      if (type !== "VariableName" || !node || it.children[at - 1]?.type === "AssignOp") return [];
      const next = it.children[at + 1];
      return [
        make("parameter", node, [node], next?.type === "TypeDef" ? it.textOf(next).slice(1) : ""),
      ];
    });
    return make("list", it, parameters);
  },
  FunctionDefinition: (it) =>
    make("function", it, [it.parts[1], it.parts.at(-1)], it.parts[0]?.text),
  LambdaExpression: (it) =>
    make("function", it, [child(it, "ParamList")?.node, make("return", it, [it.parts.at(-1)])]),
  Decorator(it) {
    const given = child(it, "ArgList")?.node?.parts ?? [];
    return make("call", it, [it.parts.findLast(({ kind }) => kind === "name"), ...given]);
  },
  DecoratedStatement(it) {
    const last = it.parts.at(-1);
    if (last?.kind !== "function") return as("other")(it);
    return make("function", it, [...last.parts, ...it.parts.slice(0, -1)], last.text);
  },
  ImportStatement(it) {
    const spelt = it
      .textOf(it)
      .replace(/#.*/g, "")
      .replace(/[\s()\\]+/g, " ");
    const [, from = "", names = ""] = /^(?:from ?(\S+) )?import (.*)/.exec(spelt) ?? [];
    const binds = names.split(",").map((name) => {
      const [real = "", alias = real] = name.trim().split(" as ");
      const value = from ? make("member", it, [required(it, from)], real) : required(it, real);
      return make("bind", it, [make("name", it, [], alias), value], ":=");
    });
    return make("other", it, binds);
  },
};

/** The grammar reads `not a or b` as `not (a or b)`. Brackets would end after their operand does. */
function negate(operand: Node, end: number): Node {
  const [left, right] = operand.parts;
  const isTooWide =
    operand.kind === "operation" && /^(&&|\|\|)$/.test(operand.text) && operand.to === end;
  if (!isTooWide || !left) return make("operation", operand, [operand], "!");
  return make(
    "operation",
    operand,
    [
      left.from === operand.from && operand.to - operand.from < 1000
        ? negate(left, left.to)
        : negate(left, -1),
      right,
    ],
    operand.text,
  );
}

function pair(key: Node, value: Node): Node {
  return make("pair", { from: key.from, to: value.to }, [key, value]);
}

function items(it: Reading, join: (key: Node, value: Node) => Node): Node[] {
  return split(it.children, /^,$/).flatMap(([first, second]) =>
    first ? [second ? join(first, second) : first] : [],
  );
}

function readAssignment(it: Reading): Node {
  const sides = split(it.children, /^(Assign|Update)Op$/).map((nodes) => oneOrList(it, nodes));
  const [target, value] = [sides[0], sides.length > 1 ? sides.at(-1) : undefined];
  const named =
    value?.kind === "function" ? make("function", value, value.parts, target?.text) : value;
  return make("bind", it, [target, named], it.textOf(child(it, "UpdateOp")) || ":=");
}

/** `a for b in c if d`, as a loop whose body is its value. */
function comprehension(it: Reading): Node {
  const [[value] = [], targets = [], [collection] = [], ...rest] = split(
    it.children,
    /^(for|in|if)$/,
  );
  const conditions = rest.flat();
  const body = conditions.length
    ? make("if", it, [make("operation", it, conditions, "&&"), value])
    : value;
  return make("loop", it, [oneOrList(it, targets), collection, body]);
}
