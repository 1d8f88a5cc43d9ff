import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkAttempts } from "./breaker.js";
import { recordDailySpend } from "./daily-spend.js";

const attempt = (action: string, tokensUsed: number, timestamp?: string) => ({
  action,
  outcome: "success",
  tokensUsed,
  timestamp,
});
const ledger = (...attempts) => ({ goal: "g", attempts });

beforeEach(
  () => void vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-31T12:00:00Z") }),
);
afterEach(() => void vi.useRealTimers());

test("an attempt counts once, and on the UTC day on which it was made", () => {
  const folder = scratchDir();
  const attempts = [
    attempt("yesterday in UTC", 1, "2030-01-31T00:30:00+01:00"),
    attempt("at midnight", 10, "2030-01-31T00:00:00Z"),
    attempt("with no time", 100),
  ];
  const total = (...more) => recordDailySpend(folder, "a", ledger(...attempts, ...more));
  expect([total(), total(), total(attempt("new", 1000))]).toEqual([110, 110, 1110]);
  vi.setSystemTime(new Date("2030-02-01T12:00:00Z"));
  expect(total(attempt("new", 1000), attempt("next day", 5))).toBe(5);
});

test("it goes on from loop-context's file, and from one with the ids of version 1", () => {
  const folder = scratchDir();
  const file = `${folder}/daily-spend.a.json`;
  const today = { date: "2030-01-31", tokensUsedToday: 40 };
  writeFileSync(file, JSON.stringify(today));
  expect(recordDailySpend(folder, "a", ledger(attempt("x", 2)))).toBe(42);

  const id = createHash("sha256").update('["g",null,0,"x",2]').digest("hex").slice(0, 16);
  writeFileSync(file, JSON.stringify({ version: 1, ...today, counted: [id] }));
  expect(recordDailySpend(folder, "a", ledger(attempt("x", 2), attempt("y", 3)))).toBe(43);
});

test.each([
  "{",
  "null",
  '{"date":"2030-01-31"}',
  '{"version":2,"date":"2030-01-31","tokensUsedToday":1}',
])("the total %s is refused, and not reset", (text) => {
  const folder = scratchDir();
  writeFileSync(`${folder}/daily-spend.a.json`, text);
  expect(() => recordDailySpend(folder, "a", ledger())).toThrow("is damaged");
  expect(readFileSync(`${folder}/daily-spend.a.json`, "utf8")).toBe(text);
});

test("a run's share of a loop's daily tokens is its budget, unless one is given", () => {
  const cwd = scratchDir();
  writeFileSync(`${cwd}/pawl.toml`, "[budget]\nmax_tokens_per_day = 1000\nmax_runs_per_day = 4\n");
  const trips = (tokens, limits) =>
    checkAttempts(cwd, ledger(attempt("x", tokens)), limits).escalate;
  expect(trips(200, { shareOf: "a" })).toBe(false);
  expect(trips(300, { shareOf: "a" })).toBe(true);
  expect(trips(300, { shareOf: "a", tokenBudget: 400 })).toBe(false);
});
