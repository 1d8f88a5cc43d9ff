import { expect, test } from "vitest";
import { comparePage, defineConfig } from "./index.js";

const PAGE =
  "# Safety\n## Path Denylist\n```\n# keys\n**/keys/**  # private\nvendor/\n```\n## Gates\nMore than 10 files.\n";

function drift(safety: object, page = PAGE) {
  return comparePage(page, defineConfig({ safety })).map(({ severity, line }) => [severity, line]);
}

test("a page that says what is enforced has no drift, however it is spelt or saved", () => {
  const safety = { denylist: ["**/keys", "vendor/**"], max_files: 10 };
  expect(drift(safety)).toEqual([]);
  expect(drift(safety, `\uFEFF${PAGE.replaceAll("\n", "\r\n")}`)).toEqual([]);
});

test("a glob anchored at the root does not keep a promise about every folder", () => {
  expect(drift({ denylist: ["keys/**", "vendor"], max_files: 10 })).toEqual([["error", 5]]);
});

test("reports a wrong limit, and rules that the page leaves out", () => {
  const denylist = ["**/keys", "vendor"];
  expect(drift({ denylist, max_files: 20 })).toEqual([["error", 9]]);
  expect(drift({ denylist: [...denylist, "gen"], max_files: 10 })).toEqual([
    ["warning", undefined],
  ]);
  expect(drift({ denylist: [], max_files: 10 }, "# Safety")).toEqual([["warning", undefined]]);
});

test("promises are read from subsections and from lists of several, but not from exceptions", () => {
  const page =
    "# Safety\n## Denylist\n### Keys\n- `a/`, `b/` and `c/`: see `docs`\n### Exceptions\n- `d/`\n## Other\n- `e/`";
  expect(drift({ denylist: ["a", "b", "c"] }, page)).toEqual([]);
  expect(drift({ denylist: ["a", "b"] }, page)).toEqual([["error", 4]]);
});

test("promises are read from the first column of a table", () => {
  const page = "## Denylist\n| Path | Why |\n| - | - |\n| `a/`, `b/` | see `docs` |";
  expect(drift({ denylist: ["a", "b"] }, page)).toEqual([]);
  expect(drift({ denylist: ["a"] }, page)).toEqual([["error", 4]]);
});

test("a quoted fence promises its globs", () => {
  const page = "# Denylist\n> ```\n> vendor/\n> keys/\n> ```\n";
  expect(drift({ denylist: ["vendor/"] }, page)).toEqual([["error", 4]]);
});
