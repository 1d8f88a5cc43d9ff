import type { Node } from "../code/node.js";
import type { Values } from "../code/values.js";
import type { Pin, Pins } from "./pins.js";

/** One step from a table towards an item: by a key, by a field's name, or by going through it. */
export type Step =
  | { readonly by: "key"; readonly key: Node }
  | { readonly by: "field"; readonly name: string }
  | { readonly by: "search"; readonly key: Node };

/** An item that a lookup may give, with what the input must be for it. */
export interface Row {
  readonly pins: readonly Pin[];
  readonly result: Node;
  readonly at: Node;
}

// Each step may multiply the rows.
const MAX_STEPS = 6;
const RESULT_FIELD = /^(want|expect|out|res|answer|ret)/i;
const LABEL_FIELD = /^(desc|label|title|comment|note)/i;

/** Reads a table as rows. */
export class Tables {
  readonly #shared = new Set<Node>();

  constructor(
    private readonly values: Values,
    private readonly pins: Pins,
  ) {}

  /**
   * The rows that some steps reach in a literal.
   *
   * @param lists The constant lists that the same function uses, of which one may hold the keys.
   */
  rowsOf(table: Node, steps: readonly Step[], lists: readonly Node[]): Row[] {
    const [step, ...rest] = steps;
    const real = this.values.resolve(table);
    // A table that many rows share is read for the first of them.
    if (step && real !== table && this.#shared.has(real)) return [];
    if (step && real !== table) this.#shared.add(real);
    if (!step || steps.length > MAX_STEPS || (real.kind !== "list" && real.kind !== "record"))
      return [{ pins: [], result: table, at: table }];
    if (step.by === "field") {
      const item =
        real.kind === "list"
          ? real.parts[Number(step.name)]
          : real.parts.find(({ parts }) => parts[0]?.text === step.name)?.parts[1];
      return this.rowsOf(item ?? real, rest, lists);
    }
    const keys = lists.find((list) => list !== real && list.parts.length === real.parts.length);
    const isByPlace = step.by === "key" && this.values.of(step.key).isFed && !keys;
    return real.parts.flatMap((item, at) => {
      const [key, value] = item.parts;
      if (item.kind === "pair" && key && value) return this.entry(step.key, key, value, rest);
      const cells = this.values.resolve(item);
      const otherKey = keys?.parts[at];
      if (otherKey && (step.by === "key" || cells.parts.length === 0))
        return this.entry(this.#searched(step.key), otherKey, item, []);
      if (isByPlace && cells.parts.length !== 2) return [];
      return this.#ofCells(step.key, cells) ?? [{ pins: [], result: item, at: item }];
    });
  }

  /** The rows under one key. */
  entry(subject: Node, key: Node, value: Node, steps: readonly Step[]): Row[] {
    const pins = this.pins.pin(subject, key, key);
    return this.rowsOf(value, steps, []).map((row) => ({
      ...row,
      pins: [...pins, ...row.pins],
      at: row.pins.length ? row.at : key,
    }));
  }

  /** What `inputs.indexOf(x)` looks for. */
  #searched(key: Node): Node {
    const real = this.values.resolve(key);
    return (real.kind === "call" && real.parts[1]) || key;
  }

  /** A row such as `[12, 250, 2700]` or `{ input: "a", want: 1 }`. */
  #ofCells(subject: Node, row: Node): Row[] | undefined {
    if (!/^(list|record|call)$/.test(row.kind)) return undefined;
    const nameOf = (cell: Node): string => (cell.kind === "pair" && cell.parts[0]?.text) || "";
    const cells = row.parts
      .slice(row.kind === "call" ? 1 : 0)
      .filter((cell) => !LABEL_FIELD.test(nameOf(cell)));
    const last = cells.find((cell) => RESULT_FIELD.test(nameOf(cell))) ?? cells.at(-1);
    if (!last || cells.length < 2) return undefined;
    const held = (cell: Node): Node => (cell.kind === "pair" && cell.parts[1]) || cell;
    const pins = cells
      .filter((cell) => cell !== last)
      .flatMap((cell, at, { length }) => {
        const own =
          subject.kind === "list" && subject.parts.length === length
            ? subject.parts[at]
            : undefined;
        return this.pins.pin(own ?? subject, held(cell), row);
      });
    return [{ pins, result: held(last), at: row }];
  }
}
