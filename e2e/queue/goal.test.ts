import { pawl, scratchDir, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { feature, openShop } from "../../packages/runtime/src/queue/fixtures/shop.js";
import { json } from "../ledger/helpers.js";

const outlineOf = (repo, ...flags) =>
  JSON.parse(pawl(repo, ["run", "--dry-run", "--json", ...flags]).stdout).outline;

test("a goal has a branch and a prompt of its own, and is resumed and published", () => {
  const { repo } = openShop(
    `[agent]\nadapter = "command"\ncommand = "cat >$HOME/prompt; sh $HOME/work.sh"`,
  );
  const remote = scratchDir();
  repo.git("init", "-q", "--bare", remote);
  repo.git("remote", "add", "origin", remote);
  repo.write({ "../home/work.sh": "" });
  const first = pawl(repo, ["run", "--goal", "Add the module a", "--json"]);
  const { id, branch, reason } = JSON.parse(first.stdout);
  expect([reason, branch]).toEqual([
    "no_progress",
    expect.stringMatching(/^pawl\/add-the-module-a-/),
  ]);
  expect(repo.read("../home/prompt")).toMatch(/^# Goal\n\nAdd the module a\n\n# Rules/);
  expect(outlineOf(repo, "--goal", "Add the module a ").branch).toBe(branch);
  expect(outlineOf(repo, "--goal", "Add the module A").branch).not.toBe(branch);

  repo.write({ "../home/work.sh": feature("a") });
  const resumed = JSON.parse(pawl(repo, ["run", "--branch", branch, "--json"]).stdout);
  expect(resumed).toMatchObject({ id, reason: "done" });
  expect(json(repo, "publish")).toEqual({ pushed: true });
  expect(repo.git("-C", remote, "rev-parse", branch)).toBe(resumed.commit);
});

test("with no agent named, a task goes to the client that has the hooks, and never to the mock", () => {
  const repo = scratchRepo({ "pawl.toml": 'goal = "Any"\n[gate]\niteration = "true"\n' });
  json(repo, "todo", "add", "One");
  for (const flags of [["--goal", "One"], ["--queue"]]) {
    const refusal = { exitCode: 1, stderr: expect.stringContaining("--adapter") };
    expect(pawl(repo, ["run", ...flags])).toMatchObject(refusal);
  }
  pawl(repo, ["init", "--yes", "--client", "codex"]);
  const agents = [["--goal", "One"], ["--queue"], []].map(
    (flags) => outlineOf(repo, ...flags).agent,
  );
  expect(agents).toEqual(["codex", "codex", "mock"]);
});
