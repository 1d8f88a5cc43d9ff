import fc from "fast-check";
import { expect, test } from "vitest";
import { grantShare, roomLeft } from "./budget.js";

const working = (heldUsd, spentUsd = 0) => ({
  reason: null,
  heldUsd,
  spentUsd,
  dearestUsd: spentUsd,
});
const ended = (spentUsd, dearestUsd = 1) => ({ reason: "done", heldUsd: 5, spentUsd, dearestUsd });
const granted = (heldUsd) => ({ kind: "granted", heldUsd });

test.each([
  ["the first task has its cap", [], undefined, granted(4)],
  ["one that has ended keeps only what it spent", [ended(3), ended(3)], undefined, granted(4)],
  ["one at work keeps its cap", [working(4), working(4)], undefined, { kind: "wait" }],
  [
    "what is free will do if it is ample",
    [working(4), working(2), ended(1)],
    undefined,
    granted(3),
  ],
  ["but not if a task has cost half of it", [working(5), ended(2)], undefined, { kind: "wait" }],
  ["or it is under half the cap", [working(8), ended(0.5)], undefined, { kind: "wait" }],
  ["the last has what is left", [ended(8)], undefined, granted(2)],
  ["but not less than one call costs", [ended(8, 2.5)], undefined, { kind: "spent" }],
  ["an overshoot counts", [working(4, 11)], undefined, { kind: "spent" }],
  ["one that was cut off has the same cap", [working(4)], working(4, 3), granted(4)],
  ["one that is queued again has a new cap", [], ended(4), granted(8)],
])("of $10 with a cap of $4, %s", (_, others, own, grant) => {
  expect(grantShare(10, others, own, 4)).toEqual(grant);
});

test("a task that costs nothing is never refused", () => {
  expect(grantShare(1, [ended(2)], undefined, 0)).toEqual(granted(0));
});

test("tasks that keep to their shares never pass the budget", () => {
  const cents = fc.integer({ min: 1, max: 2000 }).map((amount) => amount / 100);
  const steps = fc.array(fc.tuple(cents, fc.nat(), fc.integer({ min: 0, max: 100 })), {
    maxLength: 30,
  });
  const property = fc.property(cents, steps, (budget, moves) => {
    const tasks = [];
    for (const [cap, index, percent] of moves) {
      const grant = grantShare(budget, tasks, undefined, cap);
      if (grant.kind === "granted") tasks.push(working(grant.heldUsd));
      const task = tasks[index % (tasks.length * 2)];
      if (task?.reason === null)
        Object.assign(task, { reason: "done", spentUsd: (task.heldUsd * percent) / 100 });
      expect(roomLeft(budget, tasks)).toBeGreaterThanOrEqual(-1e-9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
