import { readFileSync } from "node:fs";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { contentsOf, isCutShort, readCommit, readWorktree, writeContent } from "../index.js";

const MB = 1024 * 1024;

test("large files are read in part and written whole, from git as from the disk", () => {
  const files = {
    a: "a",
    b: "b".repeat(9 * MB),
    c: "c".repeat(9 * MB),
    d: `${"d".repeat(17 * MB)}end`,
    e: "e",
  };
  const repo = scratchRepo(files);
  for (const tree of [readCommit(repo.root, "HEAD"), readWorktree(repo.root)]) {
    const read = [...contentsOf(tree)].map(([path, , bytes]) => [
      path,
      isCutShort(bytes) ? `${bytes.subarray(16 * MB - 1)}` : `${bytes}` === files[path],
    ]);
    const cut = `d\0${repo.git("rev-parse", "HEAD:d")}`;
    expect(Object.fromEntries(read)).toEqual({ a: true, b: true, c: true, d: cut, e: true });

    const copy = `${scratchDir()}/copy`;
    writeContent(tree.get("d"), copy);
    expect(readFileSync(copy, "utf8") === files.d).toBe(true);
  }
});
