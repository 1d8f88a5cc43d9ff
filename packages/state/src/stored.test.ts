import { readdirSync, statSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import * as z from "zod";
import { fileState, memoryState, readCache, readStored, writeCache, writeStored } from "./index.js";

const schema = z.object({ names: z.array(z.string()) });
const FORMAT = { version: 2, schema, fix: "Delete it." };
const upgrade = (old, version) => ({ names: [old.name], from: version });

function fileWith(text) {
  const path = `${scratchDir()}/record.json`;
  writeFileSync(path, text);
  return path;
}

test("a record is private, carries its version, and keeps fields that the schema does not name", () => {
  const folder = `${scratchDir()}/deep`;
  expect(readStored(`${folder}/record.json`, FORMAT)).toBeUndefined();
  writeStored(`${folder}/record.json`, FORMAT, { names: ["a"], more: 1 });
  expect(readStored(`${folder}/record.json`, FORMAT)).toEqual({
    names: ["a"],
    more: 1,
    version: 2,
  });
  expect([readdirSync(folder), statSync(`${folder}/record.json`).mode & 0o777]).toEqual([
    ["record.json"],
    0o600,
  ]);
});

test("only an earlier version is upgraded", () => {
  const format = { ...FORMAT, upgrade };
  expect(readStored(fileWith('{"version":1,"name":"a"}'), format)).toEqual({
    names: ["a"],
    from: 1,
  });
  expect(readStored(fileWith('{"version":2,"names":[]}'), format)).toEqual({
    names: [],
    version: 2,
  });
});

test.each([
  ["{", FORMAT, "is damaged"],
  ['{"version":1,"name":"a"}', FORMAT, "it has format 1, and this Pawl reads 2. Delete it."],
  ['{"version":3,"names":[]}', { ...FORMAT, upgrade }, "it has format 3"],
  ['{"names":[]}', { ...FORMAT, upgrade }, "it has format undefined"],
  ['{"version":1}', { ...FORMAT, upgrade }, 'the field "names.0" is missing or of the wrong type'],
  ['{"version":2,"names":"a"}', FORMAT, 'the field "names" is missing or of the wrong type'],
  [
    '{"version":2}',
    { version: 2, fix: "", isValid: ({ names }) => Array.isArray(names) },
    "a field is missing",
  ],
])("%s is an error, and no empty state", (text, format, message) => {
  expect(() => readStored(fileWith(text), format)).toThrow(message);
});

test("a folder in a record's place is an error too", () => {
  expect(() => readStored(scratchDir(), FORMAT)).toThrow("EISDIR");
});

test.each([
  ["files", fileState],
  ["memory", memoryState],
])("records in %s are written, listed and read", (_, open) => {
  const dir = scratchDir();
  const state = open(dir);
  expect(state.list(`${dir}/all`)).toEqual([]);
  state.locked(() => state.write(`${dir}/all/one/record.json`, FORMAT, { names: ["a"] }));
  expect(state.list(`${dir}/all`)).toEqual(["one"]);
  expect(state.read(`${dir}/all/one/record.json`, FORMAT)).toMatchObject({ names: ["a"] });
});

test("a cache that is damaged, or of another shape, is a miss", () => {
  const path = fileWith("{");
  expect(readCache(path)).toBeUndefined();
  writeCache(path, { names: ["a"] });
  expect(readCache(path, schema)).toEqual({ names: ["a"] });
  writeCache(path, { names: "a" });
  expect(readCache(path, schema)).toBeUndefined();
});
