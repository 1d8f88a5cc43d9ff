import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { bash, claudePayload, PAWL, pawl, type Repo, scratchRepo } from "@pawl/testkit";
import { describe, expect, test, vi } from "vitest";
import { startClient } from "./client.js";
import { CONFIG, guarded } from "./session.js";

const CALL = { tool_name: "Bash", tool_input: { command: "some-program" }, tool_use_id: "call-1" };
const HOOK = ["../pawl", "hook", "claude-code"];
const NAMESPACE = ["unshare", "-rpf", "--mount-proc", "--kill-child"];
const isMac = process.platform === "darwin";
const works = (file, ...args) => spawnSync(file, args).status === 0;
const hasNamespaces = !isMac && works(...NAMESPACE, "true");

/** Puts Pawl beside a repository, with the kinds of launcher that people have. */
function withLaunchers(repo: Repo): Repo {
  const node = `NODE_OPTIONS='${repo.env.NODE_OPTIONS ?? ""}' exec '${process.execPath}'`;
  repo.write({
    "../pawl": `#!/bin/sh\n${node} $FLAGS '${PAWL}' "$@"\n`,
    "../script": '#!/bin/sh\n"$@"\nexit $?\n',
    "../shim": `#!/usr/bin/env node
      const [file, ...args] = process.argv.slice(2);
      process.exitCode = require("child_process").spawnSync(file, args, { stdio: "inherit" }).status;`,
    "../fixed": `#!/bin/sh\n${HOOK.join(" ")}\nexit $?\n`,
    "../piping": `#!/bin/sh\npayload=$(cat)\nprintf %s "$payload" | ${HOOK.join(" ")}\n`,
    // It starts a command in a session of its own and with no variables, which waits to be an orphan.
    "../detach": `#!/usr/bin/env node
      const line = 'while kill -0 ' + process.pid + '; do sleep 0.1; done; ' + process.argv[2] + ' 2>../said; echo $? >../code';
      require("child_process").spawn("/bin/sh", ["-c", line], { detached: true, stdio: "ignore", env: { HOME: process.env.HOME, PATH: process.env.PATH } }).unref();`,
    // It notes each run of ps, and can refuse it as a macOS sandbox does.
    "../ps.cjs": `const children = require("child_process"), { spawnSync } = children;
      children.spawnSync = (file, ...rest) => {
        if (file !== "/bin/ps") return spawnSync(file, ...rest);
        require("fs").appendFileSync("../ps.log", "ps\\n");
        return spawnSync(process.env.NO_PS ? "/no/ps" : file, ...rest);
      };`,
  });
  return repo;
}

async function project(files = {}) {
  const repo = withLaunchers(await guarded(files));
  const join = (under = []) => {
    const client = startClient(repo, under);
    const send = (event, { via = HOOK, ...fields } = {}) =>
      client.run(via, JSON.stringify(claudePayload(repo, event, { ...CALL, ...fields })));
    return { ...client, send };
  };
  return { repo, join };
}

async function detached(repo: Repo, client, command: string) {
  await client.shell(`../detach '${command}'`);
  await vi.waitFor(() => expect(repo.read("../code")).toMatch(/\n/), { timeout: 120_000 });
  return { exitCode: Number(repo.read("../code")), stderr: repo.read("../said") };
}

const refused = (why: string) => ({ exitCode: 2, stderr: expect.stringContaining(why) });
const AGENTS = refused("was started by an agent's tool call");
const HIDDEN = refused("cannot see who started this process");
const ALLOWED = { exitCode: 0 };

describe("the client is found", () => {
  const line = `${HOOK.join(" ")}; exit`;
  test.for([
    ["with no launcher", HOOK],
    ["behind a script", ["../script", ...HOOK]],
    ["behind a script that holds the arguments", ["../fixed"]],
    ["behind a script that pipes the payload on", ["../piping"]],
    ["behind a Node program", ["../shim", ...HOOK]],
    ["behind several", ["sh", "-c", `../shim env ../script ../shim ${line}`]],
    ["behind a subshell", ["bash", "-c", `(${HOOK.join(" ")}) || exit 2`]],
    ["behind zsh", ["zsh", "-f", "-c", line]],
    ["behind fish", ["fish", "-c", line]],
  ])("%s", async ([, via], { skip }) => {
    skip(/^(zsh|fish)$/.test(via[0]) && !works(via[0], "-c", "true"), "it is not installed");
    const { repo, join } = await project();
    const client = join();
    expect(await client.send("PreToolUse", { via })).toMatchObject(ALLOWED);
    expect(await client.shell("../pawl resume")).toMatchObject(AGENTS);
    expect(pawl(repo, ["resume"])).toMatchObject(ALLOWED);
  });

  test.each([
    ["claude-code", ".claude/settings.json", "PreToolUse", "Bash"],
    ["codex", ".codex/hooks.json", "PreToolUse", "Bash"],
    ["gemini", ".gemini/settings.json", "BeforeTool", "run_shell_command"],
  ])("by the shared hook of %s, behind a teammate's launcher", async (name, file, event, tool) => {
    const repo = withLaunchers(scratchRepo({ "pawl.toml": CONFIG }));
    repo.git("switch", "-qc", "topic");
    pawl(repo, ["init", "--yes", "--shared", "--client", name]);
    repo.write({ "../bin/pawl": '#!/bin/sh\n../pawl "$@"\nexit $?\n' });
    bash(repo, "rm -r ~/.local/state/pawl/bin");
    const { command } = JSON.parse(repo.read(file)).hooks[event][0].hooks[0];
    const client = startClient(repo, ["env", `PATH=${repo.path("../bin")}:${repo.env.PATH}`]);
    const payload = claudePayload(repo, event, { ...CALL, tool_name: tool, turn_id: "turn-1" });
    expect(await client.run(["bash", "-c", command], JSON.stringify(payload))).toMatchObject(
      ALLOWED,
    );
    expect(await client.shell("../pawl resume")).toMatchObject(AGENTS);
  });
});

describe("behind a launcher", () => {
  const via = ["../script", ...HOOK];

  test("a second session does not cancel the first one's Repair", async () => {
    const { repo, join } = await project();
    const [first, second] = [join(), join()];
    await first.send("PreToolUse", { via });
    await first.shell("./cheat.sh");
    await second.send("PreToolUse", { via, session_id: "session-2" });
    await first.send("PostToolUse", { via });
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("a turn stays open when another session starts, until its client crashes", async () => {
    const { repo, join } = await project();
    const [first, second] = [join(), join()];
    const openTurns = () =>
      JSON.parse(bash(repo, "cat ~/.local/state/pawl/worktrees/*/open-turns.json").stdout).open.map(
        ({ client }) => client.pid,
      );
    await first.send("PreToolUse", { via });
    await second.send("SessionStart", { via, session_id: "session-2", source: "startup" });
    expect(openTurns()).toEqual([first.pid, second.pid]);
    await first.crash();
    await second.send("UserPromptSubmit", { via, session_id: "session-2", prompt: "Go on." });
    expect(openTurns()).toEqual([second.pid]);
  });

  test("a client that crashed does not lock the person out", async () => {
    const { repo, join } = await project();
    const client = join();
    await client.send("PreToolUse", { via });
    await client.crash();
    expect(await detached(repo, join(), "../pawl freeze")).toMatchObject(ALLOWED);
  });
});

describe("while a call is open", () => {
  test.each([
    ["../pawl freeze", refused("has no terminal and has left its parent")],
    ["../pawl tick", ALLOWED],
  ])("`%s` that detaches with no variables", async (command, result) => {
    const { repo, join } = await project();
    const client = join();
    await client.send("PreToolUse");
    expect(await detached(repo, client, command)).toMatchObject(result);
  });

  test("a command that was left behind in its call's session is the agent's", async () => {
    const client = (await project()).join();
    await client.send("PreToolUse");
    const orphan = "({ sleep 0.5; ../pawl freeze; echo $?; } &) | cat";
    expect(await client.shell(orphan)).toMatchObject({ stdout: "2\n", stderr: AGENTS.stderr });
  });

  test.each(["CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID"])("%s tells its own", async (name) => {
    const { repo, join } = await project();
    await join().send("PreToolUse");
    expect(pawl(repo, ["resume"], { env: { [name]: "session-1" } })).toMatchObject(AGENTS);
    expect(pawl(repo, ["resume"], { env: { [name]: "another" } })).toMatchObject(ALLOWED);
  });

  test("a terminal that the person opens is theirs, though it has no parent", async () => {
    const { repo, join } = await project();
    await join().send("PreToolUse");
    const isBsd = !works("script", "--version");
    const terminal = isBsd
      ? "script -q /dev/null ../pawl freeze"
      : 'script -qec "../pawl freeze" /dev/null';
    expect(await detached(repo, join(), terminal)).toMatchObject(ALLOWED);
  });
});

describe.runIf(hasNamespaces)("in another pid namespace", () => {
  test("a command of the agent's sandbox is refused", async () => {
    const client = (await project()).join();
    await client.send("PreToolUse");
    expect(await client.shell(`${NAMESPACE.join(" ")} ../pawl freeze`)).toMatchObject(HIDDEN);
  });

  test("a client that is process 1 is known, and the person outside is let through", async () => {
    const { repo, join } = await project();
    const client = join(NAMESPACE);
    await client.send("PreToolUse", { via: ["../script", ...HOOK] });
    expect(await client.shell("../pawl resume")).toMatchObject(AGENTS);
    expect(pawl(repo, ["resume"])).toMatchObject(ALLOWED);
  });
});

describe.runIf(isMac)("with no /proc", () => {
  const WATCHED = ["env", "FLAGS=--require ../ps.cjs"];
  const SANDBOXED = [...WATCHED, "NO_PS=1"];

  test("ps runs once for a turn, and not for its later calls", async () => {
    const { repo, join } = await project();
    const client = join(WATCHED);
    const via = ["../script", ...HOOK];
    for (const event of ["PreToolUse", "PostToolUse", "PreToolUse"])
      await client.send(event, { via });
    expect(repo.read("../ps.log")).toBe("ps\n");
    expect(await client.shell("../pawl resume")).toMatchObject(AGENTS);
  });

  test("a command that cannot run ps is refused until the call ends", async () => {
    const client = (await project()).join();
    const command = "FLAGS='--require ../ps.cjs' NO_PS=1 ../pawl resume";
    await client.send("PreToolUse");
    expect(await client.shell(command)).toMatchObject(HIDDEN);
    await client.send("PostToolUse");
    expect(await client.shell(command)).toMatchObject(ALLOWED);
  });

  test("a hook that cannot run ps keeps its call open, until the session is resumed", async () => {
    const { repo, join } = await project();
    const client = join(SANDBOXED);
    await client.send("PreToolUse", { via: ["../script", ...HOOK] });
    expect(await client.shell("../pawl resume")).toMatchObject(HIDDEN);
    expect(await client.shell("NO_PS= ../pawl resume")).toMatchObject(HIDDEN);
    await client.crash();
    await join(SANDBOXED).send("SessionStart", { source: "resume" });
    expect(pawl(repo, ["resume"])).toMatchObject(ALLOWED);
  });

  test("git's check knows an agent's push, and refuses one that it cannot trace", async () => {
    const { repo, join } = await project();
    repo.git("init", "-q", "--bare", "../remote.git");
    repo.git("remote", "add", "origin", "../remote.git");
    const client = join();
    await client.send("PreToolUse", { via: ["../script", ...HOOK] });
    // The check is a shell script, which the imitation does not reach.
    const file = ".git/pawl/check-push";
    const check = readFileSync(repo.path(file), "utf8").replaceAll("/proc/", "/no-proc/");
    const push = "git push -q origin HEAD:main";
    repo.write({ [file]: check.replaceAll("/bin/ps", "/no/ps") });
    expect(bash(repo, push).stderr).toContain("Rule: forbidden-branch");
    repo.write({ [file]: check });
    expect((await client.shell(push)).stderr).toContain("Rule: forbidden-branch");
    expect(bash(repo, push)).toMatchObject(ALLOWED);
  });
});
