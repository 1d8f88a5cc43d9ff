import { expect, test } from "vitest";
import { cappedTokens, countSpend, spendDay } from "./index.js";

test("spending that is reported again counts once, at its highest", () => {
  const counted = {};
  expect(
    countSpend(counted, [
      { id: "a", tokens: 10 },
      { id: "a", tokens: 30 },
      { id: "b", tokens: 5 },
    ]),
  ).toBe(35);
  expect(
    countSpend(counted, [
      { id: "a", tokens: 20 },
      { id: "b", tokens: 6 },
    ]),
  ).toBe(1);
  expect(countSpend(counted, [{ id: "constructor", tokens: 2 }])).toBe(2);
});

test("what was spent before the day is left out", () => {
  const records = [
    { id: "old", tokens: 1, at: "2030-01-30T23:59:59.999Z" },
    { id: "new", tokens: 10, at: "2030-01-31T00:00:00.000Z" },
    { id: "undated", tokens: 100 },
  ];
  expect(countSpend({}, records, spendDay(Date.parse("2030-01-31T23:30:00Z")))).toBe(110);
});

test("what is read from a cache counts against no cap", () => {
  expect(cappedTokens({ input: 1, output: 10, cacheWrite: 100, cacheRead: 1000 })).toBe(111);
});
