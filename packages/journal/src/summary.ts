import { type Conditions, overlaps } from "./filter.js";
import { isTorn } from "./line.js";

/** What a block's lines hold in the indexed fields. */
export interface Summary {
  /**
   * Each field's values, with a space after each: as lists they would take far longer to load.
   * A time has only its earliest and latest. A key whose values cannot all be given is left out.
   */
  readonly values: Readonly<Record<string, string | undefined>>;
  readonly torn: number;
}

/** The fields that are indexed. Their names are plain words. */
export interface Fields {
  readonly keys: readonly string[];
  readonly times: readonly string[];
}

const MAX_VALUES = 100;
const UNLISTED = /[ \\]/;

/** Summarises lines from their text alone, which is several times quicker than decoding them. */
export function summarise(pieces: readonly string[], { keys, times }: Fields): Summary {
  const ofKeys = patternOf(keys);
  const pairs = new Set<string>();
  let torn = 0;
  for (const text of pieces) {
    for (const pair of text.match(ofKeys) ?? []) pairs.add(pair);
    for (const line of text.split("\n")) if (isTorn(line)) torn += 1;
  }
  const found = [...pairs];
  const listed = [
    ...keys.map((key) => [key, valuesOf(key, found)] as const),
    ...times.map((time) => [time, valuesOf(time, endsOf(time, pieces))] as const),
  ].filter(
    ([, values]) => values.length <= MAX_VALUES && !values.some((each) => UNLISTED.test(each)),
  );
  const summary: Summary = {
    values: Object.fromEntries(listed.map(([field, values]) => [field, [...values, ""].join(" ")])),
    torn,
  };
  // A slice of a string keeps all of that string in memory, and a copy does not.
  return JSON.parse(JSON.stringify(summary));
}

/** False only if no entry in the block passes any of the filters. */
export function mayBeInBlock(
  { values }: Summary,
  filters: readonly Conditions[],
  { times }: Fields,
): boolean {
  return filters.some((conditions) =>
    conditions.every(({ field, passes, range }) => {
      const listed = values[field];
      if (typeof listed !== "string") return true;
      if (listed === "") return false;
      const each = listed.slice(0, -1).split(" ");
      if (!times.includes(field)) return each.some(passes);
      return range === undefined || overlaps(range, each[0] ?? "", each[1] ?? "");
    }),
  );
}

/** Finds each of these fields, with its value, as they stand on a line. */
function patternOf(fields: readonly string[]): RegExp {
  return new RegExp(`"(?:${fields.join("|")})":"[^"\\n]*`, "g");
}

function valuesOf(field: string, pairs: readonly string[]): string[] {
  const lead = `"${field}":"`;
  return pairs.filter((pair) => pair.startsWith(lead)).map((pair) => pair.slice(lead.length));
}

function endsOf(time: string, pieces: readonly string[]): string[] {
  const pattern = patternOf([time]);
  const ends = (sorted: string[]): string[] => [...sorted.slice(0, 1), ...sorted.slice(-1)];
  return ends(pieces.flatMap((text) => ends(text.match(pattern)?.sort() ?? [])).sort());
}
