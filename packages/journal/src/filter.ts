import type { Filter, Range, Test } from "./journal.js";

// A filter is put to a block's summary, then to a line's text, and last to the entry. The first
// two see fields at any depth and leave escapes as they are, so they can only rule an entry out.

/** The tests of one filter. */
export type Conditions = readonly Condition[];

interface Condition {
  readonly field: string;
  /** What stands before the field's value on a line. */
  readonly lead: string;
  readonly passes: (value: string) => boolean;
  readonly range?: Range;
}

/** Gives each test of a filter one form. */
export function conditionsOf(filter: Filter): Conditions {
  return Object.entries(filter).flatMap(([field, test]) =>
    test === undefined ? [] : { field, lead: `${JSON.stringify(field)}:"`, ...formOf(test) },
  );
}

function formOf(test: Test): Pick<Condition, "passes" | "range"> {
  if (typeof test === "function") return { passes: test };
  if (typeof test === "string") return { passes: (value) => value === test };
  if ("length" in test) {
    const choices = new Set(test);
    return { passes: (value) => choices.has(value) };
  }
  return { passes: (value) => overlaps(test, value, value), range: test };
}

/** Whether an entry passes any of the filters. */
export function matches(entry: object, filters: readonly Conditions[]): boolean {
  return filters.some((conditions) =>
    conditions.every(({ field, passes }) => {
      const value: unknown = Reflect.get(entry, field);
      return typeof value === "string" && passes(value);
    }),
  );
}

/** False only if no entry on these lines passes any of the filters. */
export function mayBeInText(text: string, filters: readonly Conditions[]): boolean {
  return filters.some((conditions) =>
    conditions.every(({ lead, passes }) => {
      for (let at = text.indexOf(lead); at !== -1; at = text.indexOf(lead, at + 1)) {
        const start = at + lead.length;
        const written = text.slice(start, text.indexOf('"', start));
        if (written.includes("\\") || passes(written)) return true;
      }
      return false;
    }),
  );
}

/** Whether any time from `first` to `last` is in a range. */
export function overlaps({ from, to }: Range, first: string, last: string): boolean {
  return (from === undefined || last >= from) && (to === undefined || first <= to);
}
