import { make, type Node } from "./node.js";

/** A node of a language's own syntax tree, with its children already read. */
export interface Syntax {
  readonly type: string;
  readonly from: number;
  readonly to: number;
  /** Every child, keywords and punctuation too. */
  readonly children: readonly Syntax[];
  /** What it was read as. Keywords, operators and types are read as nothing. */
  readonly node: Node | undefined;
}

/** What a rule is given: a node of the syntax tree, its text, and the nodes of its children. */
export interface Reading extends Omit<Syntax, "node"> {
  readonly parts: readonly Node[];
  readonly textOf: (span: { readonly from: number; readonly to: number } | undefined) => string;
}

/** Reads one type of syntax. */
export type Rule = (reading: Reading) => Node | undefined;

/** How to read a language. A type with no rule becomes an `other` that holds its parts. */
export type Grammar = Readonly<Record<string, Rule>>;

/** The same rule for several types, given with spaces between them. */
export function each(types: string, rule: Rule): Grammar {
  return Object.fromEntries(types.split(" ").map((type) => [type, rule]));
}

/** A node of this kind with the same parts. */
export function as(kind: Node["kind"]): Rule {
  return (it) => make(kind, it, it.parts);
}

/** Rules that the languages share. */
export const rules = {
  nothing: () => undefined,
  first: ({ parts }) => parts[0],
  name: (it) => make("name", it, [], it.textOf(it)),
  boolean: (it) => make("keyword", it, [], it.textOf(it).toLowerCase()),
  null: (it) => make("keyword", it, [], "null"),
  number: (it) => make("number", it, [], readNumber(it.textOf(it))),
  member: (it) => make("member", it, [it.parts[0]], it.parts.at(-1)?.text),
  call: (it) => make("call", it, [it.parts[0], ...(it.parts[1]?.parts ?? [])]),
  return: (it) => make("return", it, [oneOrList(it, it.parts)]),
  operation,
} satisfies Grammar;

const OPERATORS: ReadonlyMap<string, string> = new Map([
  ["===", "=="],
  ["!==", "!="],
  ["is", "=="],
  ["is not", "!="],
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
]);

function operation(it: Reading): Node | undefined {
  const words = it.children.filter(({ node, type }) => !node && /Op$|^[a-z!&*|]+$/.test(type));
  const spelt = words.map(it.textOf).join(" ");
  const operator = OPERATORS.get(spelt) ?? spelt;
  const [only, second] = it.parts;
  if (second || !only) return make("operation", it, it.parts, operator);
  if (operator === "-" && only.kind === "number") return make("number", it, [], `${-only.text}`);
  // Casts, references and `await` leave a value as it is.
  const matters = /^(!|-|~|\+\+|--|typeof|delete)$/.test(operator);
  return matters ? make("operation", it, [only], operator) : only;
}

/** One node, or several as a list, as in `return a, b`. */
export function oneOrList(it: Reading, nodes: readonly Node[]): Node | undefined {
  return nodes.length > 1 ? make("list", it, nodes) : nodes[0];
}

/** The nodes of the children, in the groups that some children separate. */
export function split(children: readonly Syntax[], separator: RegExp): Node[][] {
  const groups: Node[][] = [[]];
  for (const { type, node } of children) {
    if (separator.test(type)) groups.push([]);
    else if (node) groups.at(-1)?.push(node);
  }
  return groups;
}

/** The first child of a type. */
export function child(it: Pick<Syntax, "children">, type: string): Syntax | undefined {
  return it.children.find((each) => each.type === type);
}

/** A pair whose key is a bare word. */
export function field(key: Node, value: Node | undefined): Node {
  const word = key.kind === "name" ? make("string", key, [], key.text) : key;
  return make("pair", { from: key.from, to: value?.to ?? key.to }, [word, value]);
}

/** Gives each `case` the statements that follow it, in languages where it is only a label. */
export function cases(nodes: readonly Node[]): Node[] {
  const groups: { label: Node; body: Node[] }[] = [];
  for (const node of nodes) {
    if (node.kind === "case") groups.push({ label: node, body: [] });
    else groups.at(-1)?.body.push(node);
  }
  let patterns: Node[] = [];
  return groups.flatMap(({ label, body }) => {
    for (const pattern of label.parts) patterns.push(pattern);
    if (body.length === 0) return [];
    const span = { from: patterns[0]?.from ?? label.from, to: body.at(-1)?.to ?? label.to };
    const parts = [make("list", label, patterns), undefined, make("block", span, body)];
    patterns = [];
    return [make("case", span, parts)];
  });
}

/** An import, as a call of `require`. */
export function required(it: Pick<Syntax, "from" | "to">, module: string): Node {
  return make("call", it, [make("name", it, [], "require"), make("string", it, [], module)]);
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "\0", "\n": "" };

/** The text that a string's escapes stand for. */
function decodeEscapes(text: string): string {
  return text.replace(/\\(?:u\{(\w{1,6})\}|u(\w{4})|x(\w\w)|(.))/gs, (whole, a, b, c, plain) => {
    if (plain) return ESCAPES[plain] ?? plain;
    const code = Number.parseInt(a ?? b ?? c, 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** The value of a string, whatever its prefix and quotes. */
export function unquote(literal: string, isRaw = /^[a-z]?r/i.test(literal)): string {
  const [opening = "", hashes = "", quote = ""] =
    /^[a-z]{0,2}(#*)("""|'''|["'`])/i.exec(literal) ?? [];
  const body = literal.slice(opening.length, literal.length - quote.length - hashes.length);
  return isRaw ? body : decodeEscapes(body);
}

/** A string with holes, as the sum of its pieces. */
export function template(it: Reading, hole: string): Node {
  const holes = it.children.filter(({ type }) => type === hole);
  if (holes.length === 0) return make("string", it, [], unquote(it.textOf(it)));
  const pieces = holes.flatMap(({ from, node }, at) => {
    const span = { from: holes[at - 1]?.to ?? it.from, to: from };
    const text = at === 0 ? it.textOf(span).replace(/^\w*["'`]+/, "") : it.textOf(span);
    return [make("string", span, [], text), node];
  });
  const rest = { from: holes.at(-1)?.to ?? it.from, to: it.to - 1 };
  return make("operation", it, [...pieces, make("string", rest, [], it.textOf(rest))], "+");
}

function readNumber(literal: string): string {
  const digits = literal.replaceAll("_", "");
  const suffix = /^0x/i.test(digits) ? /(n|[iu](\d+|size))$/ : /(n|[iuf](\d+|size))$/;
  return `${Number(digits.replace(suffix, ""))}`;
}
