import { expect, test } from "vitest";
import { countTick, NO_TICKS, stopFor, type TickFacts } from "./stops.js";

const LIMITS = {
  max_iter: 9,
  max_cost_usd: 5,
  max_seconds: 60,
  no_progress_after: 3,
  review_stall_after: 2,
  plan_stall_after: 2,
  max_acceptance_attempts: 2,
};
const NOTHING_USED = { costUsd: 0, elapsedMs: 0 };
const work = { changed: true };
const idle = { changed: false };
const rejected = { changed: true, review: "rejected" } as const;
const plan = (finished: number) => ({ changed: true, plan: { open: 5 - finished, finished } });

function firstStop(ticks: TickFacts[]) {
  let tally = NO_TICKS;
  for (const facts of ticks) {
    tally = countTick(tally, facts);
    const stop = stopFor(tally, NOTHING_USED, LIMITS, facts);
    if (stop) return `${stop.reason} at ${tally.ticks}`;
  }
  return "goes on";
}

test.each<[string, TickFacts[], string]>([
  ["a change resets the idle count", [idle, idle, work, idle, idle, idle], "no_progress at 6"],
  [
    "an approval resets the rejections",
    [rejected, { ...work, review: "approved" }, rejected],
    "goes on",
  ],
  ["a red tick does not", [rejected, work, rejected], "review_stall at 3"],
  ["a plan stalls at tick N + 1 at the earliest", [plan(0), plan(0), plan(0)], "plan_stall at 3"],
  ["three finished items in a row are progress", [plan(1), plan(2), plan(3), plan(4)], "goes on"],
  ["ticking one box off and on is not", [plan(1), plan(0), plan(1)], "plan_stall at 3"],
  ["a finished plan cannot stall", [plan(5), plan(5), plan(5)], "goes on"],
  [
    "held-out failures are capped",
    [{ ...work, heldOutFailed: true }, work, { ...work, heldOutFailed: true }],
    "acceptance_cap at 3",
  ],
  [
    "work that ends on the last tick is done",
    [...Array(8).fill(work), { ...work, result: "done" }],
    "done at 9",
  ],
  [
    "other work goes on while a request waits",
    [
      { ...work, waiting: 1 },
      { ...idle, waiting: 1 },
    ],
    "needs_approval at 2",
  ],
  [
    "work is not done while a request waits",
    [{ ...work, result: "done", waiting: 1 }],
    "needs_approval at 1",
  ],
  [
    "work with no test gets another tick",
    [
      { ...work, result: "untested" },
      { ...idle, result: "unproved" },
    ],
    "unproved at 2",
  ],
  [
    "an agent that gives up is not done",
    [{ ...work, result: "done", gaveUp: "no" }],
    "gave_up at 1",
  ],
])("%s", (_, ticks, stop) => {
  expect(firstStop(ticks)).toBe(stop);
});

test("the stops come in loopkit's order", () => {
  const state = {
    tally: { ticks: 9, idle: 3, rejections: 2, planIdle: 2, heldOutFailures: 2, planBest: 0 },
    usage: { costUsd: 5, elapsedMs: 60_000 },
    last: { changed: false, result: "done" },
  };
  const lifts = [
    () => Object.assign(state.last, { result: undefined }),
    () => Object.assign(state.usage, { costUsd: 4.99 }),
    ...["idle", "rejections", "planIdle", "heldOutFailures"].map(
      (key) => () => Object.assign(state.tally, { [key]: 0 }),
    ),
    () => Object.assign(state.usage, { elapsedMs: 0 }),
    () => {},
  ];
  const order = lifts.map((lift) => {
    const stop = stopFor(state.tally, state.usage, LIMITS, state.last);
    lift();
    return stop?.reason;
  });
  expect(order).toEqual([
    "done",
    "budget_ceiling",
    "no_progress",
    "review_stall",
    "plan_stall",
    "acceptance_cap",
    "time_limit",
    "iteration_cap",
  ]);
});
