import { describe, expect, test } from "vitest";
import { withBoard } from "../index.js";
import { AGENT, START, testCourier, testLedger } from "../testing/fixtures.js";
import { DAY, HOUR } from "../time/duration.js";

const ship = { kind: "ship", evidence: { kind: "commit", value: "c" } };
const block = { kind: "block", reason: "waiting" };
const withoutIds = (text) => text.replace(/\b[0-9a-f]{8}\b/g, "ID");
const BLOCK = "<!-- LOOP:BEGIN -->\nnew\n<!-- LOOP:END -->";

describe("board", () => {
  test("lists active items by stage, then overdue, then blocked, with titles inert", async () => {
    const { todos, reports } = await testLedger();
    await todos.move((await todos.add({ title: "stuck" }, AGENT)).id, block, AGENT);
    await todos.add({ title: "late", dueAt: START - HOUR }, AGENT);
    await todos.add({ title: "a`b\n<!-- LOOP:END -->\n# é\u202e", stage: "publish" }, AGENT);
    await todos.add({ title: "read", stage: "research", nextStep: "TOKEN=abc123def456" }, AGENT);
    expect(
      withoutIds(await reports.board())
        .split("\n\n")
        .slice(2),
    ).toEqual([
      "### Stage: research",
      "- ID `read` (agent, due 2027-01-06 13:00; next: `TOKEN=[redacted]`)",
      "### Stage: publish",
      "- ID `` a`b # é `` (agent, due 2027-01-05 13:00)",
      "### Overdue",
      "- ID `late` (agent, due 2027-01-04 12:00)",
      "### Blocked",
      "- ID `stuck` (agent, default at 2027-01-07 13:00: kill)",
    ]);
  });

  test.each([
    ["", `${BLOCK}\n`],
    ["# State", `# State\n\n${BLOCK}\n`],
    [`a\n${BLOCK.replace("new", "old $&")}\nb\n`, `a\n${BLOCK}\nb\n`],
    [`\uFEFF${BLOCK.replace("new", "old")}`, `\uFEFF${BLOCK}`],
    ["a\r\n", `a\r\n\r\n${BLOCK.replaceAll("\n", "\r\n")}\r\n`],
    ["See `<!-- LOOP:END -->`.\n", `See \`<!-- LOOP:END -->\`.\n\n${BLOCK}\n`],
  ])("goes into %j, and only once", (page, expected) => {
    expect(withBoard(page, "new")).toBe(expected);
    expect(withBoard(expected, "new")).toBe(expected);
  });

  test("a lone marker is an error, and costs no text", () => {
    expect(() => withBoard("<!-- LOOP:BEGIN -->\nmy notes", "new")).toThrow("there are 1 and 0");
  });
});

describe("digests", () => {
  const times = { morningDigest: "08:00", eveningDigest: "22:00" };

  test("come once at their local time, across a change of the clocks", async () => {
    const ledger = await testLedger(undefined, { ...times, timeZone: "Europe/London" });
    ledger.time.now = Date.parse("2027-03-27T00:00Z");
    await ledger.todos.add({ title: "t" }, AGENT);
    const sent = [];
    for (let hour = 0; hour < 48; hour++) {
      const { digest } = await ledger.after(HOUR);
      if (digest) sent.push(`${digest} ${new Date(ledger.time.now).toISOString().slice(8, 13)}`);
    }
    expect(sent).toEqual(["morning 27T08", "evening 27T22", "morning 28T07", "evening 28T21"]);
  });

  test("an empty ledger sends none, and downtime sends only the latest", async () => {
    const ledger = await testLedger(undefined, times);
    expect((await ledger.after(DAY)).digest).toBeUndefined();
    await ledger.todos.add({ title: "t", dueAt: START + 99 * DAY }, AGENT);
    await ledger.after(9 * DAY);
    const chat = testCourier();
    await ledger.outbox.deliver([chat]);
    expect(chat.got.map((text) => text.split("\n")[0])).toEqual(["Morning digest, 2027-01-14"]);
  });

  test("say what is due, owed, shipped and killed", async () => {
    const { todos, reports } = await testLedger();
    const add = async (title, hours, move) => {
      const { id } = await todos.add({ title, dueAt: START + hours * HOUR }, AGENT);
      if (move) await todos.move(id, move, AGENT);
    };
    await add("slipped", -1);
    await add("tomorrow", 24);
    await add("stuck", 99, block);
    await add("won", 5, ship);
    await add("dropped", 5, { kind: "kill", reason: "no" });
    const owed = "(1):\n• ID `stuck`, default at 2027-01-07 13:00: kill";
    expect(withoutIds(await reports.digest("morning")).split("\n\n")).toEqual([
      "Morning digest, 2027-01-04",
      "Due by tonight for agent (1):\n• ID `slipped`, due 2027-01-04 12:00",
      `Decisions owed ${owed}`,
      "Open items: no stage 3",
    ]);
    expect(
      withoutIds(await reports.digest("evening"))
        .split("\n\n")
        .slice(1, -1),
    ).toEqual([
      "Shipped today (1):\n• ID `won`, shipped 2027-01-04 13:00",
      "Slipped (1):\n• ID `slipped`, due 2027-01-04 12:00",
      "Due tomorrow (1):\n• ID `tomorrow`, due 2027-01-05 13:00",
      "Killed today (1):\n• ID `dropped`, killed 2027-01-04 13:00",
      `Open decisions ${owed}`,
    ]);
  });
});

describe("status report", () => {
  const grades = async ({ reports }) =>
    (await reports.status()).metrics.map(({ value, grade }) => `${value} ${grade}`);

  test("a tidy week passes, with a median of zero hours", async () => {
    const ledger = await testLedger();
    const { id } = await ledger.todos.add({ title: "t", dueAt: START }, AGENT);
    await ledger.todos.move(id, block, AGENT);
    await ledger.todos.move(id, ship, AGENT);
    expect(await grades(ledger)).toEqual(["100 pass", "100 pass", "0 pass", "0 pass", "0 pass"]);
    ledger.time.now += 7 * DAY;
    expect(await grades(ledger)).toEqual([
      "null watch",
      "null watch",
      "0 pass",
      "0 pass",
      "null watch",
    ]);
  });

  test("every metric can fail, and 0% is a failure", async () => {
    const ledger = await testLedger();
    const add = (dueAt) => ledger.todos.add({ title: "t", dueAt }, AGENT);
    for (let n = 0; n < 3; n++) await add(START);
    expect((await grades(ledger))[0]).toBe("0 fail");
    await ledger.tick();
    const { id } = await add(START + 30 * DAY);
    for (let n = 0; n < 2; n++) await ledger.todos.move(id, { kind: "snooze", reason: "r" }, AGENT);
    await ledger.after(49 * HOUR);
    expect((await grades(ledger)).slice(1, 4)).toEqual(["25 fail", "4 fail", "1 fail"]);
    await ledger.after(23 * HOUR);
    expect((await grades(ledger))[4]).toBe("72 fail");
  });
});
