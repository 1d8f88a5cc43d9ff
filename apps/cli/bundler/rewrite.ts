// Rewrites one CommonJS module, as Rolldown's `preserveModules` writes it, for a lazy chunk.
// It goes by the syntax tree, since a module may hold a whole program as text, as the probes do.
import { posix } from "node:path";
import { type ESTree, parseSync } from "rolldown/utils";
import { isOurs, type Module } from "./groups.js";

/** How one module is reached from another. */
export interface Link {
  /** An expression that runs the module if need be, and gives its exports. */
  readonly load: string;
  /** Set if its exports are a list, in this order. */
  readonly order?: readonly string[] | undefined;
}

type Node = ESTree.Node;

/** The module as a function of `exports`. One whose exports are a list returns it. */
export function rewrite(module: Module, linkTo: (fileName: string) => Link | undefined): string {
  const { code, fileName } = module;
  const isListed = linkTo(fileName)?.order !== undefined;
  // With `import * as`, an index has a namespace. To copy its exports too would run every module.
  const [, namespace] = /^var (\w+) = .*\b__exportAll\(/m.exec(code) ?? [];
  const inherits = namespace !== undefined && isLazy(module) && !isListed;
  const imports = new Map<string, Link>();
  const listed: string[] = [];

  const linkOf = (node: Node): Link | undefined => {
    if (node.type === "Identifier") return imports.get(node.name);
    const path = requiredPath(node);
    return path === undefined ? undefined : linkTo(posix.join(posix.dirname(fileName), path));
  };

  const linked = (node: Node): string => {
    const members = namespaceIn(node);
    if (members !== undefined)
      return lazyNamespace(members.map(([name, value]) => [name, linked(value)]));
    const [object, member] = splitMember(node);
    const link = linkOf(object);
    if (link !== undefined) return reach(link, member);
    let [text, from] = ["", node.start];
    for (const child of member === undefined ? childrenOf(node) : [object]) {
      if (child.start < from) continue;
      text += code.slice(from, child.start) + linked(child);
      from = child.end;
    }
    return text + code.slice(from, node.end);
  };

  /** Moves an import to the places that use it, and an export to the list. */
  const topLevel = (statement: Node): string => {
    const [name, value] = (isLazy(module) && importIn(statement)) || [];
    if (name !== undefined && value !== undefined) {
      const link = linkOf(value);
      imports.set(name, link ?? { load: `$${name} ??= ${linked(value)}` });
      return link ? "" : `var $${name};`;
    }
    const [, exported] = ((isListed || inherits) && exportIn(statement)) || [];
    if (exported !== undefined) {
      listed.push(linked(exported));
      return "";
    }
    const forEffect = statement.type === "ExpressionStatement" && linkOf(statement.expression);
    return forEffect ? `${forEffect.load};` : linked(statement);
  };

  const body = statementsOf(module).map(topLevel).join("\n");
  const inherited = inherits ? `Object.setPrototypeOf(exports, ${namespace});` : "";
  return `function (exports) {${body}\n${isListed ? `return Array.of(${listed.join()});` : inherited}}`;
}

/** Whether a module's imports can wait: it is known to rely on no side effect of theirs. */
export function isLazy(module: Module): boolean {
  return isOurs(module) || module.fileName.includes("/unbash/");
}

/** A module's exports, unless one can change. V8 fills a list much faster than a new kind of object. */
export function exportOrder(module: Module): string[] | undefined {
  if (module.code.includes("Object.defineProperty(exports")) return undefined;
  return statementsOf(module).flatMap((statement) => exportIn(statement)?.[0] ?? []);
}

/** The expression for a module, or for one of its exports. */
function reach({ load, order }: Link, member: string | undefined): string {
  if (order === undefined) return member === undefined ? `(${load})` : `(${load}).${member}`;
  const index = order.indexOf(member ?? "");
  if (index === -1) throw new Error(`Cannot link ${member ?? "all"} of ${order.join(", ")}.`);
  return `(${load})[${index}]`;
}

/** A namespace as one function. A getter for each of a hundred exports would take far longer to make. */
function lazyNamespace(members: readonly (readonly [name: string, value: string])[]): string {
  const cases = members.map(([name, value]) => `case "${name}": return ${value};`);
  return `new Proxy({}, {
    get(_, $name) { switch ($name) { ${cases.join("\n")} } },
    ownKeys: () => ${JSON.stringify(members.map(([name]) => name))},
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  })`;
}

/** The members in `runtime.__exportAll({ a: () => … })`. */
function namespaceIn(node: Node): (readonly [name: string, value: Node])[] | undefined {
  const isMade = node.type === "CallExpression" && splitMember(node.callee)[1] === "__exportAll";
  const [all] = isMade ? node.arguments : [];
  if (all?.type !== "ObjectExpression") return undefined;
  return all.properties.map((each) => {
    const { key, value } = each.type === "Property" ? each : {};
    if (key?.type !== "Identifier" || value?.type !== "ArrowFunctionExpression")
      throw new Error("Cannot link a namespace that is not a list of getters.");
    return [key.name, value.body];
  });
}

function statementsOf({ fileName, code }: Module): readonly Node[] {
  const { program, errors } = parseSync(fileName, code, { sourceType: "script" });
  if (errors.length > 0) throw new Error(`Cannot parse ${fileName}: ${errors[0]?.message}`);
  return program.body;
}

/** `const require_a = require("./a.js")`, or the `var import_a = …` that adapts a CommonJS package. */
function importIn(node: Node): readonly [name: string, value: Node] | undefined {
  if (node.type !== "VariableDeclaration" || node.declarations.length !== 1) return undefined;
  const { id, init } = node.declarations[0] ?? {};
  if (id?.type !== "Identifier" || !init) return undefined;
  const isImport = node.kind === "var" ? id.name.startsWith("import_") : requiredPath(init);
  return isImport ? [id.name, init] : undefined;
}

/** `exports.a = …`. */
function exportIn(node: Node): readonly [name: string, value: Node] | undefined {
  const assignment = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (assignment?.type !== "AssignmentExpression") return undefined;
  const [object, member] = splitMember(assignment.left);
  return member !== undefined && isNamed(object, "exports")
    ? [member, assignment.right]
    : undefined;
}

/** The path in `require("./a.js")`. */
function requiredPath(node: Node): string | undefined {
  const [path] =
    node.type === "CallExpression" && isNamed(node.callee, "require") ? node.arguments : [];
  const text = path?.type === "Literal" ? `${path.value}` : "";
  return text.startsWith(".") ? text : undefined;
}

/** The two parts of `a.b`. Any other node is all object. */
function splitMember(node: Node): readonly [object: Node, member?: string] {
  const isPlain = node.type === "MemberExpression" && !node.computed;
  return isPlain && node.property.type === "Identifier"
    ? [node.object, node.property.name]
    : [node];
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}

function childrenOf(node: Node): Node[] {
  const values = Object.values(node).flat();
  const children = values.filter((value) => value?.type !== undefined);
  // In `{ a = 1 }` the key lies inside the value, which must come first.
  return children.sort((a, b) => a.start - b.start || b.end - a.end);
}
