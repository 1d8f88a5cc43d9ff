import { expect, test } from "vitest";
import { activeTasks } from "./activity.js";
import { advanceProgress, NO_PROGRESS } from "./progress.js";

const record = (isAlive) => ({ isAlive, startedAt: 1, progress: { todo: "a", tick: 2 } });
const queue = (worker, isLeased, host = "here") => ({
  items: [{ todo: { id: "a", title: "A" }, task: { reason: null, worker, startedAt: 1 } }],
  leased: new Set(isLeased ? ["a"] : []),
  host: host ?? undefined,
});

test.each([
  ["is at work here", [record(true)], queue("here:1", true), ["working", undefined, 2]],
  ["is starting here", [], queue("here:1", true), ["working", undefined, undefined]],
  ["died as it started", [], queue("here:1", false), ["dead", undefined, undefined]],
  ["died here within its lease", [record(false)], queue("here:1", true), ["dead", undefined, 2]],
  ["has a new lock", [record(false)], queue("x:1", true, null), ["working", undefined, undefined]],
  ["was taken over", [record(false)], queue("far:1", true), ["working", "far", undefined]],
  ["died elsewhere", [], queue("far:1", false), ["dead", "far", undefined]],
  ["died while the ledger is down", [record(false)], undefined, ["dead", undefined, 2]],
])("a task that %s", (_, records, facts, expected) => {
  const rows = activeTasks(records, facts).map(({ state, host, tick }) => [state, host, tick]);
  expect(rows).toEqual([expected]);
});

test("a dead worker's task is not listed once another has ended it", () => {
  expect(activeTasks([record(false)], { items: [], leased: new Set() })).toEqual([]);
});

test("the agent's last action outlasts the gate and the judge", () => {
  const events = [
    { type: "run-start", goal: "Mend\nit", branch: "b", maxIter: 9 },
    { type: "tick-start", iteration: 1 },
    { type: "agent-start", role: "agent" },
    { type: "activity", text: "Edit a.js" },
    { type: "gate-end", gate: "iteration", passed: true },
    { type: "agent-start", role: "judge" },
    { type: "activity", text: "Read a.js", totalUsd: 2 },
  ];
  expect(events.reduce(advanceProgress, NO_PROGRESS)).toEqual({
    ...{ title: "Mend it", branch: "b", tick: 1, maxIter: 9, costUsd: 2, unmetered: false },
    ...{ step: "judge", gate: { name: "iteration", passed: true }, action: "Edit a.js" },
  });
});
