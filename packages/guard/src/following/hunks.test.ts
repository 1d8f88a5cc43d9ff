import fc from "fast-check";
import { expect, test } from "vitest";
import { hunksBetween, withoutHunks } from "./hunks.js";

const block = (name, ...checks) => [
  `it("${name}", () => {`,
  ...checks.map((check) => `  expect(${check});`),
  "});",
];
const A = block("adds", "add(1, 2) === 3", "add(2, 2) === 4");
const B = block("subtracts", "subtract(3, 2) === 1");
const AGENTS = block("the agent's", "agent() === 1");
const PERSONS = block("the person's", "person() === 2");
const WEAK = block("adds", "add(1, 2) > 0", "add(2, 2) === 4");
const CUT = block("adds", "add(2, 2) === 4");

test.each([
  {
    name: "after the agent's test",
    left: [A, B, AGENTS],
    now: [A, B, AGENTS, PERSONS],
    joins: [A, B, PERSONS],
  },
  {
    name: "before the agent's test",
    left: [A, B, AGENTS],
    now: [A, B, PERSONS, AGENTS],
    joins: [A, B, PERSONS],
  },
  {
    name: "beside a weakened line",
    left: [WEAK, B],
    now: [WEAK, PERSONS, B],
    joins: [A, PERSONS, B],
  },
  {
    name: "beside a line that was cut",
    left: [CUT, B],
    now: [CUT, B, PERSONS],
    joins: [A, B, PERSONS],
  },
  {
    name: "in place of the agent's test",
    left: [A, B, AGENTS],
    now: [A, B, PERSONS],
    joins: [A, B, PERSONS],
  },
  { name: "on a branch without the weakened test", left: [WEAK, B], now: [B], joins: [B] },
  {
    name: "over the agent's line",
    left: [WEAK, B],
    now: [block("adds", "add(1, 2) === 5", "add(2, 2) === 4"), B],
    joins: [block("adds", "add(1, 2) === 5", "add(2, 2) === 4"), B],
  },
  {
    name: "inside the agent's test",
    left: [A, B, AGENTS],
    now: [A, B, block("the agent's", "other()")],
    joins: undefined,
  },
  {
    name: "where the agent cut a line",
    left: [CUT, B],
    now: [block("adds", "add(0, 0) === 0", "add(2, 2) === 4"), B],
    joins: undefined,
  },
])("a person's change $name", ({ left, now, joins }) => {
  const frozen = [A, B].flat();
  expect(withoutHunks(now.flat(), frozen, hunksBetween(frozen, left.flat()))).toEqual(
    joins?.flat(),
  );
});

test("however an agent edits the tests, a person's new one joins alone or not at all", () => {
  const edit = fc.constantFrom("keep", "weaken", "cut", "drop", "add");
  let joined = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), fc.nat(), (edits, place) => {
      const frozen = edits.map((_, n) =>
        block(`test ${n}`, `first(${n}) === 1`, `second(${n}) === 2`),
      );
      const left = edits.map((how, n) => {
        if (how === "weaken") return block(`test ${n}`, `first(${n}) > 0`, `second(${n}) === 2`);
        if (how === "cut") return block(`test ${n}`, `second(${n}) === 2`);
        if (how === "add") return [...frozen[n], ...block(`agent ${n}`, `agent(${n})`)];
        return how === "drop" ? [] : frozen[n];
      });
      const now = left.toSpliced(place % (left.length + 1), 0, PERSONS).flat();
      const result = withoutHunks(now, frozen.flat(), hunksBetween(frozen.flat(), left.flat()));
      if (result === undefined) return;
      joined += 1;
      expect(result.toSpliced(result.indexOf(PERSONS[0]), PERSONS.length)).toEqual(frozen.flat());
    }),
    { seed: 13, numRuns: 500 },
  );
  expect(joined).toBeGreaterThan(350);
});
