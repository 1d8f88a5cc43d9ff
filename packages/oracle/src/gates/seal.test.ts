import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { findExposure, listSealed, sealHeldOut, unsealHeldOut } from "../index.js";
import { frozenRepo } from "./fixtures/frozen-repo.js";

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

test("tracked tests are refused with the steps, and found in history afterwards", () => {
  const repo = frozenRepo({ "tests/holdout/a": "" }, { gate });
  expect(() => sealHeldOut(repo.site, HELD_OUT)).toThrow("git rm -r --cached -- tests/holdout\n");
  repo.git("rm", "-r", "--cached", "tests/holdout");
  sealHeldOut(repo.site, HELD_OUT);
  expect(findExposure(repo.root, HELD_OUT)).toEqual({ inTree: [], inHistory: ["tests/holdout/a"] });
});
