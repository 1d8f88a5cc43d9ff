import { describe, expect, test } from "vitest";
import { AGENT, PERSON, START, testLedger } from "../testing/fixtures.js";
import { DAY } from "../time/duration.js";

const kill = { kind: "kill", reason: "not needed" };
const block = { kind: "block", reason: "not needed" };
const ship = (kind, value) => ({ kind: "ship", evidence: { kind, value } });
const transfer = (to) => ({ kind: "transfer", to });
const MOVES = {
  kill,
  block,
  ship: ship("commit", "abc"),
  transfer: transfer("carol"),
  title: { kind: "update", title: "Do nothing" },
  due: { kind: "update", dueAt: START },
  default: { kind: "update", defaultAction: "kill" },
  stage: { kind: "update", stage: "publish" },
  note: { kind: "update", note: "n", nextStep: "s" },
};
const AS_GIVEN = ["block", "ship", "transfer", "stage", "note"];

async function setUp(by, owner, moves = []) {
  const ledger = await testLedger();
  const draft = { title: "t", owner, defaultAction: "extend-3d", dueAt: START + 30 * DAY };
  const { id } = await ledger.todos.add(draft, by);
  for (const [move, actor] of moves) await ledger.todos.move(id, move, actor);
  return { ledger, id };
}

test.each([
  ["its own item", AGENT, "agent", [], Object.keys(MOVES)],
  ["a person's own", PERSON, "human", [], ["block", "note"]],
  ["one that it added for a person", AGENT, "human", [], ["block", "note"]],
  ["one that a person added for it", PERSON, "agent", [], AS_GIVEN],
  ["one that a person handed to it", AGENT, "human", [[transfer("agent"), PERSON]], AS_GIVEN],
  ["one that it tried to take", PERSON, "human", [[transfer("agent"), AGENT]], ["block", "note"]],
])("what an agent may do to %s", async (_, by, owner, earlier, expected) => {
  const allowed = [];
  for (const [name, move] of Object.entries(MOVES)) {
    const { ledger, id } = await setUp(by, owner, earlier);
    if ((await ledger.todos.move(id, move, AGENT)).kind === "moved") allowed.push(name);
  }
  expect(allowed).toEqual(expected);
});

test("a row of loop-pilot may be a person's, so only a person can kill it", async () => {
  const ledger = await testLedger();
  const id = "11111111-2222-3333-4444-555555555555";
  await ledger.import(JSON.stringify([{ id, title: "t", status: "open", owner: "bob" }]));
  expect((await ledger.todos.move(id, kill, AGENT)).because).toContain("only a person can kill");
  expect((await ledger.todos.move(id, kill, PERSON)).todo.status).toBe("killed");
});

describe("a person is told", () => {
  test("of a block at once, and the item expires no sooner for it", async () => {
    const { ledger, id } = await setUp(PERSON, "agent", [[block, AGENT]]);
    expect(await ledger.texts()).toEqual([
      expect.stringMatching(/^Blocked by agent.*\n.*not needed/),
    ]);
    await ledger.after(33 * DAY - 1);
    expect((await ledger.todos.find(id)).status).toBe("blocked");
    await ledger.after(1);
    expect((await ledger.todos.events(id)).at(-1).kind).toBe("extended");
  });

  test("of a block's reason, even if the item is overdue and they were asked", async () => {
    const { ledger, id } = await setUp(PERSON, "human");
    await ledger.after(31 * DAY);
    await ledger.todos.move(id, block, AGENT);
    expect((await ledger.texts()).at(-1)).toContain("not needed");
  });

  test.each([
    [PERSON, ship("url", "https://example.com/a"), 1],
    [PERSON, ship("commit", "abc"), 0],
    [AGENT, ship("url", "https://example.com/a"), 0],
  ])("only when their item ships on the agent's word: %#", async (by, move, count) => {
    const { ledger } = await setUp(by, "agent", [[move, AGENT]]);
    expect(await ledger.texts()).toEqual(Array(count).fill(expect.stringContaining("unchecked")));
  });
});

test("an agent that gives the former default as its name owns the agent's items", async () => {
  const { todos } = await testLedger();
  const bob = { ...AGENT, name: "bob" };
  const { id } = await todos.add({ title: "t" }, bob);
  const started = await todos.move(id, { kind: "start" }, bob);
  expect(started).toMatchObject({ kind: "moved", todo: { owner: "agent" } });
});
