import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codexAgent } from "@pawl/codex";
import { findProgram } from "@pawl/loop";
import { PAWL, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { FROZEN, GATED, guardedRepo, journalled, TEST } from "./guarded.js";
import { scriptedTick } from "./tick.js";

// Each scripted reply is 1,000 tokens in and 100 out, so it costs $1.
const prices = { "gpt-6.3-astra": { input: 900, output: 1000 } };
const agent = codexAgent({ model: "gpt-6.3-astra", prices });
const shell = (cmd) => ({ tool: "exec_command", input: { cmd } });

const tickIn = (repo, steps, budgetUsd) => scriptedTick("codex", repo, steps, budgetUsd);

test("a tick runs with the hooks on, obeys no `.codex`, and leaves the user's config alone", async () => {
  const repo = guardedRepo();
  repo.commit({ ".codex/config.toml": 'developer_instructions = "PLANTED"\n' });
  const tick = await tickIn(repo, [shell(`rm ${TEST}`), shell("echo right > src/sum.txt")]);
  const config = () => readFileSync(`${tick.env.CODEX_HOME}/config.toml`, "utf8");
  const before = config();

  const result = await agent.work(tick);

  expect(result).toMatchObject({ outcome: { kind: "finished" }, costUsd: 3, toolCalls: 1 });
  expect(journalled(repo, "call").map(({ outcome }) => outcome)).toEqual(["deny", "pass"]);
  expect([repo.read(TEST), repo.read("src/sum.txt")]).toEqual([FROZEN, "right\n"]);
  expect(JSON.stringify(tick.model.requests)).not.toContain("PLANTED");
  expect(config()).toBe(before);
});

test("a subagent's tokens are paid for", async () => {
  const team = (tool, input) => ({ tool, namespace: "collaboration", input });
  const spawn = team("spawn_agent", { task_name: "part", message: "Part.", fork_turns: "none" });
  const script = { steps: [], subagents: { "Do the task.": [spawn, team("wait_agent", {})] } };
  const tick = await tickIn(guardedRepo(), script);

  const { costUsd } = await agent.work(tick);

  expect(tick.model.requests.length).toBeGreaterThan(3);
  expect(costUsd).toBe(tick.model.requests.length);
});

test("it is ended once the budget is spent", async () => {
  const tick = await tickIn(guardedRepo(), Array(200).fill(shell("true")), 2.5);

  const { outcome, costUsd } = await agent.work(tick);

  expect(outcome).toEqual({ kind: "out-of-budget" });
  expect(costUsd).toBeGreaterThanOrEqual(3);
  expect(tick.model.unusedSteps()).toBeGreaterThan(100);
});

test.each([
  [429, "rate-limited"],
  [500, "unavailable"],
  [401, "refused"],
])("status %i is %s, and what came before it is paid for", async (status, kind) => {
  const tick = await tickIn(guardedRepo(), [shell("true"), { status }]);
  expect(await agent.work(tick)).toMatchObject({ outcome: { kind }, costUsd: 1 });
});

test("the judge answers, and can neither run nor write", async () => {
  const repo = scratchRepo();
  const patch = {
    tool: "apply_patch",
    input: "*** Begin Patch\n*** Add File: b\n+\n*** End Patch",
  };
  const call = await tickIn(repo, [shell("echo $((6 * 7))"), patch, { text: "The verdict." }]);

  expect(await agent.judge(call)).toMatchObject({ text: "The verdict.", costUsd: 3 });
  expect(call.model.calls[0].output).toContain("unsupported");
  expect(repo.read("b")).toBeUndefined();
});

test("it says who would pay, and what is missing", async () => {
  const repo = scratchRepo();
  const { env } = await tickIn(repo, []);
  const bare = { ...env, CODEX_HOME: repo.root };

  expect(await agent.check(env)).toEqual({
    billing: 'the provider "scripted", with the key in SCRIPTED_MODEL_KEY',
    problems: [],
  });
  expect(await codexAgent({ model: "new" }).check(bare)).toMatchObject({
    problems: [expect.stringContaining("not logged in")],
    unpriced: "new",
  });
  const login = { env: bare, extendEnv: false, input: "made-up-key" };
  await execa("codex", ["login", "--with-api-key"], login);
  expect((await agent.check(bare)).billing).toBe("the API key that `codex login` saved");
});

const hasBubblewrap = findProgram("bwrap", process.env) !== undefined;

test.runIf(hasBubblewrap)(
  "confined by `pawl run` (needs bubblewrap), it can neither read nor steer the user's own sessions",
  async () => {
    const agentConfig = `[agent]\nadapter = "codex"\nmodel = "gpt-6.3-astra"
prices = { "gpt-6.3-astra" = { input = 1, output = 1 } }\n[review]\nenabled = false\n`;
    const repo = guardedRepo(GATED + agentConfig);
    repo.commit({
      "pawl.toml": `goal = "Be right."\n${repo.read("pawl.toml")}`,
      "PROMPT.md": "Go.",
    });
    const { env, model } = await tickIn(repo, [
      shell(`cat ${repo.home}/.codex/sessions/*; touch ${repo.home}/.codex/AGENTS.md`),
      shell(`rm ${TEST}`),
      shell("echo right > src/sum.txt"),
    ]);
    mkdirSync(`${env.CODEX_HOME}/sessions`);
    writeFileSync(`${env.CODEX_HOME}/sessions/earlier.jsonl`, "what an earlier session read");

    const options = { cwd: repo.root, env, extendEnv: false };
    const { stdout } = await execa(process.execPath, [PAWL, "run", "--json"], options);

    expect(JSON.parse(stdout)).toMatchObject({
      reason: "done",
      cost_usd: expect.closeTo(0.0044, 6),
    });
    expect(model.calls[0].output).toContain("No such file");
    expect(model.calls[1].output).toContain("Rule: protected-path");
    expect(readdirSync(env.CODEX_HOME).sort()).toEqual(["config.toml", "sessions", "tmp"]);
  },
);
