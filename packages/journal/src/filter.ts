import type { Filter, Range, Test } from "./journal.js";
import type { Summary } from "./summary.js";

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

/** False only if the entry on a line passes none of the filters. */
export function mayBeOnLine(line: string, filters: readonly Conditions[]): boolean {
  return filters.some((conditions) =>
    conditions.every(({ lead, passes }) => {
      for (let at = line.indexOf(lead); at !== -1; at = line.indexOf(lead, at + 1)) {
        const start = at + lead.length;
        if (mayPass(line.slice(start, line.indexOf('"', start)), passes)) return true;
      }
      return false;
    }),
  );
}

/** False only if no entry in a block passes any of the filters. */
export function mayBeInBlock({ values, times }: Summary, filters: readonly Conditions[]): boolean {
  return filters.some((conditions) =>
    conditions.every(({ field, passes, range }) => {
      const ends = times[field];
      if (range && ends) return ends.length === 2 && overlaps(range, ...ends);
      return values[field]?.some((value) => mayPass(value, passes)) ?? true;
    }),
  );
}

function mayPass(written: string, passes: Condition["passes"]): boolean {
  return written.includes("\\") || passes(written);
}

function overlaps({ from, to }: Range, first: string, last: string): boolean {
  return (from === undefined || last >= from) && (to === undefined || first <= to);
}
