import { pathFrom } from "../path-names.js";
import { isKnown, UNKNOWN } from "../unknown.js";

/** What an expression is known to be. */
export type Value =
  /** One of these strings. A loop's variable has several. */
  | { readonly type: "text"; readonly choices: readonly string[]; readonly isPath?: boolean }
  /** A dictionary is the list of its keys, with their `values` beside them. */
  | { readonly type: "list"; readonly items: readonly Value[]; readonly values?: readonly Value[] }
  /** A module or function, by its dotted name. */
  | { readonly type: "name"; readonly name: string };

export const UNKNOWN_VALUE: Value = { type: "text", choices: [UNKNOWN] };

const MAX_CHOICES = 1000;
// Only paths and short commands matter, so longer text need not be kept.
const MAX_TEXT = 8192;

export function textValue(choices: readonly string[], isPath = false): Value {
  return { type: "text", choices: choices.slice(0, MAX_CHOICES), isPath };
}

export function listValue(texts: readonly string[], arePaths = false): Value {
  return {
    type: "list",
    items: texts.slice(0, MAX_CHOICES).map((text) => textValue([text], arePaths)),
  };
}

/** The list of all that a value may be. */
export function listOf(value: Value | undefined): Value {
  return listValue(choicesOf(value), value?.type === "text" && value.isPath);
}

/** The strings that a value may be. For a list, those that its items may be. */
export function choicesOf(value: Value | undefined): readonly string[] {
  if (value?.type === "text") return value.choices;
  if (value?.type !== "list") return [UNKNOWN];
  const items = value.items.slice(0, MAX_CHOICES);
  return items.map((item) => (item.type === "text" ? (item.choices[0] ?? UNKNOWN) : UNKNOWN));
}

/** The one string that a value is sure to be. */
export function onlyText(value: Value | undefined): string | undefined {
  const [text, other] = value?.type === "text" ? value.choices : [];
  return text !== undefined && other === undefined && isKnown(text) ? text : undefined;
}

export function truthValue(holds: boolean | undefined): Value {
  return holds === undefined ? UNKNOWN_VALUE : { type: "name", name: String(holds) };
}

/** Joins values, in each way that their choices allow. */
export function combine(
  values: readonly Value[],
  join: (a: string, b: string) => string,
): string[] {
  const [first, ...rest] = values.map((value) =>
    value.type === "text" ? value.choices : [UNKNOWN],
  );
  return rest.reduce<string[]>(
    (all, next) =>
      all.length * next.length > MAX_CHOICES
        ? [UNKNOWN]
        : all.flatMap((a) =>
            next.map((b) => (a.length + b.length > MAX_TEXT ? UNKNOWN : join(a, b))),
          ),
    [...(first ?? [""])],
  );
}

export function itemsOf(value: Value | undefined): readonly Value[] {
  return value?.type === "list" ? value.items : [];
}

export function valuesOf(table: Value | undefined): readonly Value[] {
  return (table?.type === "list" && table.values) || [];
}

export function pairsOf(firsts: readonly Value[], seconds: readonly Value[]): Value {
  const pair = (first: Value, at: number): Value => ({
    type: "list",
    items: [first, seconds[at] ?? UNKNOWN_VALUE],
  });
  return { type: "list", items: firsts.slice(0, MAX_CHOICES).map(pair) };
}

/** `list[0]` or `table["key"]`. */
export function elementOf(list: Value, key: string): Value {
  const values = valuesOf(list);
  // A counter goes through them all.
  if (key === UNKNOWN) return eachOf(values.length > 0 ? { type: "list", items: values } : list);
  if (values.length === 0) return itemsOf(list)[Number(key)] ?? UNKNOWN_VALUE;
  return values[choicesOf(list).indexOf(key)] ?? UNKNOWN_VALUE;
}

/** What a loop's variable may be. For a list of tuples, it is a tuple of choices. */
export function eachOf(list: Value): Value {
  const rows = itemsOf(list).slice(0, MAX_CHOICES);
  const [first] = rows;
  if (list.type !== "list") return UNKNOWN_VALUE;
  if (first?.type !== "list")
    return textValue(choicesOf(list), first?.type === "text" && first.isPath);
  if (rows.length === 1) return first;
  const column = (at: number): Value =>
    textValue(rows.flatMap((row) => choicesOf(itemsOf(row)[at]).slice(0, 1)));
  return { type: "list", items: first.items.slice(0, 8).map((_, at) => column(at)) };
}

/** Puts values in the place of marks, as `%` and `format` do. */
export function fillIn(template: Value, mark: RegExp, values: readonly Value[]): Value {
  const pieces = (choicesOf(template)[0] ?? UNKNOWN).split(mark);
  const parts = pieces.flatMap((piece, at) => [
    ...(at > 0 ? [values[at - 1] ?? UNKNOWN_VALUE] : []),
    textValue([piece]),
  ]);
  return textValue(combine(parts, (a, b) => a + b));
}

export function operate(operator: string, left: Value, right: Value): Value {
  // Flags such as `O_CREAT | O_WRONLY` are told by their names.
  if (operator === "|")
    return left.type === "name" && right.type === "name"
      ? { type: "name", name: `${left.name.slice(-80)}|${right.name}` }
      : UNKNOWN_VALUE;
  if (operator === "%") return fillIn(left, /%[sd]/, right.type === "list" ? right.items : [right]);
  const isPath = operator === "/";
  return textValue(combine([left, right], isPath ? pathFrom : (a, b) => a + b), isPath);
}

/** Whether a value is the table of the process's variables. */
export function isEnvironment(value: Value): boolean {
  return value.type === "name" && /^(?:os\.environ|process\.env|ENV)$/.test(value.name);
}
