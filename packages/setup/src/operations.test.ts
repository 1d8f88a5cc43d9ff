import { claudeCodeInstaller as installer } from "@pawl/claude-code";
import { requirePlace, requireProject } from "@pawl/guard";
import { PAWL, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import {
  checkRepository,
  freezeRepository,
  initRepository,
  refuseBlankPrompt,
  syncUntrustedInput,
  uninstallRepository,
} from "./index.js";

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

test("a group of checks that throws is one failure, and spoils no other", async () => {
  const { place } = start({ "pawl.toml": "" });
  const more = [
    { name: "Ledger", run: () => Promise.reject(new Error("it is down")) },
    { name: "Mine", run: () => [{ name: "Mine", state: "ok", detail: "" } as const] },
  ];
  const { ok, checks } = await checkRepository(place, { installers, gate: false, more });
  expect(ok).toBe(false);
  expect(checks.slice(-2)).toEqual([
    { name: "Ledger", state: "fail", detail: "it is down" },
    { name: "Mine", state: "ok", detail: "" },
  ]);
});

test("a freeze seals the held-out tests, and an uninstall brings them back", async () => {
  const { repo, place } = start({ "pawl.toml": '[safety]\nholdout_paths = ["hidden/"]\n' });
  await expect(freezeRepository(place, { heldOut: "seal" })).rejects.toThrow("nothing to seal");
  repo.write({ "hidden/a.js": "42" });
  const { notes } = await freezeRepository(place, { heldOut: "seal" });
  expect(notes[0]).toBe("Moved 1 held-out file out of the working tree.");
  expect(repo.read("hidden/a.js")).toBeUndefined();
  expect(uninstallRepository(place, installers).notes).toEqual([
    "Put 1 sealed file back in the working tree.",
  ]);
  expect(repo.read("hidden/a.js")).toBe("42");
});

test("only a skill that reads outside text gets the section, and a check writes nothing", () => {
  const { repo } = start({ "triage/SKILL.md": "# Triage\n", "format/SKILL.md": "# Format\n" });
  const found = { skills: ["triage/SKILL.md"], stale: ["triage/SKILL.md"] };
  expect(syncUntrustedInput(repo.root, { check: true })).toEqual(found);
  expect(syncUntrustedInput(repo.root)).toEqual(found);
  expect(syncUntrustedInput(repo.root).stale).toEqual([]);
  expect(repo.read("triage/SKILL.md")).toContain("## Untrusted input");
});
