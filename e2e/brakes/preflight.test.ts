import { pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { project } from "./agent.js";

const SOUND = { "pawl.toml": "[safety]\nmax_files = 10\n" };

function failures(repo) {
  const { checks, ready } = JSON.parse(pawl(repo, ["preflight", "--json"]).stdout);
  const failed = checks.filter(({ state }) => state === "fail");
  expect([checks.length, ready]).toEqual([8, failed.length === 0]);
  return Object.fromEntries(failed.map(({ name, detail }) => [name, detail]));
}

test("a sound policy passes only once a hook enforces it, and the drill pauses nobody", () => {
  const repo = project(SOUND);
  expect(Object.keys(failures(repo))).toHaveLength(8);
  pawl(repo, ["init", "--yes"]);
  expect(failures(repo)).toEqual({});
  expect(pawl(repo, ["explain", "ls"]).exitCode).toBe(0);
});

test("a plain `pawl init` is ready, and is told that it has no limit on files", () => {
  const repo = scratchRepo({ "a.js": "" });
  pawl(repo, ["init", "--yes"]);
  expect(pawl(repo, ["preflight"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/ok +Human gates: .*`safety.max_files = 10` would limit it/),
  });
});

test("each check fails on its own evidence, with its fix", () => {
  const repo = project({
    "pawl.toml": `[safety]\ndenylist = []\n[changes]\ndependencies = false\npublish = false
[auto_merge]\nallowlist = ["**"]\n[connectors]\nallow = ["linear"]\n`,
    "docs/safety.md": "A change to more than 10 files needs a person.\n",
    "skills/triage/SKILL.md": "# Triage\nRead the issues.\n",
  });
  pawl(repo, ["init", "--yes"]);
  pawl(repo, ["pause"]);
  expect(failures(repo)).toEqual({
    Denylist: expect.stringContaining('Add "**/.env"'),
    "Untrusted input": expect.stringContaining("pawl sync --untrusted-input"),
    "Auto-merge": expect.stringContaining("Narrow it"),
    "Connector scopes": expect.stringContaining("delete in Linear"),
    "Human gates": expect.stringMatching(/changes.dependencies.*limit of 10 files/),
    Damage: expect.stringContaining("changes.publish"),
    "Kill switch": expect.stringContaining("pawl resume"),
  });
});
