import { hook, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";

const LOCAL = ".claude/settings.local.json";
const LATEST = ["PreSkillShellCommand", "PostToolBatch"];

/** A repository, and a way to run Pawl there beside a client that does `script` when it is asked. */
function withClient(program = "claude") {
  const repo = scratchRepo({ "tests/a.js": "" });
  const env = { PATH: `${repo.home}/bin:${repo.env.PATH}`, GEMINI_CLI_TRUST_WORKSPACE: "true" };
  const run = (script, ...args) => {
    repo.write({ [`../home/bin/${program}`]: `#!/bin/sh\n${script}\n` });
    return pawl(repo, args, { env });
  };
  const events = (file = LOCAL) => Object.keys(JSON.parse(repo.read(file)).hooks);
  return { repo, run, latest: (file) => events(file).filter((each) => LATEST.includes(each)) };
}

const claude = (version) => `echo "${version} (Claude Code)"`;

test("hooks with an event that the client would choke on fail, until `pawl init` leaves it out", () => {
  const { repo, run, latest } = withClient();
  expect(run(claude("2.1.358"), "init", "--yes").stdout).not.toContain("2.1.358");
  const stdout = expect.stringContaining("2.1.100 does not know PreSkillShellCommand or PostToolB");
  expect(run(claude("2.1.100"), "doctor")).toMatchObject({ exitCode: 1, stdout });
  expect(run(claude("2.1.100"), "preflight")).toMatchObject({ exitCode: 2, stdout });
  expect(run(claude("2.1.101"), "doctor").exitCode).toBe(0);

  expect(run(claude("2.1.100"), "init", "--yes")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining(
      "the shell commands in a skill are not judged (before 2.1.332)",
    ),
  });
  expect(latest()).toEqual([]);
  expect(repo.read(LOCAL)).not.toContain("--no-rehash-snapshot");
  expect(run(claude("2.1.100"), "doctor").exitCode).toBe(0);
  expect(hook(repo, "ConfigChange", { file_path: repo.path(LOCAL) }).exitCode).toBe(0);

  for (const command of ["doctor", "preflight"]) {
    const { stdout } = run(claude("2.1.200"), command);
    expect(stdout).toContain("has events for which no hook is installed");
    expect(stdout).toContain("(PostToolBatch)");
    expect(stdout).not.toContain("(PreSkillShellCommand)");
  }
  run(claude("2.1.200"), "init", "--yes");
  expect(latest()).toEqual(["PostToolBatch"]);
});

test("a team gets every event, unless this client would then run none", () => {
  const { run, latest } = withClient();
  const init = (version) => run(claude(version), "init", "--yes", "--shared").stdout;
  expect(init("2.1.101")).toContain("Teammates need Claude Code 2.1.101 or later");
  expect(latest(".claude/settings.json")).toEqual(LATEST);
  expect(init("2.1.100")).toContain("also for teammates with a later version");
  expect(latest(".claude/settings.json")).toEqual([]);
});

test.each([
  ["claude-code", "claude", claude("1.0.128"), "Claude Code 1.0.128"],
  ["codex", "codex", "echo codex-cli 0.98.0", "Codex 0.98.0"],
  ["copilot", "copilot", "echo GitHub Copilot CLI 1.0.40.", "Copilot CLI 1.0.40"],
  ["gemini", "gemini", "echo Update to 0.72.0! >&2; echo 0.9.0-preview.1", "Gemini CLI 0.9.0"],
])("a %s that is too old fails", (client, program, script, named) => {
  expect(withClient(program).run(script, "init", "--yes", "--client", client)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`${named} is too old`),
  });
});

test("a version that cannot be read is said to be unchecked, and gets every event", () => {
  const { run, latest } = withClient();
  expect(run("echo nightly", "init", "--yes")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("unchecked, as `claude --version` printed `nightly`"),
  });
  expect(latest()).toEqual(LATEST);
  expect(run(`${claude("2.1.358")}; exit 3`, "doctor").stdout).toMatch(
    /warn Claude Code version: .* unchecked, as `claude --version` exited with code 3/,
  );
});
