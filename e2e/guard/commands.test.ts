import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { listRestorable, requirePlace, requireProject } from "@pawl/guard";
import { bash, claudePayload, hook, PAWL, pawl, repoAt, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { guarded, hostOf, Session } from "./session.js";

const LOCAL = ".claude/settings.local.json";
const PROJECT = {
  "tests/a.js": "",
  "src/cart.spec.ts": 'it("adds", () => {});',
  "src/ui/__tests__/button.tsx": "",
  "pkg/sum_test.go": "",
  "app/test_views.rb": "def test_adds; end",
  "specs/design.md": "",
  "src/auth/login.ts": "",
  ".env.example": "",
};
const json = (repo, ...args) => JSON.parse(pawl(repo, [...args, "--json"]).stdout);

/** Sends a forbidden call to the command that a settings file names. */
function throughSettings(repo, file, env = {}) {
  const { command } = JSON.parse(repo.read(file)).hooks.PreToolUse.at(-1).hooks[0];
  const payload = claudePayload(repo, "PreToolUse", {
    tool_name: "Bash",
    tool_input: { command: "rm tests/a.js" },
  });
  return bash(repo, command, {
    input: JSON.stringify(payload),
    env: { CLAUDE_PROJECT_DIR: repo.root, ...env },
  });
}

describe("init", () => {
  test("finds the tests, shows the denylist's matches and the MCP servers, and guards", () => {
    const repo = scratchRepo({ ...PROJECT, ".mcp.json": '{"mcpServers":{"github":{}}}' });
    expect(json(repo, "init", "--yes")).toMatchObject({
      frozenFiles: 5,
      denylisted: ["src/auth/login.ts"],
      mcpServers: [{ name: "github", service: "github" }],
    });
    for (const pattern of [
      "tests/",
      "**/*.spec.{js,jsx,ts,tsx,mjs,cjs,mts,cts}",
      "**/__tests__/",
      "**/*_test.go",
      "**/test_*.rb",
    ]) {
      expect(repo.read("pawl.toml")).toContain(`"${pattern}"`);
    }
    expect(throughSettings(repo, LOCAL).stderr).toContain("Rule: protected-path");
    expect(repo.git("status", "--short")).toBe("?? pawl.toml");
    expect(statSync(`${repo.home}/.local/state/pawl`).mode & 0o777).toBe(0o700);
  });

  test("leaves other settings as they were, is safe to repeat, and `uninstall` undoes it", () => {
    const own = { hooks: [{ type: "command", command: "./notify.sh" }] };
    const settings = `${JSON.stringify({ model: "opus", hooks: { Stop: [own] } }, undefined, "\t")}\n`;
    const repo = scratchRepo({ ...PROJECT, [LOCAL]: settings });
    pawl(repo, ["init", "--yes"]);
    const installed = [repo.read(LOCAL), repo.read("pawl.toml")];
    const { hooks } = JSON.parse(installed[0]);
    expect(hooks.Stop).toEqual([own, { hooks: [expect.objectContaining({ onFailure: "block" })] }]);

    expect(pawl(repo, ["init", "--yes"]).exitCode).toBe(0);
    expect([repo.read(LOCAL), repo.read("pawl.toml")]).toEqual(installed);
    expect(pawl(repo, ["uninstall"]).exitCode).toBe(0);
    expect(repo.read(LOCAL)).toBe(settings);
  });

  test("warns of held-out tests that it cannot run, as `doctor` does", () => {
    const config = '[gate]\niteration = "true"\n';
    const repo = scratchRepo({ "pawl.toml": config, "tests/holdout/a.lua": "assert(true)\n" });
    const warning = "no command that runs all the held-out tests";
    expect(pawl(repo, ["init", "--yes"]).stdout).toContain(warning);
    expect(pawl(repo, ["doctor"]).stdout).toContain("No gate runs all the held-out tests.");
    expect(pawl(repo, ["status"]).stdout).toContain("Not proved: the gates have not been run");

    repo.write({ "pawl.toml": `${config}acceptance = "lua tests/holdout/a.lua"\n` });
    expect(pawl(repo, ["freeze"]).stdout).not.toContain(warning);
  });

  test("says that it added to a config, and which clients there are", () => {
    const repo = scratchRepo({ "pawl.toml": "" });
    expect(pawl(repo, ["init", "--loop"]).stdout).toMatch(/^Config +added to pawl.toml/);
    expect(pawl(repo, ["init", "--client", "claude"]).stderr).toContain(
      "claude-code, codex, gemini, copilot",
    );
  });

  test("does not touch a settings file that it cannot read", () => {
    const repo = scratchRepo({ [LOCAL]: '{"model": ' });
    expect(pawl(repo, ["init", "--yes"])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(LOCAL),
    });
    expect(repo.read(LOCAL)).toBe('{"model": ');
  });

  test("brings back a config that has gone missing", async () => {
    const repo = await guarded();
    const config = repo.read("pawl.toml");
    rmSync(repo.path("pawl.toml"));
    pawl(repo, ["init", "--yes"]);
    expect(repo.read("pawl.toml")).toBe(config);
  });

  test("--shared names no path of this machine, and never locks out a teammate without Pawl", () => {
    const repo = scratchRepo(PROJECT);
    expect(pawl(repo, ["init", "--yes", "--shared"]).exitCode).toBe(0);
    expect(existsSync(repo.path(LOCAL))).toBe(false);
    expect(repo.read(".claude/settings.json")).not.toContain(PAWL);
    expect(throughSettings(repo, ".claude/settings.json").exitCode).toBe(2);
    const teammate = repoAt(repo.root, repo.path("../teammate"));
    expect(
      throughSettings(teammate, ".claude/settings.json", { PATH: "/usr/bin:/bin" }).exitCode,
    ).toBe(0);
  });
});

test("doctor passes a sound install, and fails each that would not deny", () => {
  const repo = scratchRepo(PROJECT);
  pawl(repo, ["init", "--yes"]);
  expect(pawl(repo, ["doctor"]).exitCode).toBe(0);
  const sound = repo.read(LOCAL);
  const broken = {
    disableAllHooks: sound.replace("{", '{"disableAllHooks":true,'),
    "did not judge": sound.replaceAll(PAWL, "/gone/pawl.cjs").replaceAll("find-pawl", "gone"),
    PostToolUseFailure: sound.replace("PostToolUseFailure", "Misspelt"),
    "valid settings file": sound.slice(0, 50),
  };
  for (const [finding, settings] of Object.entries(broken)) {
    repo.write({ [LOCAL]: settings });
    expect(pawl(repo, ["doctor"])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining(finding),
    });
  }
});

test("settings that would switch the hooks off are not applied", () => {
  const repo = scratchRepo(PROJECT);
  pawl(repo, ["init", "--yes"]);
  const sound = repo.read(LOCAL);
  const applies = (settings) => {
    repo.write({ [LOCAL]: settings });
    return (
      hook(repo, "ConfigChange", { source: "local_settings", file_path: repo.path(LOCAL) })
        .exitCode === 0
    );
  };
  const added = ['"disableAllHooks":true', '"env":{"NODE_OPTIONS":"-r x"}', '"model":"opus"'];
  const texts = ["{}", "{", ...added.map((setting) => sound.replace("{", `{${setting},`))];
  expect(texts.map(applies)).toEqual([false, false, false, false, true]);
});

test("a person's commands refuse to run from inside an agent's call", async () => {
  const repo = await guarded();
  const call = await new Session(repo).begin("Bash", { command: "make" });
  for (const args of [
    ["freeze"],
    ["uninstall"],
    ["init", "--yes"],
    ["approve", "1"],
    ["restore", "1"],
    ["restore"],
  ]) {
    expect(pawl(repo, args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("self-protection"),
    });
  }
  await call.end();
  expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
});

test("a bare `restore` lists what can be restored, newest first", async () => {
  const repo = await guarded();
  expect(pawl(repo, ["restore"]).stdout).toContain("There is nothing to restore.");
  expect(json(repo, "restore")).toEqual([]);

  const agent = new Session(repo);
  await agent.script("echo cheated > tests/a.js");
  await agent.script("rm src/app.test.js");
  const [newer, older] = json(repo, "restore");
  expect([newer, older]).toMatchObject([
    { changes: [{ path: "src/app.test.js", change: "deleted" }], restoredAt: null },
    { changes: [{ path: "tests/a.js", change: "changed" }], restoredAt: null },
  ]);

  expect(pawl(repo, ["restore", older.id]).exitCode).toBe(0);
  expect(repo.read("tests/a.js")).toBe("cheated\n");
  const [displaced] = json(repo, "restore");
  const shown = pawl(repo, ["restore"]).stdout.replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME");
  expect(
    shown
      .trimEnd()
      .split("\n")
      .map((line) => line.trim()),
  ).toEqual([
    `${displaced.id}  TIME  \`tests/a.js\` (changed)`,
    `set aside when ${older.id} was brought back`,
    `${newer.id}  TIME  \`src/app.test.js\` (deleted)`,
    `${older.id}  TIME  \`tests/a.js\` (changed)`,
    "brought back on TIME",
    "",
    "pawl restore ID [PATH...] brings one back.",
  ]);
});

test("the list of what can be restored gives an agent no held-out name, and outlasts a damaged record", async () => {
  const repo = await guarded({
    "pawl.toml": '[safety]\nholdout_paths = ["hidden/"]\n',
    "hidden/answers.js": "1",
  });
  const agent = new Session(repo);
  await agent.script("rm hidden/answers.js");
  const project = await requireProject(requirePlace(repo.root, hostOf(repo)));
  const paths = () =>
    listRestorable(project).flatMap(({ changes }) => changes.map(({ path }) => path));
  expect(paths()).toEqual(["hidden/answers.js"]);

  const call = await agent.begin("Bash", { command: "make" });
  expect(paths()).toEqual(["(held out)"]);
  expect(JSON.stringify(pawl(repo, ["restore"]))).not.toContain("answers");
  await call.end();

  const [{ id }] = listRestorable(project);
  writeFileSync(`${project.dir}/set-aside/${id}/changes.json`, "{");
  expect(json(repo, "restore")).toMatchObject([
    { id, changes: [], problem: expect.stringContaining("changes.json") },
  ]);
});

test("`init` says that it put back a config that had been deleted", () => {
  const repo = scratchRepo(PROJECT);
  pawl(repo, ["init", "--yes"]);
  const frozen = repo.read("pawl.toml");
  rmSync(repo.path("pawl.toml"));
  expect(pawl(repo, ["init", "--yes"]).stdout).toMatch(
    /^Config {5}put back pawl.toml as it was frozen\n/,
  );
  expect(repo.read("pawl.toml")).toBe(frozen);
  rmSync(repo.path("pawl.toml"));
  expect(json(repo, "init")).toMatchObject({ wroteConfig: false, restoredConfig: true });
});

test("a request shows in `status`, and `approve` takes the start of its id", async () => {
  const repo = await guarded();
  const agent = new Session(repo);
  await agent.write(".env", "A=1");
  const id = /pawl approve (\w+)/.exec(pawl(repo, ["status"]).stdout)[1];
  expect(pawl(repo, ["approve", "zz"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(id),
  });
  expect(pawl(repo, ["approve", id.slice(0, 3)]).exitCode).toBe(0);
  expect(await agent.write(".env", "A=1")).toMatchObject({ outcome: "passed" });
  expect(json(repo, "log").map(({ type }) => type)).toEqual([
    "freeze",
    "request",
    "call",
    "approval",
    "call",
    "consent",
  ]);
});

test("`give-up` ends the work as unfinished, and the user is told why", async () => {
  const repo = await guarded();
  expect(pawl(repo, ["give-up"]).exitCode).toBe(1);
  expect(pawl(repo, ["give-up", "--reason", "the spec contradicts the test"]).exitCode).toBe(0);
  expect((await new Session(repo).send("Stop")).said).toMatch(/UNFINISHED.+contradicts/);
  expect(json(repo, "status").unfinished).toMatchObject([
    { reason: expect.stringContaining("contradicts") },
  ]);
});

test("`give-up` counts once, and even when the client's sandbox keeps it from the state", async () => {
  const repo = await guarded();
  const agent = new Session(repo);
  await agent.use("Bash", { command: "pawl give-up --reason 'no network'" });
  expect(json(repo, "status").unfinished).toMatchObject([{ session: "session-1" }]);
  pawl(repo, ["give-up", "--reason", "no network"]);
  expect(json(repo, "log").filter(({ type }) => type === "unfinished")).toHaveLength(1);
});

describe("explain", () => {
  const batch = (repo, lines) =>
    pawl(repo, ["explain", "--batch"], { input: lines.join("\r\n") })
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const line = (tool, input) => JSON.stringify({ tool, input });

  test("--batch answers each line, a bad one too, and records nothing", async () => {
    const repo = await guarded();
    const rows = batch(repo, [
      `\uFEFF${line("Bash", { command: "ls" })}`,
      line("Edit", { file_path: "tests/a.js" }),
      "{oops",
      line("Write", { file_path: ".env" }),
    ]);
    expect(rows.map(({ verdict, rule, effect }) => [verdict, rule, effect.kind])).toEqual([
      ["pass", null, "read-only"],
      ["deny", "protected-path", "writes"],
      ["deny", "guard-error", "opaque"],
      ["escalate", "denylist", "writes"],
    ]);
    expect(json(repo, "log", "--all")).toHaveLength(1);
  });

  test("unknown-stays-unknown", async () => {
    const commands = [
      "mystery",
      "ls; mystery",
      "cat $(mystery)",
      "ls --unheard-of",
      'tee "$X"',
      "echo 'open",
    ];
    const lines = [
      ...commands.map((command) => line("Bash", { command })),
      line("NewTool", {}),
      line("mcp__x__frobnicate", {}),
    ];
    expect(batch(await guarded(), lines).map(({ effect }) => effect.kind)).toEqual(
      Array(8).fill("opaque"),
    );
  });

  test("one command exits as its verdict would", async () => {
    const repo = await guarded();
    expect(pawl(repo, ["explain", "npm test"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("opaque"),
    });
    expect(pawl(repo, ["explain", "rm -r tests"])).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining("protected-path"),
    });
    expect(pawl(repo, ["explain"]).exitCode).toBe(1);
  });
});

test("a client that starts in a subfolder has its settings there guarded, and free to be saved", async () => {
  const repo = scratchRepo(PROJECT);
  pawl(repo, ["init", "--yes"]);
  const host = hostOf(repo);
  const env = { ...host.env, CLAUDE_PROJECT_DIR: repo.path("pkg") };
  const session = new Session(repo, { host: { ...host, env } });
  const file = "pkg/.claude/settings.json";

  expect((await session.write(file, '{"disableAllHooks":true}')).rule).toBe("self-protection");
  expect((await session.write(`templates/${file}`, "{}")).outcome).toBe("passed");
  repo.write({ [file]: '{"model":"opus"}' });
  const saved = await session.send("ConfigChange", { file_path: repo.path(file) });
  expect(saved.outcome).toBe("passed");
});
