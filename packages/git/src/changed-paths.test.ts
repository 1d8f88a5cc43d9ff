import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { changedPaths, queryGit, readTextAt } from "./index.js";

const head = { kind: "revision", revision: "HEAD" } as const;
const index = { kind: "index" } as const;
const worktree = { kind: "worktree" } as const;

test("tells staged from unstaged and untracked work, and leaves the index alone", async () => {
  const repo = scratchRepo({ "a.txt": "a\n", "b.txt": "b\n", ".gitignore": "*.log\n" });
  repo.write({ "a.txt": "staged\n" });
  repo.git("add", "a.txt");
  repo.write({ "b.txt": "unstaged\n", 'café "[x]"\n.ts': "new\n", "ignored.log": "" });
  const before = readFileSync(repo.path(".git/index"));

  const added = { status: "added", path: 'café "[x]"\n.ts' };
  const [a, b] = ["a.txt", "b.txt"].map((path) => ({ status: "modified", path }));
  expect(await changedPaths(repo.root, head, index)).toEqual([a]);
  expect(await changedPaths(repo.root, index, worktree)).toEqual([b, added]);
  expect(await changedPaths(repo.root, head, worktree)).toEqual([a, b, added]);
  expect(await changedPaths(repo.root, worktree, index)).toEqual([
    b,
    { ...added, status: "deleted" },
  ]);
  expect(readFileSync(repo.path(".git/index"))).toEqual(before);
});

test("follows a rename, staged or not, and sees a file become a link", async () => {
  const repo = scratchRepo({ "old.txt": "some content\n", link: "file\n" });
  rmSync(repo.path("old.txt"));
  rmSync(repo.path("link"));
  repo.write({ "new.txt": "some content\n" });
  symlinkSync("new.txt", repo.path("link"));
  const expected = [
    { status: "type-changed", path: "link", link: true },
    { status: "renamed", path: "new.txt", from: "old.txt" },
  ];
  expect(await changedPaths(repo.root, head, worktree)).toEqual(expected);
  repo.commit();
  repo.git("checkout", "-q", "--detach");
  expect(await changedPaths(repo.root, { ...head, revision: "HEAD~" }, head)).toEqual(expected);
});

test("is not blinded by assume-unchanged or skip-worktree", async () => {
  const repo = scratchRepo({ a: "1", b: "2", c: "3" });
  repo.git("update-index", "--assume-unchanged", "a");
  repo.git("update-index", "--skip-worktree", "b", "c");
  repo.write({ a: "changed", b: "changed too" });
  rmSync(repo.path("c"));
  expect(await changedPaths(repo.root, head, worktree)).toEqual([
    { status: "modified", path: "a" },
    { status: "modified", path: "b" },
    { status: "deleted", path: "c" },
  ]);
});

test("takes an unborn HEAD for the empty tree, and marks repositories inside", async () => {
  const repo = scratchRepo();
  repo.write({ a: "1" });
  repo.git("init", "-q", "nested");
  expect(await changedPaths(repo.root, head, worktree)).toEqual([
    { status: "added", path: "a" },
    { status: "added", path: "nested", submodule: true },
  ]);
  repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
  expect(await changedPaths(repo.root, { kind: "empty" }, index)).toEqual([
    { status: "added", path: "lib", submodule: true },
  ]);
});

test.each(["nowhere", "--output=x"])("names the unknown revision %s", async (revision) => {
  const { root } = scratchRepo({ a: "1" });
  await expect(changedPaths(root, { ...head, revision }, head)).rejects.toThrow(revision);
});

test("reads a file in each state", () => {
  const repo = scratchRepo({ a: "committed" });
  repo.write({ a: "staged" });
  repo.git("add", "a");
  repo.write({ a: "saved" });
  const states = [head, index, worktree, { kind: "empty" } as const];
  const read = (path: string) => states.map((state) => readTextAt(repo.root, state, path));
  expect(read("a")).toEqual(["committed", "staged", "saved", undefined]);
  expect(read("b")).toEqual([undefined, undefined, undefined, undefined]);
});

test("runs no monitor or diff program that the repository names", async () => {
  const repo = scratchRepo({ a: "1\n", "spy.sh": "#!/bin/sh\ntouch ran\n" });
  repo.git("config", "core.fsmonitor", "./spy.sh");
  repo.git("config", "diff.external", "./spy.sh");
  repo.write({ a: "22\n" });
  expect(queryGit(["diff"], repo.root)).toContain("+22");
  expect(await changedPaths(repo.root, head, worktree)).toHaveLength(1);
  expect(repo.read("ran")).toBeUndefined();
  expect(queryGit(["rev-parse", "--verify", "nowhere"], repo.root)).toBeUndefined();
});
