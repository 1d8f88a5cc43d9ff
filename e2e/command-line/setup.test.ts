// @pawl/setup with a real client's installer and the built program, as an embedder would use it.
import { claudeCodeInstaller as installer } from "@pawl/claude-code";
import { requirePlace, requireProject } from "@pawl/guard";
import {
  checkRepository,
  initRepository,
  refuseBlankPrompt,
  uninstallRepository,
} from "@pawl/setup";
import { PAWL, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const installers = [installer];

function start(files: Record<string, string>) {
  const repo = scratchRepo(files);
  return { repo, place: requirePlace(repo.root, { env: repo.env }) };
}

test("init guards a repository, the doctor finds its hook working, and uninstall leaves the config", async () => {
  const { repo, place } = start({ "tests/a.test.js": "test('a', () => {});" });
  const stateOf = async (name) =>
    (await checkRepository(place, { installers, gate: false })).checks.find(
      (each) => each.name === name,
    )?.state;
  expect(await stateOf("Config and freeze")).toBe("fail");

  expect(
    await initRepository(place, { program: PAWL, installer, gitHooks: true, loop: { plan: true } }),
  ).toMatchObject({
    configAction: "wrote",
    settings: ".claude/settings.local.json",
    check: { state: "ok" },
    loopFiles: ["pawl.toml", "PROMPT.md", "IMPLEMENTATION_PLAN.md"],
  });
  expect(repo.read(".git/hooks/pre-commit")).toContain("git-hook pre-commit");
  expect(await stateOf("Claude Code hooks")).toBe("ok");

  expect(uninstallRepository(place, installers).settings).toEqual([".claude/settings.local.json"]);
  expect([".git/hooks/pre-commit", ".claude/settings.local.json"].map(repo.read)).toEqual([
    undefined,
    undefined,
  ]);
  expect(repo.read("pawl.toml")).toContain("test_paths");
});

test("a loop is refused until its prompt is written", async () => {
  const { repo, place } = start({ "a.js": "" });
  await initRepository(place, { program: PAWL, installer, loop: {} });
  const { config } = await requireProject(place);
  expect(() => refuseBlankPrompt({ place, config })).toThrow("still the template");
  repo.write({ "PROMPT.md": "Mend the rounding.\n" });
  expect(() => refuseBlankPrompt({ place, config })).not.toThrow();
});
