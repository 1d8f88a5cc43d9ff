import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { findRepository, readGitState, readRemoteDefaults, saveRemoteDefault } from "./index.js";

/** A repository made by `git init` and `remote add`, so git has no record of the remote's HEAD. */
function added(remote: string, branch: string) {
  const repo = scratchRepo({ a: "1" });
  repo.git("init", "-q", "--bare", "-b", branch, "../remote.git");
  repo.git("remote", "add", remote, "../remote.git");
  repo.git("push", "-q", remote, `HEAD:${branch}`, "HEAD:topic");
  const found = findRepository(repo.root);
  const moveAway = () => repo.git("remote", "set-url", remote, "elsewhere:remote.git");
  return { repo, found, moveAway, read: () => readRemoteDefaults(found) };
}

test("a bare repository on this machine is read, whatever the remote is called", () => {
  const { read, found, repo } = added("up/stream", "stable");
  expect(read()).toEqual([{ remote: "up/stream", branches: ["stable"], source: "git" }]);
  expect(readGitState(found, repo.env)).toMatchObject({
    defaultBranch: { remote: "up/stream", branch: "stable" },
    defaultBranches: ["stable"],
  });
});

test("a usual name is guessed, but not trusted, and no other is guessed", () => {
  const usual = added("origin", "trunk");
  usual.moveAway();
  expect(usual.read()).toEqual([{ remote: "origin", branches: ["trunk"], source: "guess" }]);
  expect(readGitState(usual.found, usual.repo.env).defaultBranch).toBeUndefined();
  const other = added("origin", "stable");
  other.moveAway();
  expect(other.read()).toEqual([{ remote: "origin", branches: [], source: "guess" }]);
});

test("a remote's answer counts beside git's record", () => {
  const { repo, found, moveAway, read } = added("origin", "stable");
  moveAway();
  saveRemoteDefault(found, { remote: "origin", branch: "stable" });
  expect(read()).toEqual([{ remote: "origin", branches: ["stable"], source: "remote" }]);
  repo.git("remote", "set-head", "origin", "topic");
  expect(read()[0].branches).toEqual(["topic", "stable"]);
});
