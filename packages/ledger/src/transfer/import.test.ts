import { expect, test } from "vitest";
import { START, testLedger } from "../testing/fixtures.js";
import { DAY } from "../time/duration.js";

const id = (n) => `0000000${n}-0000-4000-8000-000000000000`;
const base = {
  tag: "loop",
  title: 'Say "héllo", twice',
  status: "open",
  owner: "bob",
  stage: "ship",
  due_at: null,
  default_action: null,
  snooze_count: 0,
  blocked_at: null,
  created_at: "2027-01-03 10:00:00.123456+00",
  updated_at: "2027-01-04T09:00:00+00:00",
};
const ROWS = [
  { ...base, id: id(1), default_action: "transfer-to-alfred", snooze_count: 1 },
  { ...base, id: id(2), status: "blocked", owner: null, default_action: "archive if not shipped" },
  { ...base, id: id(3), status: "done", owner: "alfred", blocked_at: "2027-01-04 07:00:00+00" },
  { ...base, id: id(4), tag: "home" },
];

function csv(rows, delimiter = ",") {
  const cell = (value) => (value === null ? "" : `"${String(value).replaceAll('"', '""')}"`);
  const lines = rows.map((row) => Object.values(row).map(cell).join(delimiter));
  return [Object.keys(rows[0]).join(delimiter), ...lines].join("\n");
}

test.each([
  ["a JSON array", JSON.stringify(ROWS, null, 2)],
  ["JSON lines", ROWS.map((row) => JSON.stringify(row)).join("\r\n")],
  ["CSV", csv(ROWS)],
  ["CSV from a spreadsheet", `\uFEFF${csv(ROWS, ";").replaceAll("\n", "\r\n")}\r\n\r\n`],
])("loop-pilot's todos are read from %s", async (_, text) => {
  const ledger = await testLedger(undefined, { agent: "builder", human: "lead" });
  expect(await ledger.import(text)).toMatchObject({ added: { todos: 3 }, ignored: 1 });
  expect(await ledger.todos.list({ statuses: ["open", "blocked", "done"] })).toMatchObject([
    {
      title: base.title,
      owner: "builder",
      defaultAction: "transfer-to-lead",
      snoozes: 1,
      dueAt: Date.parse("2027-01-06T10:00:00.123Z"),
    },
    { owner: "builder", defaultAction: "kill", expiresAt: START + 3 * DAY },
    { owner: "lead", status: "done" },
  ]);
  expect((await ledger.reports.status()).metrics.at(-1)).toMatchObject({ value: 2, grade: "pass" });
  expect((await ledger.import(text)).added).toMatchObject({ todos: 0, events: 0 });
});

test("loop-pilot's posts are read", async () => {
  const post = { id: id(1), channel: "x", slug: "s", posted_url: "https://example.com/1" };
  const { posts, import: load } = await testLedger();
  await load(csv([{ ...post, hashtags: "{a,b}", impressions: 7, source: "backfill" }]));
  expect(await posts.list()).toMatchObject([
    { hashtags: "a,b", impressions: 7, source: "backfill" },
  ]);
});

const HEADER = '{"format":"pawl-ledger","version":1}';

test.each([
  ["", "The file is empty"],
  ["[{", "not valid JSON"],
  [csv([ROWS[0], { ...ROWS[1], status: "paused" }]), "Line 3: There is no status `paused`"],
  [csv([{ ...ROWS[0], due_at: "01/02/2027" }]), "could mean 2027-02-01"],
  [JSON.stringify([ROWS[0], { ...ROWS[1], id: 7 }]), "Row 2: id is `7`, and must be a UUID"],
  [HEADER.replace("1", "3"), "Upgrade Pawl"],
  [`${HEADER}\n{"table":"flags","row":{}}`, "The export is incomplete"],
  [`${HEADER}\n{"table":"flags","row":{"name":true}}\n{"rows":1}`, "Line 2: name:"],
])("bad file %# is refused whole", async (text, message) => {
  const ledger = await testLedger();
  await expect(ledger.import(text)).rejects.toThrow(message);
  expect(await ledger.todos.list()).toEqual([]);
});
