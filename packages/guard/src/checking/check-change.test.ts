import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { freezeProject } from "../freezing/freeze-project.js";
import { requirePlace } from "../project/place.js";
import { checkChange } from "./check-change.js";
import { checkGitHook } from "./git-hook.js";
import { readGuardStatus } from "./status.js";

const CONFIG = '[safety]\ndenylist = ["secrets/**"]\nmax_files = 2\n';

test("a change is allowed, or has its triggers in loop-gate's order", async () => {
  const repo = scratchRepo({ "pawl.toml": CONFIG, "src/a.js": "" });
  const check = (...paths) => checkChange(repo.path("src"), { kind: "paths", paths });
  expect(await check("src/a.js")).toMatchObject({ allowed: true, trigger: "ok", triggers: [] });
  expect(await check("secrets/z", "b", "secrets/a")).toMatchObject({
    allowed: false,
    trigger: "denylist",
    triggers: [
      { trigger: "denylist", matchedPaths: ["secrets/z", "secrets/a"] },
      { trigger: "file-count", matchedPaths: ["secrets/z", "b", "secrets/a"] },
    ],
  });
});

test("a folder with no policy is refused, and has no git hook", async () => {
  const repo = scratchRepo({ "a.js": "" });
  const { root, env } = repo;
  await expect(checkChange(root, { kind: "staged", env })).rejects.toThrow("There is no pawl.toml");
  expect(await checkGitHook(requirePlace(root, { env }), { hook: "pre-commit" })).toBeUndefined();
});

test("a git hook goes by the frozen policy, and files a request that the status shows", async () => {
  const repo = scratchRepo({ "pawl.toml": CONFIG });
  const place = requirePlace(repo.root, { env: repo.env });
  const project = await freezeProject(place);
  repo.write({ "secrets/a": "1" });
  expect(await checkGitHook(place, { hook: "pre-commit" })).toBeUndefined();

  repo.git("add", "secrets/a");
  const refusal = await checkGitHook(place, { hook: "pre-commit" });
  expect(refusal?.decision).toMatchObject({ trigger: "denylist", matchedPaths: ["secrets/a"] });
  repo.write({ "pawl.toml": "[safety]\ndenylist = []\n" });
  expect(await checkGitHook(place, { hook: "pre-commit" })).toEqual(refusal);
  expect(await readGuardStatus(project)).toMatchObject({
    drift: [{ path: "pawl.toml", change: "changed" }],
    requests: [{ id: refusal?.request, attempt: "git commit" }],
  });
});
