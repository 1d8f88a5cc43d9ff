import { expect, test } from "vitest";
import { AGENT, START, testLedger } from "../testing/fixtures.js";
import { DAY } from "../time/duration.js";

async function replyTo(text) {
  const ledger = await testLedger();
  const { id } = await ledger.todos.add({ title: "late", dueAt: START }, AGENT);
  await ledger.tick();
  const reply = { key: "1", from: "telegram:7", text: text.replace("ID", id.slice(0, 8)) };
  const answer = await ledger.replies.apply(reply);
  return { ...ledger, answer, todo: await ledger.todos.find(id) };
}

const tonight = Date.parse("2027-01-04T22:59:59.999Z");

test.each([
  ["A ID", { status: "open", dueAt: tonight }],
  ["ship today ID", { status: "open", dueAt: tonight }],
  ["[B] ID", { status: "killed" }],
  ["/kill@pawl_bot ID not needed", { status: "killed", lastUpdate: "not needed" }],
  ["c ID 5", { status: "open", dueAt: START + 5 * DAY }],
  ["Extend ID 2 weeks", { dueAt: START + 14 * DAY }],
  ["C ID", { dueAt: START + 3 * DAY }],
  ["T ID @reviewer", { status: "open", owner: "reviewer" }],
])("%s is applied as the person who wrote it", async (text, expected) => {
  const { todo, todos, answer, texts } = await replyTo(text);
  expect(todo).toMatchObject({ ...expected, expiresAt: null });
  expect((await todos.events(todo.id)).at(-1).actor).toBe("telegram:7");
  // The question was never sent, and is withdrawn now that it has its answer.
  expect(await texts()).toEqual([answer]);
});

test.each([
  ["C ID lots", "not a number of days"],
  ["T ID agent", "already belongs to agent"],
  ["kill 0000zzzz", "No todo has an id"],
  ["approve ID", "no request has the id"],
])("%s is answered and changes nothing", async (text, why) => {
  const { todo, answer } = await replyTo(text);
  expect([todo.status, answer]).toEqual(["blocked", expect.stringContaining(why)]);
});

test.each(["thanks", "a bad idea", "kill it", "what about ID"])("%j is chatter", async (text) => {
  expect(await replyTo(text)).toMatchObject({ answer: undefined, todo: { status: "blocked" } });
});

test("an approval that no machine takes lapses after a day", async () => {
  const { outbox, replies, time } = await testLedger();
  await outbox.enqueue({ key: "request:ab12", kind: "request", text: "May I?" });
  await replies.apply({ key: "1", from: "telegram:7", text: "approve AB12" });
  time.now += DAY + 1;
  expect(await replies.grantApprovals(() => "granted")).toEqual([
    expect.stringMatching(/^Not approved/),
  ]);
});
