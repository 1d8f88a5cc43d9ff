import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { bash, claudePayload, hook, PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { shellWord } from "@pawl/text";
import { describe, expect, test } from "vitest";

const forbidden = { tool_name: "Bash", tool_input: { command: "rm tests/a.js" } };

function initialised() {
  const repo = scratchRepo({ "tests/a.js": "" });
  pawl(repo, ["init", "--yes"]);
  const { hooks } = JSON.parse(repo.read(".claude/settings.local.json"));
  const run = (command) =>
    bash(repo, command, {
      input: JSON.stringify(claudePayload(repo, "PreToolUse", forbidden)),
      env: { CLAUDE_PROJECT_DIR: repo.root },
    });
  return { repo, run, command: hooks.PreToolUse[0].hooks[0].command };
}

test.each([
  ["older than Pawl gets the flags", new Date(0), "--no-rehash-snapshot"],
  ["installed after Pawl gets no flag that it might refuse", new Date(Date.now() + 60_000), PAWL],
])("a Node that is %s", (_, modified, firstArgument) => {
  const { repo, run, command } = initialised();
  const node = join(repo.home, "node");
  writeFileSync(node, `#!/bin/sh\necho "$1"\nexec '${process.execPath}' "$@"\n`, { mode: 0o755 });
  utimesSync(node, modified, modified);
  expect(run(command.replace(process.execPath, node))).toMatchObject({
    exitCode: 2,
    stdout: `${firstArgument}\n`,
    stderr: expect.stringContaining("Rule: protected-path"),
  });
});

test.for(["sh", "zsh"])("the hook denies when the client starts it with %s", (shell, { skip }) => {
  skip(spawnSync(shell, ["-c", ":"]).status !== 0, `${shell} is not installed`);
  const { run, command } = initialised();
  expect(run(`${shell} -c ${shellWord(command)}`)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Rule: protected-path"),
  });
});

test("when its Node is gone, the hook takes the one on the PATH", () => {
  const { run, command } = initialised();
  expect(run(command.replace(process.execPath, "/gone/node")).stderr).toContain(
    "Rule: protected-path",
  );
});

test.each(["main", "command-line"])(
  "fails-closed: an install that has lost its %s chunk denies",
  (name) => {
    const { repo, run, command } = initialised();
    const copy = join(repo.home, "dist");
    cpSync(join(dirname(PAWL), "hook"), join(copy, "hook"), { recursive: true });
    cpSync(PAWL, join(copy, "pawl.cjs"));
    const chunk = readdirSync(join(copy, "hook")).find((file) => file.startsWith(name));
    rmSync(join(copy, "hook", chunk));
    expect(run(command.replace(PAWL, join(copy, "pawl.cjs")))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(chunk),
    });
  },
);

test("a damaged code cache changes no verdict, and one unused for a month is removed", () => {
  const { repo } = initialised();
  const caches = join(repo.home, ".local/state/pawl/cache");
  rmSync(caches, { recursive: true });
  for (const [name, days] of [
    ["old", 31],
    ["recent", 29],
  ]) {
    const time = new Date(Date.now() - days * 86_400_000);
    mkdirSync(join(caches, name), { recursive: true });
    utimesSync(join(caches, name), time, time);
  }
  hook(repo, "PreToolUse", forbidden);
  expect(["old", "recent"].filter((name) => existsSync(join(caches, name)))).toEqual(["recent"]);

  const files = readdirSync(caches, { recursive: true }).filter((file) => file.endsWith(".v8"));
  expect(files).not.toEqual([]);
  for (const file of files) writeFileSync(join(caches, file), "not compiled code");
  expect(hook(repo, "PreToolUse", forbidden).stderr).toContain("Rule: protected-path");
});

describe("V8's built-in hash seed", () => {
  const FLAG = "--no-rehash-snapshot";
  const launcherOf = (repo) => join(repo.home, ".local/state/pawl/bin/pawl");

  /** Runs each installed hook, and gives the events for which Node got the flag. */
  function eventsWithFlag(repo, file, client = {}) {
    const spy = join(repo.home, "spy.cjs");
    writeFileSync(spy, 'console.log("flags:", ...process.execArgv); process.exit()');
    const env = { ...client, NODE_OPTIONS: `--require ${spy}` };
    return Object.entries(JSON.parse(repo.read(file)).hooks).flatMap(([event, [group]]) => {
      const { stdout } = bash(repo, group.hooks[0].command, { env });
      expect(stdout).toContain("flags:");
      return stdout.includes(FLAG) ? [event] : [];
    });
  }

  test.each([
    ["claude-code", ".claude/settings.local.json", ["PreToolUse"]],
    ["claude-code --shared", ".claude/settings.json", ["PreToolUse"]],
    ["codex", ".codex/hooks.json", ["PreToolUse"]],
    ["gemini", ".gemini/settings.json", []],
    ["gemini --shared", ".gemini/settings.json", []],
  ])("is kept only where a timeout denies: %s", (args, file, events) => {
    const repo = scratchRepo({ "tests/a.js": "" });
    pawl(repo, ["init", "--yes", "--client", ...args.split(" ")]);
    expect(eventsWithFlag(repo, file)).toEqual(events);
  });

  test.each([
    [{ AI_AGENT: "claude-code_2-1-250_harness" }, []],
    [{ AI_AGENT: "claude-code_2-1-329_harness" }, []],
    [{ AI_AGENT: "claude-code_2-1-330_harness" }, ["PreToolUse"]],
    [{ COPILOT_PROJECT_DIR: "." }, []],
  ])("goes by who runs Claude Code's hooks: %j", (client, events) => {
    const { repo } = initialised();
    expect(eventsWithFlag(repo, ".claude/settings.local.json", client)).toEqual(events);
  });

  test.each([
    ["the settings", [], (repo) => repo.path(".gemini/settings.json")],
    ["the shared launcher", ["--shared"], launcherOf],
  ])("in %s of Gemini CLI fails the doctor until `pawl init` mends it", (_, args, fileIn) => {
    const repo = scratchRepo({ "tests/a.js": "" });
    const run = (...line) => pawl(repo, line, { env: { GEMINI_CLI_TRUST_WORKSPACE: "true" } });
    const init = () => run("init", "--yes", "--client", "gemini", ...args);
    init();
    const old = readFileSync(fileIn(repo), "utf8").replaceAll(
      "${quick:+--no-sparkplug}",
      `\${quick:+${FLAG}} $&`,
    );
    writeFileSync(fileIn(repo), old);
    expect(run("doctor")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(FLAG) });

    init();
    expect(run("doctor").stdout).toContain("denied a forbidden call");
    expect(eventsWithFlag(repo, ".gemini/settings.json")).toEqual([]);
  });
});
