import { calleeOf, lastName, type Node, ownerOf, receiverOf, walk, walkOwn } from "../code/node.js";
import { type Code, readCode } from "../code/read-code.js";
import { moduleOf, Scope } from "../code/scope.js";
import { type Atom, merge, type Value, Values } from "../code/values.js";
import { addTo } from "../lists.js";
import type { TestText } from "./doctests.js";

/**
 * One case of a test: what it passes in, and the literals that it holds beside that. No style of
 * assertion is read. If source gives one of those literals for that input, the test expects it.
 */
export interface Example {
  readonly path: string;
  readonly input: Value;
  readonly beside: ReadonlySet<string>;
  /** The result is compared with a snapshot, or with what a comment says is printed. */
  readonly isRecorded: boolean;
  /** It is a row of a table, so its input holds the result too. */
  readonly isRow?: boolean;
}

const FOLLOWING_STATEMENTS = 8;
const RECORDS = /snapshot|golden|^Print(ln|f)?$/i;

/** The cases in one test file. */
export class Examples {
  readonly #values: Values;
  readonly #calls = new Map<string, Node[]>();
  readonly #beside = new Map<Node, Pick<Example, "beside" | "isRecorded">>();
  readonly #rows = new Map<Node, Example[]>();
  readonly #units: readonly {
    node: Node;
    defines: ReadonlySet<string>;
    uses: ReadonlySet<string>;
  }[];
  readonly #places = new Map<Node, number>();
  readonly #returns = new Map<string, readonly Node[]>();

  /** @param path What to call the file. */
  constructor(
    private readonly code: Code,
    private readonly path: string,
  ) {
    this.#values = new Values(new Scope([code]));
    for (const node of walk(code.root)) {
      if (node.kind === "block")
        for (const [at, part] of node.parts.entries()) this.#places.set(part, at);
      const builder = node.kind === "return" ? ownerOf(node)?.text : undefined;
      if (builder) this.#returns.set(builder, node.parts);
      // A function may be handed to a helper, as in `assertRaises(ValueError, parse, "x")`.
      const callees = node.kind === "call" ? node.parts.filter((part) => lastName(part)) : [];
      for (const name of new Set(callees.flatMap((callee) => this.#namesOf(callee)))) {
        addTo(this.#calls, name, node);
      }
    }
    this.#units = code.root.parts.map((node) => ({
      node,
      defines: new Set(
        walkOwn(node).flatMap((each) =>
          each.kind === "function"
            ? each.text
            : each.kind === "bind" && node.kind !== "function"
              ? lastName(each.parts[0])
              : [],
        ),
      ),
      uses: new Set(walk(node).map(lastName).filter(Boolean)),
    }));
  }

  /** The cases of a function, and whether some come from a table, which may be in another file. */
  of(name: string): { examples: Example[]; isFed: boolean } {
    const calls = this.#calls.get(name) ?? [];
    const direct = calls.map((call) => this.#ofCall(call));
    const fed = new Set(
      calls.filter((_, at) => direct[at]?.input.isFed).map((call) => this.#unitOf(call)),
    );
    const feeding = this.#units.filter(({ node }) => fed.has(node));
    const used = new Set(feeding.flatMap(({ uses }) => [...uses]));
    const defined = new Set(feeding.flatMap(({ defines }) => [...defines]));
    const related = this.#units.filter(
      ({ node, defines, uses }) =>
        fed.has(node) ||
        [...defines].some((each) => used.has(each)) ||
        [...uses].some((each) => defined.has(each)),
    );
    return {
      examples: [...direct, ...related.flatMap(({ node }) => this.#rowsIn(node))],
      isFed: fed.size > 0,
    };
  }

  /** The cases of every function. */
  all(): Example[] {
    const calls = new Set([...this.#calls.values()].flat());
    return [...[...calls].map((call) => this.#ofCall(call)), ...this.rows()];
  }

  /** The rows of every table. */
  rows(): Example[] {
    return this.#units.flatMap(({ node }) => this.#rowsIn(node));
  }

  /** A name as it is written, and as the module that it comes from has it. */
  #namesOf(callee: Node): string[] {
    const value = this.#values.scope.bindingsOf(callee)[0]?.value;
    const module = value?.kind === "call" ? moduleOf(value) : undefined;
    return [lastName(callee), module ? stemOf(module) : lastName(value)].filter(Boolean);
  }

  #unitOf(node: Node): Node {
    let unit = node;
    while (unit.parent?.parent) unit = unit.parent;
    return unit;
  }

  #ofCall(call: Node): Example {
    let statement = call;
    while (statement.parent && statement.parent.kind !== "block") statement = statement.parent;
    const receiver = receiverOf(call);
    const earlier = receiver ? this.#earlierCalls(receiver, statement) : [];
    const given = [...call.parts.slice(1), ...(receiver ? [receiver] : []), ...earlier];
    const values = [...given, ...given.flatMap((part) => this.#madeBy(part))].map((part) =>
      this.#values.of(part),
    );
    const input = merge([
      ...values,
      { ...merge([]), sizes: earlier.length > 0 ? [earlier.length] : [] },
    ]);
    return { path: this.path, input, ...this.#besideOf(statement) };
  }

  /** What a builder of the file returns, when it is called or is a fixture that pytest passes in. */
  #madeBy(argument: Node): readonly Node[] {
    const real = this.#values.resolve(argument);
    return this.#returns.get(calleeOf(real) || (real.kind === "name" ? real.text : "")) ?? [];
  }

  /** What a test has done to an object so far is input too. */
  #earlierCalls(receiver: Node, statement: Node): Node[] {
    const at = this.#places.get(statement) ?? 0;
    const earlier = statement.parent?.parts.slice(Math.max(0, at - FOLLOWING_STATEMENTS), at) ?? [];
    const calls = earlier.map((each) => (each.kind === "other" && each.parts[0]) || each);
    const isObject = this.#values.scope
      .bindingsOf(receiver)
      .some(({ value }) => moduleOf(value) === undefined);
    return isObject ? calls.filter((each) => lastName(receiverOf(each)) === receiver.text) : [];
  }

  /** The literals of a statement, and of those after it that look at what it made. */
  #besideOf(statement: Node): Pick<Example, "beside" | "isRecorded"> {
    const known = this.#beside.get(statement);
    if (known) return known;
    let nodes = walk(statement);
    const made = new Set(
      nodes.flatMap((node) =>
        node.kind === "bind" && node.parts[0] ? walk(node.parts[0]).map(lastName) : [],
      ),
    );
    const at = (this.#places.get(statement) ?? 0) + 1;
    const isCheck = nodes.some(
      (node) => /^(assert|expect)/.test(calleeOf(node)) || node.text === "==",
    );
    for (const next of statement.parent?.parts.slice(at, at + FOLLOWING_STATEMENTS) ?? []) {
      const inner = made.size > 0 || !isCheck ? walk(next, ({ kind }) => kind !== "function") : [];
      if (made.size === 0 || inner.some((node) => node.kind === "name" && made.has(node.text)))
        nodes = nodes.concat(inner);
    }
    const values = nodes
      .filter(({ kind }) => kind !== "other" && kind !== "call")
      .map((node) => this.#values.of(node));
    const found = {
      beside: textsOf(values),
      isRecorded: nodes.some((node) => RECORDS.test(calleeOf(node))),
    };
    this.#beside.set(statement, found);
    return found;
  }

  #rowsIn(unit: Node): Example[] {
    const rows = this.#rows.get(unit) ?? this.#readRows(unit);
    this.#rows.set(unit, rows);
    return rows;
  }

  #readRows(unit: Node): Example[] {
    const nodes = walk(unit);
    const items = nodes.filter(
      ({ parent }) => parent?.kind === "list" || parent?.kind === "record",
    );
    // Inputs and results may stand in two lists, side by side.
    const loose = textsOf(
      items.filter(({ parts }) => parts.length === 0).map((item) => this.#values.of(item)),
    );
    return nodes.flatMap((node): Example[] => {
      if (node.kind === "call" && lastName(node.parts[0]?.parts[0]) === "each")
        return this.#ofTemplate(node.parts[0]?.parts[1]);
      const isItem = node.parent?.kind === "list" || node.parent?.kind === "record";
      const isCase =
        node.kind === "call" &&
        (this.#values.scope.functionOf(node) !== undefined || /case|param/i.test(calleeOf(node)));
      if (!isItem && !isCase) return [];
      const value = this.#values.of(node);
      // A record may be keyed by the input.
      const keyed = node.kind === "pair" ? this.#values.of(node.parts[0]) : undefined;
      if (keyed && node.parent?.parent?.kind === "list") return [];
      const input = keyed ? merge([keyed, value]) : value;
      const isLoose =
        node.parts.length === 0 &&
        node.parent?.parent?.kind !== "list" &&
        node.parent?.parent?.kind !== "pair";
      if (node.parts.length === 0 && !isLoose) return [];
      return [
        {
          path: this.path,
          input,
          beside: isLoose ? loose : textsOf([input]),
          isRecorded: false,
          isRow: true,
        },
      ];
    });
  }

  /** A table that is written as a template, with a row on each line. */
  #ofTemplate(template: Node | undefined): Example[] {
    // A list's rows are read one by one. Together they are no case.
    if (template?.kind === "list") return [];
    const rows: Value[][] = [];
    for (const piece of template?.parts ?? []) {
      const isGap =
        piece.kind === "string" &&
        !/^["'`]./.test(this.code.text.slice(piece.from, piece.from + 2));
      if (
        rows.length === 0 ||
        (piece.kind === "string" && piece.text.trim() === "" && piece.text.includes("\n"))
      )
        rows.push([]);
      else if (!isGap) rows.at(-1)?.push(this.#values.of(piece));
    }
    return rows.map((cells) => rowOf(this.path, merge(cells)));
  }
}

/** The cases in a file of data: the items of JSON, or else its lines and its paragraphs. */
export function examplesInData({ path, text }: TestText): Example[] {
  const code = path.endsWith(".json") ? readCode(path, text) : undefined;
  if (code) return new Examples(code, path).rows();
  const lines = text.replace(/^\uFEFF/, "").split(/\r?\n/);
  // In YAML a case is an item of a list, and in TOML a section.
  const blocks = lines
    .join("\n")
    .split(/\n(?:\n|(?= {0,8}- |\[))/)
    .filter((block) => block.includes("\n"));
  return [...lines, ...blocks.filter((block) => block.length < 400)].map((row) => {
    const cells = row.match(/"[^"\n]*"|'[^'\n]*'|(?:[^,;|\t\n:=>[\]{}"']|:(?!\s))+/g) ?? [];
    const atoms = cells.slice(0, 200).map((cell): Atom => {
      const bare = cell
        .trim()
        .replace(/^- /, "")
        .replace(/^(["'])(.*)\1$/, "$2");
      return bare !== "" && Number.isFinite(Number(bare))
        ? { kind: "number", text: `${Number(bare)}` }
        : { kind: "string", text: bare };
    });
    return rowOf(path, { ...merge([]), atoms });
  });
}

/** A file's name without its folder and its extensions. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\..*/, "");
}

function rowOf(path: string, input: Value): Example {
  return { path, input, beside: textsOf([input]), isRecorded: false, isRow: true };
}

function textsOf(values: readonly Value[]): Set<string> {
  const texts = new Set<string>();
  for (const { atoms } of values) for (const { text } of atoms) texts.add(text);
  return texts;
}
