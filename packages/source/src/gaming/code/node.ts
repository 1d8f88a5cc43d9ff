/**
 * What a piece of code is, in words that fit every language. Each comment lists the node's parts.
 * A part that the code lacks is an `other` with no parts of its own.
 */
export type Kind =
  | "string" // `text` is its value
  | "number" // `text` is its value, as JavaScript prints it
  | "keyword" // `text` is true, false or null
  | "name"
  | "member" // owner; `text` is the member
  | "index" // owner, key
  | "call" // callee, ...arguments
  | "list" // ...items, also of a tuple or a set
  | "record" // ...pairs, of an object, a map or a struct
  | "pair" // key, value
  | "operation" // ...operands; `text` is the operator, as JavaScript spells it
  | "function" // list of parameters, body, ...decorators; `text` is its name
  | "parameter" // target; `text` is its type
  | "bind" // target, value; `text` is the operator, which is `:=` where it declares a name
  | "if" // condition, then, else
  | "switch" // subject, ...cases
  | "case" // list of patterns, guard, body
  | "loop" // target, collection, body
  | "return" // value
  | "throw" // value
  | "block" // ...statements
  | "attribute" // ...what a Rust attribute says
  | "other";

/** A piece of code, with its place in the file's text. */
export interface Node {
  readonly kind: Kind;
  readonly text: string;
  readonly parts: readonly Node[];
  readonly from: number;
  readonly to: number;
  parent?: Node | undefined;
}

type Span = Pick<Node, "from" | "to">;

/** Makes a node, and makes it the parent of its parts. */
export function make(
  kind: Kind,
  { from, to }: Span,
  given: readonly (Node | undefined)[] = [],
  text = "",
): Node {
  const parts = given.map((part) => part ?? make("other", { from, to: from }));
  const node: Node = { kind, text, parts, from, to, parent: undefined };
  for (const part of parts) part.parent = node;
  return node;
}

/** Whether a part stands for something that the code lacks. */
export function isAbsent(node: Node | undefined): boolean {
  return node === undefined || (node.kind === "other" && node.parts.length === 0);
}

/** A node and all that it holds, in the order of the text. */
export function walk(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const found: Node[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    if (node === root || enters(node))
      for (const part of node.parts.toReversed()) waiting.push(part);
  }
  return found;
}

/** What a function holds, without the insides of the functions in it. */
export function walkOwn(root: Node): Node[] {
  return walk(root, ({ kind }) => kind !== "function");
}

/** The function that a node stands in. */
export function ownerOf(node: Node): Node | undefined {
  let owner = node.parent;
  while (owner && owner.kind !== "function") owner = owner.parent;
  return owner;
}

/** The last word of a name or of a path such as `a.b.c`. */
export function lastName(node: Node | undefined): string {
  return node?.kind === "name" || node?.kind === "member" ? node.text : "";
}

/** The name of what a call calls. */
export function calleeOf(node: Node): string {
  return node.kind === "call" ? lastName(node.parts[0]) : "";
}

/** What a method is called on. */
export function receiverOf(node: Node): Node | undefined {
  const [callee] = node.parts;
  return node.kind === "call" && callee?.kind === "member" ? callee.parts[0] : undefined;
}

const SELF = /^(this|self|cls|Self)$/;

/** Whether a node names the object whose method it stands in. */
export function isSelf(node: Node | undefined): boolean {
  return node?.kind === "name" && SELF.test(node.text);
}

/** A function's parameters, without its own object. */
export function parametersOf(fn: Node): Node[] {
  return (fn.parts[0]?.parts ?? []).filter(({ parts }) => !isSelf(parts[0]));
}
