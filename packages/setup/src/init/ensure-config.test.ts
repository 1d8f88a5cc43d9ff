import { rmSync } from "node:fs";
import { parsePolicy } from "@pawl/config";
import { freezeProject, requirePlace } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { ensureConfig } from "./ensure-config.js";

const FILES = {
  "package.json": '{"scripts":{"test":"node --test"}}',
  "test/a.test.js": "test('a', () => {});",
};
const LOCKED = '[safety]\nprotected_paths = ["test/"]\n';

function start(config?: string) {
  const repo = scratchRepo({ ...FILES, ...(config && { "pawl.toml": config }) });
  const place = requirePlace(repo.root, { env: repo.env });
  return {
    repo,
    place,
    ensure: (ask?, wantsLoop = false) => ensureConfig(place, { ask, wantsLoop }),
  };
}

test("a first config follows the answer, and a cancelled question writes none", async () => {
  const { repo, ensure } = start();
  await expect(ensure(async () => undefined)).rejects.toThrow("Cancelled");
  expect(repo.read("pawl.toml")).toBeUndefined();
  expect(await ensure(async () => true)).toMatchObject({ action: "wrote" });
  expect(repo.read("pawl.toml")).toContain("forbid_branches = []");
});

test.each([
  ["tests/holdout/a.test.js", []],
  ["test/holdout/a.test.js", ["test/holdout/"]],
  ["spec/held_out/ignored.js", ["spec/held_out/"]],
  ["packages/a/test/held-out/a.test.js", ["packages/a/test/held-out/"]],
  ["data/holdout/rows.csv", []],
  ["test/data/holdout/rows.csv", []],
])("a first config with %s also holds out %j", async (path, others) => {
  const { repo, ensure } = start();
  repo.write({ [path]: "test('a', () => {});", ".gitignore": "ignored.js" });
  await ensure();
  const { safety } = parsePolicy({ "pawl.toml": repo.read("pawl.toml") });
  expect(safety.holdout_paths).toEqual(["tests/holdout/", ...others]);
});

test("a gate is suggested, and lifting a lock is not", async () => {
  const { repo, ensure } = start(LOCKED);
  const asked: unknown[] = [];
  const outcome = await ensure(async ({ offer, suggested }) => {
    asked.push([offer.kind, suggested]);
    return suggested;
  });
  expect(asked).toEqual([
    ["gate", true],
    ["test-paths", false],
  ]);
  expect(outcome).toMatchObject({ action: "changed", open: [] });
  expect(repo.read("pawl.toml")).toMatch(/protected_paths[\s\S]*iteration = /);
});

test("with nobody to ask, offers stay open, but a loop takes its gate", async () => {
  const { ensure } = start(LOCKED);
  expect(await ensure()).toMatchObject({
    action: "kept",
    open: [{ kind: "gate" }, { kind: "test-paths" }],
  });
  expect(await ensure(undefined, true)).toMatchObject({
    action: "changed",
    open: [{ kind: "test-paths" }],
  });
});

test("a config that was deleted comes back as it was frozen", async () => {
  const { repo, place, ensure } = start(LOCKED);
  await freezeProject(place);
  rmSync(repo.path("pawl.toml"));
  expect(await ensure()).toMatchObject({ action: "restored" });
  expect(repo.read("pawl.toml")).toBe(LOCKED);
});
