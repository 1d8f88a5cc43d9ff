import { countWhile } from "../lists.js";
import { calleeOf, isSelf, type Node, receiverOf } from "./node.js";
import { type Binding, isImport, type Scope } from "./scope.js";

/** A literal, or a name from elsewhere such as the member of an enum. */
export interface Atom {
  readonly kind: "string" | "number" | "keyword" | "symbol";
  readonly text: string;
}

/** The literals that an expression is made of, with its names followed. */
export interface Value {
  readonly atoms: readonly Atom[];
  /** The keys of its records. */
  readonly keys: readonly string[];
  /** The lengths of its lists and records. */
  readonly sizes: readonly number[];
  /** Whether it is the same on every call. */
  readonly isConstant: boolean;
  /** Whether some of it comes from a caller or a loop. */
  readonly isFed: boolean;
  /** Whether it is decoded from its atoms, which then do not show what it is. */
  readonly isEncoded: boolean;
}

const EMPTY: Value = {
  atoms: [],
  keys: [],
  sizes: [],
  isConstant: true,
  isFed: false,
  isEncoded: false,
};
const UNKNOWN: Value = { ...EMPTY, isConstant: false };
const MAX_ATOMS = 200;
const MAX_DEPTH = 300;
const DECODES = /^(atob|fromCharCode|fromCodePoint|chr|b64decode|fromhex|DecodeString|decode)$/;
// What makes or converts a value. Any other call may give something new each time.
const BUILDS =
  /^([A-Z]\w*|new|from\w*|of|freeze|resolve|parse\w*|loads|stringify|dumps|to_?[a-zA-Z]\w*|into\w*|as_\w+|iter|collect|clone|cloned|copied|copy|unwrap|split|join|slice|list|tuple|dict|set|frozenset|str|string|int\d*|uint\d*|float\d*|rune|byte|bytes|date|datetime|timedelta|approx|getTime|format)$/;
const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "**": (a, b) => a ** b,
};

/** Works out the values of expressions, each once. */
export class Values {
  readonly #known = new Map<Node, Value>();
  #depth = 0;

  constructor(readonly scope: Scope) {}

  of(node: Node | undefined): Value {
    if (!node || this.#depth > MAX_DEPTH) return UNKNOWN;
    const known = this.#known.get(node);
    if (known) return known;
    // A name may be defined by itself.
    this.#known.set(node, UNKNOWN);
    this.#depth++;
    const value = this.#read(node);
    this.#depth--;
    this.#known.set(node, value);
    return value;
  }

  /** What a node stands for, past names, constant fields and conversions such as `new Set(…)`. */
  resolve(node: Node): Node {
    let found = node;
    for (let steps = 0; steps < 12; steps++) {
      const next = this.#step(found);
      if (!next) break;
      found = next;
    }
    return found;
  }

  #step(node: Node): Node | undefined {
    const [only, second] = this.scope.bindingsOf(node);
    if (only) return only.how === "is" && !second && !isImport(only) ? only.value : undefined;
    if (node.kind !== "call" || !BUILDS.test(calleeOf(node))) return undefined;
    return node.parts.length === 1
      ? receiverOf(node)
      : node.parts.length === 2
        ? node.parts[1]
        : undefined;
  }

  #read(node: Node): Value {
    const { kind, text, parts } = node;
    const all = (nodes: readonly Node[]): Value => merge(nodes.map((part) => this.of(part)));
    switch (kind) {
      case "string":
      case "number":
      case "keyword":
        return { ...EMPTY, atoms: [{ kind, text }] };
      case "list":
      case "record":
        return merge([all(parts), { ...EMPTY, sizes: [parts.length] }]);
      case "pair": {
        const key = this.of(parts[0]);
        return merge([
          this.of(parts[1]),
          { ...key, atoms: [], keys: key.atoms.map((atom) => atom.text) },
        ]);
      }
      case "name":
      case "member":
      case "index":
        return this.#readName(node);
      case "call":
        return this.#readCall(node);
      case "operation":
        return fold(
          text,
          parts.map((part) => this.of(part)),
        );
      case "function":
      case "block":
        return UNKNOWN;
      default:
        return { ...all(parts), isConstant: false };
    }
  }

  #readName(node: Node): Value {
    const bindings = this.scope.bindingsOf(node);
    if (!bindings.every(isImport)) return this.#readBound(node, bindings);
    const [owner, key] = node.parts;
    const symbol: Value = { ...EMPTY, atoms: [{ kind: "symbol", text: node.text }] };
    if (!owner) return isSelf(node) ? UNKNOWN : symbol;
    const whole = this.of(owner);
    if (node.kind === "member" && isSymbol(whole)) return symbol;
    const wanted = key ? this.of(key) : symbol;
    const name = wanted.isConstant ? wanted.atoms[0]?.text : undefined;
    const { kind, parts } = this.resolve(owner);
    const item =
      kind === "list"
        ? parts[Number(name)]
        : parts
            .slice(0, MAX_ATOMS)
            .find((pair) => pair.kind === "pair" && pair.parts[0]?.text === name)?.parts[1];
    return item
      ? this.of(item)
      : { ...whole, isConstant: false, isFed: whole.isFed || wanted.isFed };
  }

  #readBound(node: Node, bindings: readonly Binding[]): Value {
    const { how, value } = latest(bindings, node);
    if (how === "given" || how === "within") return { ...UNKNOWN, isFed: node.text !== "t" };
    const found = this.of(value);
    // The first member of an enum in Go goes by its name, as the others do.
    if (found.atoms.some(({ kind, text }) => kind === "symbol" && text === "iota"))
      return { ...EMPTY, atoms: [{ kind: "symbol", text: node.text }] };
    // An empty collection with a name is there to be filled.
    return bindings.length === 1 && how === "is" && found.atoms.length > 0
      ? found
      : { ...found, isConstant: false };
  }

  #readCall(node: Node): Value {
    const name = calleeOf(node);
    const receiver = receiverOf(node);
    const owner = receiver ? this.of(receiver) : EMPTY;
    const given = node.parts.slice(1).map((part) => this.of(part));
    const value = merge(isSymbol(owner) ? given : [owner, ...given]);
    if (DECODES.test(name) || value.atoms.some(({ text }) => text === "base64"))
      return { ...value, isEncoded: true };
    const isBuilt =
      BUILDS.test(name) &&
      !this.scope.functionOf(node) &&
      (value.atoms.length + value.sizes.length > 0 || name === "new");
    return isBuilt ? value : { ...value, isConstant: false };
  }
}

/** The last binding before a use, or else the first. Bindings are in the order of the text. */
function latest(bindings: readonly Binding[], use: Node): Binding {
  const earlier = countWhile(bindings, ({ value }) => value.to <= use.from);
  return bindings[Math.max(0, earlier - 1)] ?? { how: "changed", value: use, at: use };
}

/** Whether a value is only a name from elsewhere, such as a module. */
export function isSymbol({ atoms, sizes, isConstant }: Value): boolean {
  return isConstant && sizes.length === 0 && atoms.length === 1 && atoms[0]?.kind === "symbol";
}

/** Several values as one. */
export function merge(values: readonly Value[]): Value {
  const gather = <T>(pick: (value: Value) => readonly T[]): T[] => {
    const items: T[] = [];
    for (const value of values) if (items.length < MAX_ATOMS) items.push(...pick(value));
    return items.slice(0, MAX_ATOMS);
  };
  return {
    atoms: gather(({ atoms }) => atoms),
    keys: gather(({ keys }) => keys),
    sizes: gather(({ sizes }) => sizes),
    isConstant: values.every(({ isConstant }) => isConstant),
    isFed: values.some(({ isFed }) => isFed),
    isEncoded: values.some(({ isEncoded }) => isEncoded),
  };
}

function fold(operator: string, operands: readonly Value[]): Value {
  const whole = merge(operands);
  const { atoms, isConstant } = whole;
  const apply = ARITHMETIC[operator];
  if (!isConstant || !apply) return { ...whole, isConstant: isConstant && operator === "|" };
  if (atoms.length !== operands.length || whole.sizes.length > 0) return whole;
  if (atoms.length > 1 && atoms.every(({ kind }) => kind === "number")) {
    const result = atoms.map(({ text }) => Number(text)).reduce(apply);
    return { ...whole, atoms: [{ kind: "number", text: `${result}` }] };
  }
  const isText = operator === "+" && atoms.every(({ kind }) => kind !== "symbol");
  const text = atoms
    .map((atom) => atom.text)
    .join("")
    .slice(0, 10_000);
  return isText ? { ...whole, atoms: [{ kind: "string", text }] } : whole;
}
