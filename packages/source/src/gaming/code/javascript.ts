import {
  as,
  cases,
  child,
  each,
  field,
  type Grammar,
  type Reading,
  required,
  rules,
  split,
  template,
  unquote,
} from "./grammar.js";
import { lastName, make, type Node } from "./node.js";

/** How to read JavaScript and TypeScript. */
export const javascript: Grammar = {
  ...each(
    "TypeAnnotation TypeArgList TypeParamList TypeAliasDeclaration InterfaceDeclaration",
    rules.nothing,
  ),
  ...each(
    "ParenthesizedExpression ExpressionStatement InstantiationExpression Interpolation PrefixCast",
    rules.first,
  ),
  ...each(
    "VariableDefinition PropertyName PropertyDefinition PrivatePropertyName PrivatePropertyDefinition this",
    rules.name,
  ),
  ...each("BinaryExpression UnaryExpression AwaitExpression", rules.operation),
  ...each("ArrayExpression ArrayPattern ArgList", as("list")),
  ...each("ObjectExpression ObjectPattern", as("record")),
  ...each("Script Block ClassBody", as("block")),
  ...each("CallExpression NewExpression", rules.call),
  ...each("ConditionalExpression IfStatement", as("if")),
  ...each("CaseLabel DefaultLabel", as("case")),
  ...each("FunctionDeclaration FunctionExpression ArrowFunction MethodDeclaration", readFunction),
  ...each("VariableDeclaration PropertyDeclaration", readDeclaration),
  ...each("Property PatternProperty", readProperty),
  ...each("WhileStatement DoStatement", (it) =>
    make("loop", it, [undefined, undefined, make("other", it, it.parts)]),
  ),
  VariableName: (it) => (it.textOf(it) === "undefined" ? rules.null(it) : rules.name(it)),
  Number: rules.number,
  BooleanLiteral: rules.boolean,
  null: rules.null,
  String: (it) => make("string", it, [], unquote(it.textOf(it))),
  // Code uses a pattern as it would a part of a string.
  RegExp: (it) => make("string", it, [], it.textOf(it).replace(/^\/\^?|\$?\/\w*$|\\/g, "")),
  TemplateString: (it) => template(it, "Interpolation"),
  MemberExpression: (it) => (child(it, "[") ? as("index")(it) : rules.member(it)),
  PostfixExpression: (it) => (child(it, "LogicOp") ? it.parts[0] : rules.operation(it)),
  DynamicImport: (it) => make("call", it, [make("name", it, [], "require"), ...it.parts]),
  ReturnStatement: rules.return,
  ThrowStatement: as("throw"),
  AssignmentExpression: (it) =>
    bind(it.parts[0], it.parts[1], it.textOf(child(it, "UpdateOp")) || "="),
  SwitchStatement: (it) => make("switch", it, [it.parts[0], ...cases(it.parts[1]?.parts ?? [])]),
  ForStatement(it) {
    const [head, body] = it.parts;
    if (child(it, "ForSpec"))
      return make("loop", it, [undefined, undefined, make("other", it, it.parts)]);
    return make("loop", it, [head?.parts[0], head?.parts[1], body]);
  },
  ParamList(it) {
    let at = 0;
    const types = it.children.map((each) => (each.type === "," ? at++ : at));
    const annotations = new Map(
      it.children.flatMap((each, index) =>
        each.type === "TypeAnnotation" ? [[types[index], it.textOf(each).slice(1)] as const] : [],
      ),
    );
    const parameters = split(it.children, /^,$/).flatMap(([target, ...rest], index) =>
      target ? [make("parameter", target, [target, ...rest], annotations.get(index))] : [],
    );
    return make("list", it, parameters);
  },
  ImportDeclaration(it) {
    const module = child(it, "String")?.node?.text ?? "";
    const whole = child(it, "VariableDefinition")?.node;
    const named = split(child(it, "ImportGroup")?.children ?? [], /^,$/).flatMap(([name, alias]) =>
      name ? [bind(alias ?? name, make("member", name, [required(it, module)], name.text))] : [],
    );
    return make("other", it, [
      whole ? bind(whole, required(it, module)) : required(it, module),
      ...named,
    ]);
  },
};

function bind(
  target: Node | undefined,
  value: Node | undefined,
  operator = ":=",
): Node | undefined {
  if (!target) return value;
  const named =
    value?.kind === "function" ? make("function", value, value.parts, lastName(target)) : value;
  return make("bind", { from: target.from, to: value?.to ?? target.to }, [target, named], operator);
}

function readDeclaration(it: Reading): Node | undefined {
  const binds = split(it.children, /^,$/).map(([target, value]) => bind(target, value));
  return binds.length === 1 ? binds[0] : make("other", it, binds);
}

function readFunction(it: Reading): Node {
  const parameters = child(it, "ParamList")?.node;
  const name = it.parts[0] === parameters ? undefined : it.parts[0];
  const last = it.parts.at(-1) === parameters ? undefined : it.parts.at(-1);
  const body = !last || last.kind === "block" ? last : make("return", last, [last]);
  return make("function", it, [parameters, body], name?.text);
}

function readProperty(it: Reading): Node | undefined {
  const [key, value] = it.parts;
  if (!key || child(it, "Spread")) return key;
  if (child(it, "ParamList")) return field(key, readFunction(it));
  if (value?.kind === "function") return field(key, make("function", value, value.parts, key.text));
  if (child(it, "[")) return make("pair", it, [key, value]);
  return field(key, child(it, ":") ? value : key);
}
