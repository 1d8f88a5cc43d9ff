import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { repoAt, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import {
  changedBetween,
  changesInCommits,
  diffTrees,
  leadsOutOfTree,
  readCommit,
  readWorktree,
  textOf,
  treeFileOf,
  treeHash,
} from "../index.js";
import { readTree } from "./git-tree.js";

const FILES = { "a b.txt": "a\n", "dir/tab\there": "b\n", "dir/é.sh": "#!/bin/sh\n" };
const modesOf = (tree) => Object.fromEntries([...tree].map(([path, { mode }]) => [path, mode]));
const textsOf = (changes) =>
  changes.map(({ path, before, after }) => [path, textOf(before), textOf(after)]);

test("a commit and its checkout are one tree, with the hash that git gives it", () => {
  const repo = scratchRepo();
  symlinkSync("a b.txt", repo.path("link"));
  repo.commit(FILES);
  const committed = readCommit(repo.root, "HEAD");
  expect(modesOf(committed)).toEqual({
    "a b.txt": "100644",
    "dir/tab\there": "100644",
    "dir/é.sh": "100755",
    link: "120000",
  });
  expect(textOf(committed.get("link"))).toBe("a b.txt");
  expect(changedBetween(committed, readWorktree(repo.root))).toEqual([]);
  expect(treeHash(committed)).toBe(repo.git("rev-parse", "HEAD^{tree}"));
  expect([...readTree(repo.root, "HEAD", "dir").keys()]).toEqual(["dir/tab\there", "dir/é.sh"]);
});

test("a SHA-256 commit is listed with git's ids, and read with ids that match the disk", () => {
  const repo = repoAt(scratchDir(), scratchDir());
  execFileSync("git", ["init", "-q", "--object-format=sha256", repo.root], { env: repo.env });
  repo.commit({ a: "a\n" });
  expect(readTree(repo.root, "HEAD").get("a")?.id).toBe(repo.git("rev-parse", "HEAD:a"));
  expect(changedBetween(readCommit(repo.root, "HEAD"), readWorktree(repo.root))).toEqual([]);
});

test("git records a submodule and a tool cache, where a reading has the submodule's files", () => {
  const repo = scratchRepo({ ".coverage": "" });
  repo.git(
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    "-q",
    scratchRepo({ f: "" }).root,
    "lib",
  );
  repo.git("config", "-f", ".gitmodules", "submodule.lib.ignore", "all");
  repo.commit();
  expect(modesOf(readTree(repo.root, "HEAD"))).toEqual({
    ".coverage": "100644",
    ".gitmodules": "100644",
    lib: "160000",
  });
  expect([...readCommit(repo.root, "HEAD").keys()]).toEqual([".gitmodules", "lib/f"]);
  expect([...readCommit(repo.root, "HEAD", { submodules: false }).keys()]).toEqual([".gitmodules"]);
  expect(diffTrees(repo.root, "HEAD~", "HEAD").map(({ path }) => path)).toEqual([
    ".gitmodules",
    "lib",
  ]);
});

test("changes are listed between two commits, and for each commit between", () => {
  const repo = scratchRepo({ a: "1", old: "same" });
  repo.commit({ a: "2" });
  repo.git("mv", "old", "new");
  repo.commit({ a: "3" });
  const moved = [
    ["new", undefined, "same"],
    ["old", "same", undefined],
  ];
  expect(textsOf(diffTrees(repo.root, "HEAD~2", "HEAD"))).toEqual([["a", "1", "3"], ...moved]);
  expect(textsOf(changesInCommits(repo.root, ["HEAD", "^HEAD~2"]))).toEqual([
    ["a", "1", "2"],
    ["a", "2", "3"],
    ...moved,
  ]);
  expect(() => readTree(repo.root, "nope")).toThrow("`git ls-tree` failed");
});

test("a file that changes after it was listed is not read", () => {
  const repo = scratchRepo({ a: "1" });
  const tree = readWorktree(repo.root);
  repo.write({ a: "2" });
  expect(() => textOf(tree.get("a"))).toThrow("changed while it was being checked");
});

test.each([
  ["../a", false],
  ["../../a", true],
  ["/etc/passwd", true],
  ["../self/../a", true],
])("a link in a folder to %s leads out: %s", (target, leadsOut) => {
  const tree = new Map([
    ["dir/link", treeFileOf(target, "120000")],
    ["self", treeFileOf(".", "120000")],
  ]);
  expect(leadsOutOfTree("dir/link", tree)).toBe(leadsOut);
});
