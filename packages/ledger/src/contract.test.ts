import { describe, expect, test } from "vitest";
import { openLedger } from "./index.js";
import { openStorage } from "./storage/open.js";
import {
  AGENT,
  onBothDatabases,
  PERSON,
  START,
  testCourier,
  testLedger,
} from "./testing/fixtures.js";
import { DAY, HOUR, MINUTE } from "./time/duration.js";

const notice = (key) => ({ key, kind: "request", text: key });

async function exported(ledger) {
  let text = "";
  await ledger.export((lines) => {
    text += lines;
  });
  return text;
}

onBothDatabases((fresh) => {
  describe("todos", () => {
    test("drafts with keys are added once and in order, even by two at once", async () => {
      const location = fresh();
      const [one, two] = [await testLedger(location), await testLedger(location)];
      const drafts = [..."hgfedcba"].map((key) => ({ key, title: key }));
      const both = await Promise.all([one, two].map(({ todos }) => todos.addOnce(drafts, PERSON)));
      expect(both.flat().filter(({ isNew }) => isNew)).toHaveLength(8);
      expect((await one.todos.list()).map(({ title }) => title).join("")).toBe("hgfedcba");

      await one.todos.move(both[0][0].todo.id, { kind: "kill", reason: "no" }, PERSON);
      const moved = await testLedger(fresh());
      await moved.import(await exported(one));
      expect(await moved.todos.addOnce([{ key: "h", title: "Edited" }], PERSON)).toMatchObject([
        { isNew: false, todo: { title: "h", status: "killed" } },
      ]);
      const halfBad = [
        { key: "x", title: "x" },
        { key: "y", title: " " },
      ];
      await expect(one.todos.addOnce(halfBad, PERSON)).rejects.toThrow("The title is empty");
      expect(await one.todos.findKeyed(halfBad[0])).toBeUndefined();
    });

    test("an item comes back as it was stored, with an event for each move", async () => {
      const { todos } = await testLedger(fresh());
      const title = "Zoë's 日本語 👩‍💻 '); drop table todos; --";
      const todo = await todos.add({ title, stage: "ship", nextStep: "a\0b\ud800" }, PERSON);
      expect(todo).toMatchObject({ title, nextStep: "a\uFFFDb\uFFFD", dueAt: START + 3 * DAY });
      expect(await todos.find(todo.id.slice(0, 6).toUpperCase())).toEqual(todo);
      expect(await todos.list({ stage: "Ship", owner: "Agent" })).toEqual([todo]);
      await todos.move(todo.id, { kind: "start" }, AGENT);
      await todos.move(todo.id, { kind: "ship", evidence: { kind: "commit", value: "c0" } }, AGENT);
      const events = await todos.events(todo.id);
      expect(events.map(({ kind, actor, session }) => [kind, actor, session])).toEqual([
        ["added", "human", null],
        ["started", "agent", "s1"],
        ["shipped", "agent", "s1"],
      ]);
      expect(await todos.list()).toEqual([]);
      expect(await todos.list({ statuses: ["shipped"] })).toMatchObject([
        { evidence: "commit:c0" },
      ]);
      expect(await todos.endedAfter(START - 1)).toMatchObject([{ id: todo.id }]);
      expect(await todos.endedAfter(START)).toEqual([]);
    });

    test("an ambiguous prefix names the choices", async () => {
      const { todos } = await testLedger(fresh());
      const ids = [];
      for (let n = 0; n < 17; n++) ids.push((await todos.add({ title: `t${n}` }, AGENT)).id);
      const digit = ids.map((id) => id[0]).find((one, at, all) => all.indexOf(one) !== at);
      const { message } = await todos.find(digit).catch((error) => error);
      expect(ids.filter((id) => message.includes(id))).toEqual(ids.filter((id) => id[0] === digit));
      await expect(todos.find("%")).rejects.toThrow("No todo has an id");
      await expect(todos.find("")).rejects.toThrow("No todo has an id");
    });

    test("of eight claims at once, one wins", async () => {
      const location = fresh();
      const ledgers = [await testLedger(location), await testLedger(location)];
      const { id } = await ledgers[0].todos.add({ title: "contested" }, PERSON);
      const claims = Array.from({ length: 8 }, (_, n) =>
        ledgers[n % 2].todos.move(id, { kind: "start" }, { ...AGENT, session: `s${n}` }),
      );
      expect((await Promise.all(claims)).filter(({ kind }) => kind === "moved")).toHaveLength(1);
    });

    test("a session is held by its own items and by those started outside any", async () => {
      const { todos } = await testLedger(fresh());
      const start = async (title, actor, owner) =>
        todos.move((await todos.add({ title, owner }, actor)).id, { kind: "start" }, actor);
      await start("mine", AGENT);
      await start("another session's", { ...AGENT, session: "s2" });
      await start("outside", PERSON);
      await start("another owner's", PERSON, "reviewer");
      await todos.add({ title: "not started" }, AGENT);
      const held = await todos.holding("s1");
      expect(held.map(({ title }) => title).sort()).toEqual(["mine", "outside"]);
    });
  });

  describe("tick", () => {
    test("asks, reminds once and then fires the default", async () => {
      const ledger = await testLedger(fresh());
      const chat = testCourier();
      const { id } = await ledger.todos.add({ title: "late", dueAt: START + HOUR }, AGENT);
      const happened = [];
      for (let hour = 6; hour <= 90; hour += 6) {
        happened.push(
          ...(await ledger.after(6 * HOUR)).steps.map(({ event }) => [hour, event.kind]),
        );
        await ledger.outbox.deliver([chat]);
      }
      expect(happened).toEqual([
        [6, "escalated"],
        [30, "reminded"],
        [78, "killed"],
      ]);
      const name = `${id.slice(0, 8)} \`late\``;
      expect(chat.got.map((text) => text.split("\n")[0])).toEqual([
        `Overdue: ${name}`,
        `🚨 STILL WAITING, 2d LEFT: ${name}`,
        `Expired: ${name}`,
      ]);
      expect(chat.got[0]).toContain("default at 2027-01-07 19:00: kill");
    });

    test("two machines at once do each thing once", async () => {
      const location = fresh();
      const rules = { eveningDigest: "22:00", heartbeats: { backup: HOUR } };
      const machines = [await testLedger(location, rules), await testLedger(location, rules)];
      for (let n = 0; n < 5; n++) await machines[0].todos.add({ title: `t${n}` }, AGENT);
      await machines[0].heartbeats.beat("backup");
      const chat = testCourier();
      await Promise.all(
        machines.map(async (machine) => {
          await machine.after(4 * DAY);
          await machine.outbox.deliver([chat]);
        }),
      );
      await machines[0].outbox.deliver([chat]);
      const headings = chat.got.map((text) => text.split(/[:,]/)[0]).sort();
      expect(headings).toEqual(["Evening digest", "Missing", ...Array(5).fill("Overdue")]);
      expect(await machines[1].tick()).toEqual({ steps: [], missing: [], digest: undefined });
    });
  });

  describe("outbox", () => {
    test("a key is queued once, and waits while there is no channel", async () => {
      const { outbox, texts } = await testLedger(fresh());
      expect(await outbox.enqueue(notice("a"), notice("a"), notice("b"))).toBe(2);
      await outbox.deliver([]);
      expect(await texts()).toEqual(["a", "b"]);
      expect(await outbox.dismiss()).toBe(2);
      expect(await outbox.enqueue(notice("a"))).toBe(0);
      expect(await texts()).toEqual([]);
    });

    test("a channel that is down loses nothing, keeps to retry_after and delays no other", async () => {
      const { outbox, texts, time } = await testLedger(fresh());
      const [up, down] = [testCourier("up"), testCourier("down")];
      down.answer = { kind: "failed", problem: "HTTP 429", retryAfter: 10 * MINUTE };
      await outbox.enqueue(notice("a"), notice("b"));
      await outbox.deliver([up, down]);
      expect([up.got, await texts()]).toEqual([
        ["a", "b"],
        ["a", "b"],
      ]);
      const retryAt = START + 10 * MINUTE;
      expect(await outbox.failing()).toEqual([{ name: "down", problem: "HTTP 429", retryAt }]);

      down.answer = { kind: "sent" };
      time.now = retryAt - 1;
      await outbox.deliver([up, down]);
      expect(down.got).toEqual([]);
      time.now = retryAt;
      await outbox.deliver([up, down]);
      expect([up.got, down.got]).toEqual([
        ["a", "b"],
        ["a", "b"],
      ]);
      expect([await texts(), await outbox.failing()]).toEqual([[], []]);
    });

    test("a rejected message stays on show and blocks nothing", async () => {
      const { outbox } = await testLedger(fresh());
      await outbox.enqueue(notice("bad"), notice("good"));
      const send = async ({ key }) =>
        key === "bad" ? { kind: "rejected", problem: "HTTP 400" } : { kind: "sent" };
      expect(await outbox.deliver([{ name: "chat", send }])).toMatchObject([{ sent: 1 }]);
      expect(await outbox.waiting()).toMatchObject([{ key: "bad", problem: "chat: HTTP 400" }]);
    });

    test("a sender that dies in mid-send is relieved when its lease ends", async () => {
      const { outbox, time } = await testLedger(fresh());
      await outbox.enqueue(notice("a"));
      await new Promise((began) => {
        outbox.deliver([{ name: "chat", send: () => new Promise(() => began()) }]);
      });
      const chat = testCourier();
      await outbox.deliver([chat]);
      expect(chat.got).toEqual([]);
      time.now += 5 * MINUTE;
      await outbox.deliver([chat]);
      expect(chat.got).toEqual(["a"]);
    });

    test("a message waits for a channel that this process cannot use", async () => {
      const { outbox, texts } = await testLedger(fresh());
      await outbox.enqueue(notice("a"));
      await outbox.deliver([testCourier("here"), { name: "elsewhere" }]);
      expect(await texts()).toEqual(["a"]);
    });

    test("a reply is applied once, and an approval waits for the machine that asked", async () => {
      const { outbox, replies, todos } = await testLedger(fresh());
      const { id, dueAt } = await todos.add({ title: "t" }, AGENT);
      const reply = { key: "1", from: "telegram:7", text: `C ${id.slice(0, 8)} 2` };
      expect(await replies.apply(reply)).toContain("Applied");
      expect(await replies.apply(reply)).toBeUndefined();
      expect((await todos.find(id)).dueAt).toBe(dueAt + 2 * DAY);

      await outbox.enqueue(notice("request:ab12cd"));
      await replies.apply({ ...reply, key: "2", text: "approve ab12cd" });
      expect(await replies.grantApprovals(() => undefined)).toEqual([]);
      const grant = ({ request, actor }) => `${request} by ${actor}`;
      expect(await replies.grantApprovals(grant)).toEqual(["ab12cd by telegram:7"]);
      expect(await replies.grantApprovals(grant)).toEqual([]);
    });
  });

  test("a job alerts once when it goes missing and once when it is back", async () => {
    const ledger = await testLedger(fresh(), { heartbeats: { never: 2 * HOUR } });
    await ledger.heartbeats.beat("backup", HOUR);
    await ledger.heartbeats.beat("unwatched");
    const missing = [];
    for (const minutes of [0, 59, 1, 179, 1, 600]) {
      missing.push((await ledger.after(minutes * MINUTE)).missing);
    }
    expect(missing).toEqual([[], [], ["backup"], [], ["never"], []]);
    await ledger.heartbeats.beat("backup");
    await ledger.heartbeats.beat("backup");
    expect(await ledger.texts()).toEqual([
      "Missing: `backup`. Last seen: 1h ago. Limit: 1h.",
      "Missing: `never`. Last seen: never. Limit: 2h.",
      "Recovered: `backup` is back after 14h.",
    ]);
    expect(await ledger.heartbeats.forget("backup")).toBe(true);
    await expect(ledger.heartbeats.forget("never")).rejects.toThrow("The config expects never");
  });

  test("the watchdog is missed only once it has something to watch", async () => {
    const { heartbeats, todos, tick, time } = await testLedger(fresh());
    expect(await heartbeats.watchdogWarning()).toBeUndefined();
    await todos.add({ title: "t" }, AGENT);
    expect(await heartbeats.watchdogWarning()).toContain("has never run");
    await tick();
    expect(await heartbeats.watchdogWarning()).toBeUndefined();
    time.now += 20 * MINUTE;
    expect(await heartbeats.watchdogWarning()).toContain("last ran 20m ago");
  });

  test("spend counts a key once, keeps unmetered apart and sums by run and local day", async () => {
    const { spend } = await testLedger(fresh());
    const base = { runId: "r1", kind: "agent", model: "m", inputTokens: 10, outputTokens: 5 };
    for (let n = 0; n < 10; n++) await spend.record({ ...base, key: `k${n}`, costUsd: 0.1 });
    expect(await spend.record({ ...base, key: "k0", costUsd: 99 })).toBe(false);
    const at = Date.parse("2027-01-04T23:30:00Z");
    await spend.record({ key: "j", runId: "r2", kind: "judge", costUsd: "unmetered", at });
    const first = { costUsd: 1, tokens: 150, unmetered: 0, records: 10, runs: 1 };
    const second = { costUsd: 0, tokens: 0, unmetered: 1, records: 1, runs: 1 };
    expect(await spend.total({ day: "today" })).toEqual(first);
    expect(await spend.total({ day: "2027-01-05", kind: "judge" })).toEqual(second);
    expect(Object.fromEntries(await spend.byRun())).toEqual({ r1: first, r2: second });
    expect([...(await spend.byDay()).keys()]).toEqual(["2027-01-04", "2027-01-05"]);
    for (const costUsd of [-1, Number.NaN, undefined]) {
      await expect(spend.record({ ...base, key: "x", costUsd })).rejects.toThrow("zero or more");
    }
  });

  test("a flag is seen from another connection, with who turned it", async () => {
    const location = fresh();
    const [here, there] = [await testLedger(location), await testLedger(location)];
    expect(await there.flags.read("pause")).toBeUndefined();
    await here.flags.set("pause", { actor: "ops", reason: "bad merge" });
    const flag = { name: "pause", state: "set", actor: "ops", reason: "bad merge", at: START };
    expect(await there.flags.read("pause")).toEqual(flag);
    await there.flags.clear("pause", { actor: "dev" });
    expect(await here.flags.read("pause")).toMatchObject({ state: "clear", actor: "dev" });
  });

  test("posts are checked, unique by URL, and counted by channel", async () => {
    const { posts } = await testLedger(fresh());
    const draft = { channel: "X", slug: "s", url: "https://example.com/1" };
    const post = await posts.log({ ...draft, body: "hé👋", hashtags: "a,#b #a" });
    expect(post).toMatchObject({ channel: "x", chars: 3, hashtags: "a,b" });
    await posts.log({ ...draft, url: "https://example.com/2", postedAt: START - 31 * DAY });
    await expect(posts.log(draft)).rejects.toThrow("already logged");
    await expect(posts.log({ ...draft, url: "javascript:1" })).rejects.toThrow("not a web address");
    await expect(posts.log({ ...draft, channel: "fax" })).rejects.toThrow("Choose from: linkedin");
    await posts.update(post.id.slice(0, 8), { impressions: 120, engagement: 4 });
    expect(await posts.list({ limit: 1 })).toEqual([{ ...post, impressions: 120, engagement: 4 }]);
    expect(await posts.stats()).toEqual([
      { channel: "x", posts: 2, last30Days: 1, impressions: 120, engagement: 4 },
    ]);
  });

  test("an export goes to SQLite and back unchanged, and a second import adds nothing", async () => {
    const source = await testLedger(fresh());
    await source.todos.add({ title: "línea\nnueva", dueAt: START }, AGENT);
    await source.posts.log({ channel: "x", slug: "s", url: "https://example.com/" });
    await source.spend.record({ key: "k", runId: "r", kind: "agent", costUsd: 0.125 });
    await source.flags.set("pause", { actor: "ops" });
    await source.tick();
    const text = await exported(source);

    const between = await testLedger();
    await between.import(text);
    const target = await testLedger(fresh());
    const added = { todos: 1, events: 2, posts: 1, spend: 1, heartbeats: 1, flags: 1, outbox: 1 };
    expect(await target.import(await exported(between))).toMatchObject({ added, existing: 0 });
    expect(await target.import(text)).toMatchObject({ existing: 8 });
    expect(await exported(target)).toBe(text);
    expect(await target.reports.status()).toEqual(await source.reports.status());
    expect((await target.after(3 * DAY)).steps).toMatchObject([{ event: { kind: "killed" } }]);
  });

  test("an export of more than one page has every row once", async () => {
    const ledger = await testLedger(fresh());
    // Three events each, so a page ends in the middle of an item.
    const row = () => ({ id: crypto.randomUUID(), title: "t", status: "blocked" });
    await ledger.import(JSON.stringify(Array.from({ length: 1700 }, row)));
    const lines = (await exported(ledger)).trim().split("\n");
    expect([new Set(lines).size, lines.at(-1)]).toEqual([6802, '{"rows":6800}']);
  });

  test("a ledger from a newer Pawl is refused", async () => {
    const location = fresh();
    const storage = await openStorage(location);
    await storage.db.insertInto("migrations").values({ version: 99 }).execute();
    await storage.close();
    await expect(openLedger({ location })).rejects.toThrow("has format 99");
  });
});
