import { expect, test } from "vitest";
import { AGENT, onBothDatabases, PERSON, testLedger } from "../testing/fixtures.js";
import { HOUR } from "../time/duration.js";

const SHIP = { kind: "ship", evidence: { kind: "receipt", value: "r1" } };
const call = (key, costUsd) => ({ key, runId: "r", kind: "agent", costUsd });

onBothDatabases((fresh) => {
  async function setUp(count = 1) {
    const location = fresh();
    const ledger = await testLedger(location);
    const todos = [];
    for (let n = 0; n < count; n++)
      todos.push(
        await ledger.todos.add({ title: `t${n}`, dueAt: ledger.time.now + (n + 1) * HOUR }, PERSON),
      );
    const { id: nightId } = await ledger.nights.join(10, 50);
    const claim = async (todo, worker = "a", capUsd = 4, { nights } = ledger) =>
      nights.claim({
        nightId,
        seen: await ledger.todos.find(todo.id),
        branch: "b",
        worker,
        capUsd,
      });
    return { ...ledger, location, items: todos, nightId, claim };
  }

  test("the queue says who adopted an item, and what it builds on", async () => {
    const { todos, nights, items, claim } = await setUp();
    const next = await todos.add({ title: "next", after: items[0].id.slice(0, 8) }, AGENT);
    await todos.add({ title: "theirs", owner: "human" }, PERSON);
    const { task } = await claim(items[0]);
    await nights.end(task, { reason: "done", result: { commit: "c" }, move: SHIP });
    const after = { todo: { status: "shipped" }, task: { result: '{"commit":"c"}' } };
    expect(await nights.queue()).toMatchObject([
      { todo: { id: next.id }, isAdopted: false, after },
    ]);
    expect(await todos.move(next.id, { kind: "queue" }, AGENT)).toMatchObject({ kind: "refused" });
    await todos.move(next.id, { kind: "queue" }, PERSON);
    expect(await nights.queue()).toMatchObject([{ isAdopted: true }]);
    for (const change of [{ body: "less" }, { gate: "true" }, { proof: false }])
      expect(await todos.move(next.id, { kind: "update", ...change }, AGENT)).toMatchObject({
        kind: "refused",
      });
  });

  test("workers that claim at once are not promised more than the budget", async () => {
    const { items, claim, location } = await setUp(5);
    const other = await testLedger(location);
    const claims = await Promise.all(
      items.map((todo, n) => claim(todo, `w${n}`, 4, n % 2 ? other : undefined)),
    );
    expect(claims.map(({ kind }) => kind).sort()).toEqual([
      "claimed",
      "claimed",
      "wait",
      "wait",
      "wait",
    ]);
  });

  test("an item that has moved since it was chosen is not claimed", async () => {
    const { nights, items, nightId, claim } = await setUp();
    await claim(items[0]);
    const stale = { nightId, seen: items[0], branch: "b", worker: "b", capUsd: 1 };
    expect(await nights.claim(stale)).toEqual({ kind: "changed" });
  });

  test("a task that is taken over keeps its spend, and its first worker cannot end it", async () => {
    const { nights, todos, items, claim } = await setUp();
    const first = (await claim(items[0], "a")).task;
    await nights.charge(first, call("r:1", 1.5));
    const second = (await claim(items[0], "b")).task;
    expect(second).toMatchObject({ spentUsd: 1.5, heldUsd: 4, deaths: 1 });
    const done = { reason: "done", result: {}, move: SHIP };
    expect([await nights.end(first, done), await nights.end(second, done)]).toEqual([false, true]);
    const kinds = (await todos.events(items[0].id)).map(({ kind }) => kind);
    expect(kinds).toEqual(["added", "started", "started", "shipped"]);
  });

  test("an open call is charged once, whoever reports it, and its real cost replaces the guess", async () => {
    const { nights, spend, items, claim } = await setUp();
    const first = (await claim(items[0], "a")).task;
    const spent = async () => [(await nights.task(first)).spentUsd, (await spend.total()).costUsd];
    await nights.openCall(first, call("r:1", 0.5));
    const second = (await claim(items[0], "b")).task;
    expect(await spent()).toEqual([0.5, 0.5]);
    await nights.charge(second, call("r:1", 0.5));
    expect(await spent()).toEqual([0.5, 0.5]);
    await nights.openCall(second, call("s:1", 1));
    for (const _ of [1, 2]) await nights.charge(first, call("r:1", 2));
    expect(await nights.openCall(first, call("r:2", 2))).toBe(false);
    await nights.end(second, { reason: "interrupted", result: {} });
    expect(await spent()).toEqual([3, 3]);
  });

  test("a call is covered only while the budget has room for one as dear", async () => {
    const { nights, items, claim } = await setUp(2);
    const [{ task }] = [await claim(items[0]), await claim(items[1])];
    await nights.charge(task, call("r:1", 3));
    expect(await nights.cover(task)).toBe(true);
    await nights.charge(task, call("r:2", 1));
    expect(await nights.cover(task)).toBe(false);
  });

  test("an end with no move puts the item back, and a night ends once, when no task is at work", async () => {
    const { nights, todos, items, nightId, claim } = await setUp();
    const { task } = await claim(items[0]);
    expect(await nights.close(nightId)).toBe(false);
    await nights.end(task, { reason: "interrupted", result: {} });
    expect(await todos.list()).toMatchObject([{ status: "open", session: null }]);
    expect([await nights.close(nightId), await nights.close(nightId)]).toEqual([true, false]);
    expect(await nights.join(undefined, 50)).toMatchObject({ budgetUsd: 50, endedAt: null });
    expect((await nights.read()).id).not.toBe(nightId);
  });

  test("a start goes on with a night that was left less than twelve hours ago", async () => {
    const { nights, nightId, time } = await setUp();
    time.now += 11 * HOUR;
    expect(await nights.join(undefined, 50)).toMatchObject({ id: nightId, budgetUsd: 10 });
    expect(await nights.join(12, 50)).toMatchObject({ id: nightId, budgetUsd: 12 });
    time.now += 2 * HOUR;
    expect((await nights.join(undefined, 50)).id).not.toBe(nightId);
  });
});
