import * as fs from "node:fs";
import { join } from "node:path";
import { scratchDir, scratchRepo } from "@pawl/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findConsensus, lockPaths, previewPatch } from "../index.js";
import { mayOverlap } from "./locks.js";

const FILES = { "a.txt": "one\n" };

describe("a preview", () => {
  test("sees both names of a rename that another tool saved", () => {
    const repo = scratchRepo(FILES);
    const patch =
      "diff --git a/a.txt b/c.txt\nsimilarity index 100%\nrename from a.txt\nrename to c.txt\n";
    const preview = previewPatch(repo.root, Buffer.from(patch));
    if (preview.kind !== "applies") throw new Error(preview.kind);
    expect(repo.git("diff", "--name-status", preview.before, preview.after)).toBe(
      "R100\ta.txt\tc.txt",
    );
  });

  test.each(["../out", ".git/hooks/pre-commit"])("refuses a patch for %s", (path) => {
    const patch = `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+x\n`;
    expect(previewPatch(scratchRepo(FILES).root, Buffer.from(patch)).kind).toBe("conflicts");
  });
});

describe("consensus", () => {
  const votesOf = (patches: (string | undefined)[]) =>
    patches.map((patch, n) => ({ id: `${n}`, patch }));

  test.each([
    [["a", "a", "a"], undefined, "agreed"],
    [["a", "a", "b"], undefined, "too-few"],
    [["a", "a", undefined], undefined, "too-few"],
    [["a", "b", "a"], 2, "agreed"],
    [[undefined, undefined, "a"], 2, "too-few"],
    [["a", "a", "b", "b"], 2, "tied"],
    [[], undefined, "too-few"],
  ])("%j with a quorum of %s is %s", (patches, quorum, kind) => {
    expect(findConsensus(votesOf(patches), quorum).kind).toBe(kind);
  });

  test("does not depend on the order of the runs", () => {
    const patches = fc.array(fc.constantFrom("a", "b", "c", undefined), { maxLength: 7 });
    const property = fc.property(patches, fc.integer({ min: 1, max: 7 }), (made, quorum) => {
      const [forwards, backwards] = [votesOf(made), votesOf(made).reverse()].map((votes) => {
        const found = findConsensus(votes, quorum);
        return found.kind === "agreed" ? [...found.ids].sort() : found.kind;
      });
      expect(forwards).toEqual(backwards);
    });
    fc.assert(property, { seed: 8 });
  });
});

describe("locks", () => {
  test.each([
    ["src/**", "src/a/b.ts", true],
    ["src", "./src/a.ts", true],
    ["**/x.ts", "docs/api/x.ts", true],
    ["docs/api", "docs/apidocs.md", false],
    ["src/*/a.ts", "src/x/b.ts", false],
  ])("%s and %s overlap: %s", (one, other, expected) => {
    expect([mayOverlap(one, other), mayOverlap(other, one)]).toEqual([expected, expected]);
  });

  test("a waiter gets the paths once they are released, and not before", async () => {
    const folder = scratchDir();
    const release = await lockPaths(folder, { owner: "one", paths: ["src/**"] });
    const request = { owner: "two", paths: ["src/a.ts"] };
    await expect(lockPaths(folder, request)).rejects.toThrow('"one" holds a lock on src/**');
    await expect(lockPaths(folder, { owner: "one", paths: ["docs"] })).rejects.toThrow(
      "holds a lock",
    );
    const waiter = lockPaths(folder, { ...request, waitMs: 170_000 });
    release();
    await waiter;
    expect(fs.readdirSync(folder)).toEqual(["two.json"]);
  });

  test("loop-worktree's lock holds until it expires, and a damaged one is named", async () => {
    const folder = scratchDir();
    const write = (text: string) => fs.writeFileSync(join(folder, "old.json"), text);
    const take = () => lockPaths(folder, { owner: "new", paths: ["a"] });
    write('\ufeff{"owner":"old",\r\n"paths":["a"]}');
    await expect(take()).rejects.toThrow('"old" holds');
    write("{");
    await expect(take()).rejects.toThrow("old.json is damaged");
    write('{"owner":"old","paths":["a"],"expiresAt":"2001-01-01T00:00:00Z"}');
    await expect(take()).resolves.toBeTypeOf("function");
  });

  test("an owner cannot name a path", async () => {
    await expect(lockPaths(scratchDir(), { owner: "../x", paths: ["a"] })).rejects.toThrow(
      "cannot own",
    );
  });
});
