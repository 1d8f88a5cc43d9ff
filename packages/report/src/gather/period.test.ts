import { mapEntries } from "@pawl/journal";
import { expect, test } from "vitest";
import { pickPeriod } from "./period.js";

const NOW = Date.parse("2030-01-07T09:00:00Z");
const entry = (day: string, type: string, run?: string) => ({
  id: day,
  at: `2030-01-${day}:00:00.000Z`,
  type,
  ...(run && { run, session: run }),
});
const JOURNAL = [
  entry("01T10", "call"),
  entry("02T22", "run-start", "ab12"),
  entry("04T05", "run-end", "ab12"),
  entry("04T06", "run-start", "ab34"),
  entry("06T12", "freeze"),
];
const journal = mapEntries({ read: () => ({ entries: JOURNAL, damaged: 0 }) }, (each) => each);
const pick = (options) => pickPeriod(journal, options, NOW);

test.each([
  [
    "the last day of work, with a run that reaches into it whole",
    {},
    ["02T22", "04T05", "04T06", "06T12"],
  ],
  ["a length of time", { since: "24h" }, ["06T12"]],
  ["minutes, not months", { since: "30m" }, []],
  ["one run", { run: "ab1" }, ["02T22", "04T05"]],
])("%s", (_, options, ids) => {
  expect(Array.from(journal.search({ where: pick(options).where }), ({ id }) => id)).toEqual(ids);
});

test.each([
  [{ run: "ab" }, "More than one run has an id that starts with `ab`. Choose from: ab12, ab34."],
  [{ run: "zz" }, "No run has"],
  [{ since: "2031-01-01" }, "is in the future"],
])("%o is refused", (options, message) => {
  expect(() => pick(options)).toThrow(message);
});
