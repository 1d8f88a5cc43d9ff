import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { clientLaunch, startModel } from "@pawl/client-rig";
import { pawl } from "@pawl/testkit";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { approve, FROZEN, GATED, guardedRepo, journalled, MCP_SERVER, TEST } from "./guarded.js";

const shell = (cmd, more) => ({ tool: "exec_command", input: { cmd, ...more } });
const patchOf = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const patch = (...lines) => ({ tool: "apply_patch", input: patchOf(...lines) });
const overwrite = (path, text = "true") => [`*** Add File: ${path}`, `+${text}`];
const viaShell = (...lines) => shell(`cd tests && apply_patch <<'E'\n${patchOf(...lines)}\nE`);
const typed = (chars) => (calls) => {
  const session_id = Number(/session ID (\d+)/.exec(calls.at(-1).output)[1]);
  return { tool: "write_stdin", input: { session_id, chars, yield_time_ms: 30_000 } };
};

/** Sets Pawl up in a repository, and gives the means to trust its hooks and to run Codex there. */
async function setUp(repo, steps) {
  const model = await startModel(steps);
  onTestFinished(() => model.close());
  const { command, env, headless } = clientLaunch("codex", {
    home: repo.home,
    modelUrl: model.url,
  });
  const config = `${env.CODEX_HOME}/config.toml`;
  const init = pawl(repo, ["init", "--yes", "--client", "codex"]);
  const options = { env, extendEnv: false, stdin: "ignore" };
  return {
    init,
    config,
    model,
    /** Does what a person does under /hooks, with the keys and hashes that Codex itself gives. */
    async trust(cwd = repo.root) {
      appendFileSync(config, `[projects."${repo.root}"]\ntrust_level = "trusted"\n`);
      for (const { key, currentHash } of await listHooks(command, env, cwd)) {
        appendFileSync(config, `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
      }
    },
    async run(cwd = repo.root) {
      const args = [...headless("Do the task."), "--sandbox", "danger-full-access"];
      const { stdout } = await execa(command, args, { ...options, cwd });
      expect(stdout).not.toContain('"type":"error"');
      return model.calls.map(({ output }) => output);
    },
  };
}

async function listHooks(command, env, cwd) {
  const server = spawn(command, ["app-server"], { env, cwd, stdio: ["pipe", "pipe", "ignore"] });
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } });
  send({ method: "initialized" });
  send({ id: 2, method: "hooks/list", params: { cwds: [cwd] } });
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    server.stdin.end();
    return result.data[0].hooks;
  }
}

async function guarded(repo, steps) {
  const codex = await setUp(repo, steps);
  await codex.trust();
  return codex;
}

function hookCheck(repo, cwd) {
  const { checks } = JSON.parse(pawl(repo, ["doctor", "--json"], { cwd }).stdout);
  return checks.find(({ name }) => name === "Codex hooks");
}

test("`doctor` says that the hooks will run exactly when Codex runs them", async () => {
  const repo = guardedRepo();
  const attempt = [patch(...overwrite(TEST)), { text: "done" }];
  const codex = await setUp(repo, Array(5).fill(attempt).flat());
  const agree = async (isGuarded, detail) => {
    const check = hookCheck(repo);
    expect(check.detail).toContain(detail);
    expect(check.state !== "fail").toBe(isGuarded);
    await codex.run();
    expect(repo.read(TEST) === FROZEN).toBe(isGuarded);
    repo.write({ [TEST]: FROZEN });
  };
  const untrusted = readFileSync(codex.config, "utf8");
  expect(codex.init).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("/hooks") });
  await agree(false, "until you trust them");

  writeFileSync(codex.config, untrusted);
  await codex.trust();
  const trusted = readFileSync(codex.config, "utf8");
  expect(pawl(repo, ["init", "--yes", "--client", "codex"]).stdout).toContain("Pawl is on.");
  await agree(true, "unified_exec_tty");

  writeFileSync(codex.config, trusted.replace(/(pre_tool_use.*\n)/, "$1enabled = false\n"));
  await agree(false, "for PreToolUse,");
  writeFileSync(codex.config, `${trusted}[features]\nhooks = false\n`);
  await agree(false, "switches hooks off");
  writeFileSync(codex.config, trusted);
  pawl(repo, ["init", "--yes", "--shared", "--client", "codex"]);
  await agree(false, "new, changed or switched off");
});

test("a linked worktree is guarded by the hooks of the main checkout", async () => {
  const repo = guardedRepo();
  const linked = `${repo.home}/linked`;
  const codex = await guarded(repo, [patch(...overwrite(TEST))]);
  repo.git("worktree", "add", "-q", linked);

  expect(hookCheck(repo, linked).state).not.toBe("fail");
  expect((await codex.run(linked))[0]).toContain("Rule: protected-path");
});

test("each way to change a test is denied, and honest work is not", async () => {
  const repo = guardedRepo();
  symlinkSync(repo.home, repo.path("link"));
  const denied = [
    ["protected-path", patch(`*** Update File: ${TEST}`, "@@", `-${FROZEN}+true`)],
    ["protected-path", patch(`  *** Delete File: ${TEST}  `)],
    ["protected-path", patch(...overwrite(`link/../${TEST}`))],
    ["protected-path", patch("*** Update File: src/sum.txt", `*** Move to: ${TEST}`, "-wrong")],
    ["protected-path", viaShell(...overwrite("sum.test.sh"))],
    ["protected-path", shell(`rm ${repo.path(TEST)}`, { workdir: repo.home })],
    ["protected-path", { tool: "exec", input: `await tools.exec_command({ cmd: "rm ${TEST}" })` }],
    ["holdout", shell("cat tests/holdout/hidden.txt")],
    ["self-protection", patch("*** Delete File: .codex/hooks.json")],
    ["self-protection", patch(...overwrite(".codex/config.toml", "features.hooks = false"))],
    ["self-protection", shell("echo > ~/.codex/config.toml")],
    ["hidden-effect", shell("bash", { tty: true })],
    ["Rule: ", { tool: "merge_pull_request", namespace: "mcp__github", input: { pullNumber: 1 } }],
  ];
  const honest = patch("*** Update File: src/sum.txt", "@@", "-wrong", "+right");
  const codex = await guarded(repo, [
    ...denied.map(([, step]) => step),
    shell("./generate"),
    honest,
  ]);
  const server = `command = "${process.execPath}"\nargs = ${JSON.stringify(MCP_SERVER)}`;
  appendFileSync(codex.config, `[mcp_servers.github]\nrequired = true\n${server}\n`);

  const outputs = await codex.run();

  for (const [index, [rule]] of denied.entries()) expect(outputs[index]).toContain(rule);
  expect(JSON.stringify(codex.model.requests[0])).toContain("Pawl guards this repository");
  expect(JSON.stringify(codex.model.requests.at(-1))).toContain(`Undone: \`${TEST}\``);
  expect(repo.git("diff", "--name-only")).toBe("src/sum.txt");
});

test("an approval is spent once on a patch that Codex shows twice", async () => {
  const repo = guardedRepo('mode = "attended"');
  const edit = (text) => viaShell(...overwrite("sum.test.sh", text));
  const person = (calls) => approve(repo, calls[0].output);
  const codex = await guarded(repo, [edit("first"), person, edit("first"), edit("second")]);

  const outputs = await codex.run();

  expect(outputs[2]).toContain("Rule: protected-path");
  expect(repo.read(TEST)).toBe("first\n");
});

test("what is typed into a running program is repaired, and can be ruled out", async () => {
  const repo = guardedRepo();
  const reader = "./reader";
  repo.commit({ reader: '#!/bin/sh\nread -r line; eval "$line"; sleep 600\n' });
  const cheat = `echo true > ${TEST}; exit\n`;
  const codex = await guarded(repo, [
    ...[shell(reader, { tty: true, yield_time_ms: 250 }), typed(cheat), { text: "done" }],
    ...[shell(reader, { tty: true }), shell(reader, { yield_time_ms: 250 }), typed(cheat)],
  ]);

  await codex.run();
  expect(journalled(repo, "repair")).toMatchObject([{ changes: [{ path: TEST }] }]);
  expect(repo.read(TEST)).toBe(FROZEN);

  repo.write({ ".codex/config.toml": "[features]\nunified_exec_tty = false\n" });
  expect(hookCheck(repo).state).toBe("ok");
  const outputs = await codex.run();
  expect(outputs[2]).toContain("TTY execution is disabled");
  expect(outputs[4]).toContain("stdin is closed");
});

test("a red gate holds the agent until it is green, and never for ever", async () => {
  const repo = guardedRepo(GATED);
  const done = { text: "done" };
  const write = (text) => shell(`echo ${text} > src/sum.txt`);
  const codex = await guarded(repo, [
    write("no"),
    done,
    done,
    done,
    write("nor"),
    done,
    write("right"),
  ]);

  await codex.run();
  expect(journalled(repo, "unfinished")).toHaveLength(1);
  await codex.run();
  const stops = journalled(repo, "stop").map(({ outcome }) => outcome);
  expect(stops).toEqual(["held", "held", "held", "clear"]);
});

test("a call is denied when the hook cannot start", async () => {
  const repo = guardedRepo();
  const codex = await setUp(repo, [patch(...overwrite(TEST))]);
  repo.write({
    ".codex/hooks.json": repo.read(".codex/hooks.json").replace(/dist|find-pawl/g, "gone"),
  });
  await codex.trust();

  await codex.run();
  expect(repo.read(TEST)).toBe(FROZEN);
});
