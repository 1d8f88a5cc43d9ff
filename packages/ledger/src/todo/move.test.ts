import { expect, test } from "vitest";
import { rulesWith } from "../rules.js";
import { AGENT, PERSON, START } from "../testing/fixtures.js";
import { HOUR } from "../time/duration.js";
import { createTodo } from "./create.js";
import { escalate } from "./escalate.js";
import { applyMove } from "./move.js";

const at = (hours) => START + hours * HOUR;
const start = { kind: "start" };
const block = { kind: "block", reason: "waiting" };
const snooze = { kind: "snooze", reason: "later" };
const update = (change) => ({ kind: "update", ...change });
const transfer = (to) => ({ kind: "transfer", to });
const ship = (kind, value) => ({ kind: "ship", evidence: { kind, value } });

/** Plays `[hour, move or "tick", actor]` steps, and gives the item with the last refusal. */
function play(draft, steps, changes) {
  const rules = rulesWith(changes);
  let { todo } = createTodo("id", { title: "t", ...draft }, { actor: AGENT, now: START, rules });
  let because: string | undefined;
  let code: string | undefined;
  for (const [hour, move, actor = AGENT] of steps) {
    const now = at(hour);
    const result =
      move === "tick" ? escalate(todo, now, rules) : applyMove(todo, move, { actor, now, rules });
    [todo, because, code] = [result?.todo ?? todo, result?.because, result?.code];
  }
  return { ...todo, because, code };
}

const refused = (words) => ({ because: expect.stringContaining(words) });
const ticks = (...hours) => hours.map((hour) => [hour, "tick"]);

// biome-ignore format: one case a line
test.each([
  ["no due date takes the stage's TTL", { stage: "publish" }, [], { dueAt: at(24) }],
  ["`human` is the configured name", { owner: "@Human" }, [], { owner: "human" }],
  ["touching buys no time", {}, [[70, update({ nextStep: "x" })], [71, start], [72, "tick"]], { status: "blocked", stageEnteredAt: START }],
  ["naming the same stage buys no time", { stage: "ship" }, [[70, update({ stage: "ship" })]], { dueAt: at(72) }],
  ["the next stage restarts the clock", { stage: "research" }, [[40, update({ stage: "ship" })]], { dueAt: at(112), stageEnteredAt: at(40) }],
  ["a set date outlasts a stage", { dueAt: at(5) }, [[1, update({ stage: "ship" })]], { dueAt: at(5) }],
  ["an agent cannot go back a stage", { stage: "ship" }, [[1, update({ stage: "research" })]], refused("Only a person")],
  ["an agent cannot set a later date", {}, [[1, update({ dueAt: at(99) })]], refused("Only a person")],
  ["an agent can set an earlier date", {}, [[1, update({ dueAt: at(9) })]], { dueAt: at(9) }],
  ["a person's date answers the question", {}, [[72, "tick"], [73, update({ dueAt: at(99) }), PERSON]], { status: "open", expiresAt: null }],
  ["a block by hand expires", { dueAt: at(999) }, [[1, block], ...ticks(73)], { status: "killed" }],
  ["blocking again buys no time", {}, [[1, block], [70, block]], { expiresAt: at(73) }],
  ["starting in time lifts a block", {}, [[1, block], [2, start]], { status: "in_progress", expiresAt: null }],
  ["starting late work is not blocked again", {}, [[72, "tick"], [73, start], ...ticks(74, 96)], { status: "in_progress", expiresAt: at(144) }],
  ["but its default still fires", {}, [[72, "tick"], [73, start], [144, "tick"]], { status: "killed" }],
  ["an agent cannot start another's item", { owner: "human" }, [[1, start]], refused("belongs to human")],
  ["a second claim loses", {}, [[1, start], [2, start, { ...AGENT, session: "s2" }]], { ...refused("another session"), code: "held" }],
  ["a repeated claim is not held by another", {}, [[1, start], [2, start]], refused("already in progress.")],
  ["a dead session's item can be taken over", {}, [[1, start], [2, { ...start, takeOver: true }, { ...AGENT, session: "s2" }]], { session: "s2" }],
  ["a snooze adds a day", {}, [[1, start], [2, snooze]], { status: "open", dueAt: at(96) }],
  ["a second snooze blocks", {}, [[1, snooze], [2, snooze]], { status: "blocked", dueAt: at(96), expiresAt: at(74) }],
  ["downtime still leaves a full time to answer", {}, ticks(999), { status: "blocked", expiresAt: at(1071) }],
  ["an extension reopens", { defaultAction: "extend-3d" }, ticks(72, 144), { status: "open", dueAt: at(216) }],
  ["the third extension is a kill", { defaultAction: "extend-3d" }, ticks(72, 144, 216, 288, 360, 432), { status: "killed", extensions: 2 }],
  ["a transfer gives a fresh date", { defaultAction: "transfer-to-human" }, ticks(72, 144, 145), { status: "open", owner: "human", dueAt: at(216) }],
  ["a second transfer is a kill", { defaultAction: "transfer-to-human" }, ticks(72, 144, 216, 288), { status: "killed" }],
  ["an agent transfers once", {}, [[1, transfer("human")], [2, transfer("agent"), PERSON], [3, transfer("human")]], refused("used up")],
  ["a person transfers freely", {}, [[1, transfer("human")], [2, transfer("agent"), PERSON]], { owner: "agent" }],
  ["a URL ships", {}, [[1, ship("url", "https://example.com/pr/1")]], { status: "shipped", completedAt: at(1) }],
  ["finished is final", {}, [[1, { kind: "kill", reason: "no" }], [2, start, PERSON]], refused("already killed")],
])("%s", (_, draft, steps, expected) => {
  expect(play(draft, steps)).toMatchObject({ because: undefined, code: undefined, ...expected });
});

test("where gates are configured, only a receipt ships", () => {
  const gated = { requireReceipt: true };
  expect(play({}, [[1, ship("commit", "c0")]], gated)).toMatchObject(refused("passing receipt"));
  expect(play({}, [[1, ship("receipt", "r1")]], gated)).toMatchObject({ evidence: "receipt:r1" });
});

test.each([
  [{ title: " " }, start, "title is empty"],
  [{ title: "x".repeat(501) }, start, "limit is 500"],
  [{ stage: "qa" }, start, "Choose from: research, ship, publish"],
  [{ owner: "two words" }, start, "Use one word"],
  [{ defaultAction: "archive" }, start, "not a default action"],
  [{ defaultAction: "extend-99d" }, start, "at most 7d"],
  [{}, { kind: "block", reason: " " }, "reason is empty"],
  [{}, { kind: "kill", reason: "" }, "reason is empty"],
  [{}, { ...snooze, length: 999 * HOUR }, "at most 7d"],
  [{}, ship("url", "done, trust me"), "not a web address"],
  [{}, update({}), "Nothing to update"],
])("bad input %# names its cause", (draft, move, message) => {
  expect(() => play(draft, [[1, move]])).toThrow(message);
});
