import * as fs from "node:fs";
import { join } from "node:path";
import { scratchDir } from "@pawl/testkit";
import { describe, expect, test, vi } from "vitest";
import { fileJournal, mapEntries, memoryJournal } from "./index.js";
import { lineOf } from "./line.js";

vi.mock("node:fs", { spy: true });

const MB = 2 ** 20;
const day = (number) => `2030-01-${`${number}`.padStart(2, "0")}T00:00:00.000Z`;
const line = (id, fields) => `\n${lineOf(JSON.stringify({ id, at: day(1), ...fields }))}`;
/** Some megabytes of entries that no search here wants. */
const filler = (megabytes, fields = {}) =>
  line("filler", { type: "call", session: "busy", text: "é".repeat(1000), ...fields }).repeat(
    megabytes * 500,
  );
const ids = (entries) => Array.from(entries, ({ id }) => id);

function stored(...parts) {
  const path = join(scratchDir(), "journal.jsonl");
  fs.writeFileSync(path, parts.join(""));
  const indexFile = `${path}.index`;
  // Each search opens the journal afresh, as a new process would.
  const search = (options) => fileJournal(path, { indexFile }).search(options);
  return { path, indexFile, search };
}

function bytesReadBy(work) {
  vi.mocked(fs.readSync).mockClear();
  work();
  return vi.mocked(fs.readSync).mock.results.reduce((sum, { value }) => sum + value, 0);
}

describe.each([
  ["a file", () => fileJournal(join(scratchDir(), "journal.jsonl"))],
  ["memory", memoryJournal],
  [
    "a store that can only append and read",
    () => {
      const { append, read } = memoryJournal();
      return mapEntries({ append, read }, (entry) => entry);
    },
  ],
])("a search in %s", (_, open) => {
  test.each([
    [{}, [1, 2, 3, 4]],
    [{ newestFirst: true }, [4, 3, 2, 1]],
    [{ where: { type: "a" } }, [1, 4]],
    [{ where: { type: ["b", "c"], session: "s" } }, [2]],
    [{ where: [{ type: "c" }, { session: 'é "\\' }] }, [3, 4]],
    [{ where: { session: (id) => id.startsWith("s"), type: undefined } }, [1, 2]],
    [{ where: { at: { to: day(1).replace("2030", "2000") } } }, []],
    [{ since: "2000-01-01T00:00+01:00", where: { type: "c" } }, [3]],
    [{ where: [] }, []],
  ])("%j", (search, numbers) => {
    const journal = open();
    journal.append({ type: "a", session: "s", n: 1 });
    journal.append({ type: "b", session: "s", n: 2, inner: { type: "a" } });
    journal.append({ type: "c", n: 3, text: '"session":"s"' });
    journal.append({ type: "a", session: 'é "\\', n: 4 });
    expect(Array.from(journal.search(search), ({ n }) => n)).toEqual(numbers);
  });
});

test("an old entry is found, and once there is an index only its block and the last are read", () => {
  const { search } = stored(filler(3), line("old", { type: "approval" }), filler(3));
  const find = () => expect(ids(search({ where: { type: "approval" } }))).toEqual(["old"]);
  expect(bytesReadBy(find)).toBeGreaterThan(6 * MB);
  expect(bytesReadBy(find)).toBeLessThan(1.1 * MB);
});

test("a search that ends early reads no further, and makes no index", () => {
  const { search, indexFile } = stored(filler(3), line("new", { type: "stop" }));
  const read = bytesReadBy(() => {
    const [first] = search({ newestFirst: true });
    expect(first.id).toBe("new");
  });
  expect([read < 0.6 * MB, fs.existsSync(indexFile)]).toEqual([true, false]);
});

test("`since` finds what was recorded before the clock stepped back", () => {
  const { search } = stored(filler(1), line("ahead", { type: "a", at: day(9) }), filler(3));
  const find = () => expect(ids(search({ since: day(5) }))).toEqual(["ahead"]);
  find();
  expect(bytesReadBy(find)).toBeLessThan(1.1 * MB);
});

test("the index catches up with what is appended", () => {
  const { path, search } = stored(filler(4));
  const find = () => ids(search({ where: { session: "late" } }));
  expect(find()).toEqual([]);
  fs.appendFileSync(path, line("late", { type: "a", session: "late" }) + filler(1));
  expect(bytesReadBy(find)).toBeLessThan(2.2 * MB);
  expect(find()).toEqual(["late"]);
});

test.each([
  [
    "entries are put before the others",
    ({ path }, wanted) => fs.writeFileSync(path, wanted + filler(2)),
  ],
  [
    "the file is cut short",
    ({ path }, wanted) => fs.writeFileSync(path, filler(0.2) + wanted + filler(1)),
  ],
  [
    "another file of the same length takes its place",
    ({ path }, wanted) => {
      const padded = wanted.padEnd(Buffer.byteLength(filler(1)) / 500);
      const text = filler(1) + padded + filler(0.998);
      fs.writeFileSync(`${path}.new`, text);
      fs.renameSync(`${path}.new`, path);
    },
  ],
  ...["", "{", '{"version":1,"value":7}', '{"version":1,"value":{"blocks":[],"end":-9}}'].map(
    (text) => [
      `the index is \`${text}\``,
      ({ path, indexFile }, wanted) => {
        fs.appendFileSync(path, wanted + filler(1));
        fs.writeFileSync(indexFile, text);
      },
    ],
  ),
  [
    "the index cannot be written",
    ({ path, indexFile }, wanted) => {
      fs.appendFileSync(path, wanted + filler(1));
      fs.rmSync(indexFile);
      fs.mkdirSync(indexFile);
    },
  ],
])("a search is right when %s", (_, change) => {
  const journal = stored(filler(2));
  const find = () => ids(journal.search({ where: { type: "approval" } }));
  expect(find()).toEqual([]);
  change(journal, line("wanted", { type: "approval" }));
  expect([find(), find()]).toEqual([["wanted"], ["wanted"]]);
});

test.each([
  ["too many values", Array.from({ length: 200 }, (_, n) => `s${n}`)],
  ["a space", ["two words"]],
  ["an escape", ['a "b"']],
])("a block is not skipped for a field with %s", (_, sessions) => {
  const { search } = stored(
    ...sessions.map((session) => line(session, { type: "a", session })),
    filler(1),
  );
  const find = () => ids(search({ where: { session: sessions.at(-1) } }));
  expect([find(), find()]).toEqual([[sessions.at(-1)], [sessions.at(-1)]]);
});

test("a line that is longer than a block is read once, in either direction", () => {
  const long = line("long", { type: "a", text: "語".repeat(MB / 2) });
  const { search } = stored(
    line("first", { type: "a" }),
    filler(0.4),
    long,
    line("last", { type: "a" }),
  );
  const where = { type: "a" };
  expect(ids(search({ where }))).toEqual(["first", "long", "last"]);
  expect(ids(search({ where, newestFirst: true }))).toEqual(["last", "long", "first"]);
});

test("a torn line is counted even where its block is skipped, and an altered one is not given", () => {
  const altered = line("altered", { type: "deny" }).replace("deny", "pass");
  const { search } = stored("\n{torn", filler(1), altered, filler(1), "\n\0\0\0");
  for (const _ of ["with no index", "with one"]) {
    let damaged = 0;
    const onDamaged = (lines) => (damaged += lines);
    expect([ids(search({ where: { type: "pass" }, onDamaged })), damaged]).toEqual([[], 3]);
  }
});
