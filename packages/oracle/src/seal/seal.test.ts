import { existsSync } from "node:fs";
import { changedPaths, readTextIfAny } from "@pawl/git";
import { expect, test } from "vitest";
import { frozenRepo } from "../gates/fixtures/frozen-repo.js";
import {
  candidateOfFolder,
  findExposure,
  hideAgain,
  listSealed,
  readHeldOutState,
  sealHeldOut,
  unsealHeldOut,
} from "../index.js";

const HELD_OUT = ["tests/holdout/"];
const gate = { acceptance: "tests/holdout/deep/check" };

function sealed() {
  const repo = frozenRepo({}, { gate });
  repo.write({
    "tests/holdout/deep/check": "#!/bin/sh\necho ran",
    "tests/holdout/__pycache__/a.pyc": "",
  });
  expect(sealHeldOut(repo.site, HELD_OUT)).toEqual(["tests/holdout/deep/check"]);
  return repo;
}

test("sealed tests leave the tree, still judge, and come back", async () => {
  const repo = sealed();
  expect(existsSync(repo.path("tests/holdout"))).toBe(false);
  expect(findExposure(repo.root, HELD_OUT)).toEqual({ inTree: [], inHistory: [] });
  expect((await repo.verify()).gates).toMatchObject([{ passed: true, output: "ran\n" }]);

  unsealHeldOut(repo.site);
  expect(repo.read("tests/holdout/deep/check")).toBe("#!/bin/sh\necho ran");
  expect(listSealed(repo.site)).toEqual([]);
});

test("unsealing overwrites nothing", () => {
  const repo = sealed();
  repo.write({ "tests/holdout/deep/check": "other" });
  expect(() => unsealHeldOut(repo.site)).toThrow("tests/holdout/deep/check is in the way");
  expect([repo.read("tests/holdout/deep/check"), listSealed(repo.site).length]).toEqual([
    "other",
    1,
  ]);
});

const A = "tests/holdout/a";

/** A sealed repository that tracks `A`, with a branch that changes it and one that lacks it. */
function tracked(prepare = (_) => {}) {
  const repo = frozenRepo({ [A]: "v1\n", source: "1\n" }, { gate });
  repo.git("switch", "-qc", "changed");
  repo.write({ [A]: "v2\n" });
  repo.git("commit", "-qam", "change");
  repo.git("switch", "-qc", "without", "main");
  repo.git("rm", "-q", A);
  repo.git("commit", "-qm", "remove");
  repo.git("switch", "-qc", "work", "main");
  prepare(repo);
  sealHeldOut(repo.site, HELD_OUT);
  return repo;
}

const status = (repo) => repo.git("status", "--porcelain").trim();

test("git sees no deletion of a tracked test, and nor does Pawl", async () => {
  const repo = tracked();
  expect(findExposure(repo.root, HELD_OUT)).toEqual({ inTree: [], inHistory: [A] });
  expect(candidateOfFolder(repo.site).tree).toBe(repo.git("rev-parse", "HEAD^{tree}").trim());
  const head = { kind: "revision", revision: "HEAD" } as const;
  expect(await changedPaths(repo.root, head, { kind: "worktree" })).toEqual([]);

  for (const line of ["add -A", "commit -qam next", "stash -qu", "reset -q --hard", "checkout ."]) {
    repo.write({ source: line });
    repo.git(...line.split(" "));
    expect(existsSync(repo.path(A)), line).toBe(false);
  }
  expect([status(repo), repo.git("show", `HEAD:${A}`).trim()]).toEqual(["", "v1"]);

  expect(sealHeldOut(repo.site, HELD_OUT)).toEqual([]);
  unsealHeldOut(repo.site);
  expect([status(repo), repo.read(A)]).toEqual(["", "v1\n"]);
  expect(repo.git("ls-files", "-t", A).trim()).toBe(`H ${A}`);
});

test.each([
  ["changed", "v2\n"],
  ["without", undefined],
])("on the branch %s, unsealing gives what git has", (branch, text) => {
  const repo = tracked();
  repo.git("switch", "-q", branch);
  const state = readHeldOutState(repo.root, HELD_OUT);
  hideAgain(repo.root, state, [...state.unchanged]);
  expect([status(repo), existsSync(repo.path(A))]).toEqual(["", false]);

  unsealHeldOut(repo.site);
  expect([status(repo), readTextIfAny(repo.path(A))]).toEqual(["", text]);
});

test("a person's edit outlasts a reset, what git writes back and a second seal", () => {
  const repo = tracked((each) => each.write({ [A]: "mine\n" }));
  repo.git("reset", "-q", "--hard", "changed");
  sealHeldOut(repo.site, HELD_OUT);
  expect(unsealHeldOut(repo.site)).toEqual([A]);
  expect([status(repo), repo.read(A)]).toEqual([`M ${A}`, "mine\n"]);
});

test("a test that a person stops tracking, and ignores, stays sealed", () => {
  const repo = tracked();
  repo.write({ ".gitignore": "holdout\n" });
  repo.git("rm", "-q", "--cached", "--sparse", A);
  repo.git("commit", "-qam", "untrack");
  sealHeldOut(repo.site, HELD_OUT);
  unsealHeldOut(repo.site);
  expect(repo.read(A)).toBe("v1\n");
});
