import { isTorn } from "./line.js";

/** What a block's lines hold in the indexed fields. */
export interface Summary {
  /** The values of each key. One with too many is left out. */
  readonly values: Readonly<Record<string, readonly string[] | undefined>>;
  /** The earliest and latest value of each time, if it has any. */
  readonly times: Readonly<Record<string, readonly [string, string] | readonly [] | undefined>>;
  readonly torn: number;
}

/** The fields that are indexed. Their names are plain words. */
export interface Fields {
  readonly keys: readonly string[];
  readonly times: readonly string[];
}

const MAX_VALUES = 100;

/** Summarises lines from their text alone, which is several times quicker than decoding them. */
export function summarise(text: string, { keys, times }: Fields): Summary {
  const found = new Map([...keys, ...times].map((field): [string, string[]] => [field, []]));
  const pattern = new RegExp(`"(?:${[...found.keys()].join("|")})":"[^"\\n]*`, "g");
  for (const pair of new Set(text.match(pattern))) {
    const colon = pair.indexOf(":");
    found.get(pair.slice(1, colon - 1))?.push(pair.slice(colon + 2));
  }
  const of = (field: string): string[] => found.get(field) ?? [];
  const summary: Summary = {
    values: Object.fromEntries(
      keys.filter((key) => of(key).length <= MAX_VALUES).map((key) => [key, of(key)]),
    ),
    times: Object.fromEntries(times.map((time) => [time, endsOf(of(time))])),
    torn: text.split("\n").filter(isTorn).length,
  };
  // A slice of a string keeps all of that string in memory, and a copy does not.
  return JSON.parse(JSON.stringify(summary));
}

function endsOf(values: readonly string[]): [string, string] | [] {
  const sorted = values.toSorted();
  const [first, last] = [sorted[0], sorted.at(-1)];
  return first === undefined || last === undefined ? [] : [first, last];
}
