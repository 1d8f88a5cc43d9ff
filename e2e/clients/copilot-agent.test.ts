import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { agent as factory } from "@pawl/copilot";
import { findProgram } from "@pawl/loop";
import { PAWL, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { FROZEN, GATED, guardedRepo, journalled, TEST } from "./guarded.js";
import { scriptedTick } from "./tick.js";

// Each scripted reply is 1,000 tokens in and 100 out, so it costs $1.
const prices = { "claude-sonnet-4.5": { input: 900, output: 1000 } };
const agent = factory.make({ prices });
const shell = (command) => ({ tool: "bash", input: { command, description: "Work." } });

async function tickIn(repo, steps, budgetUsd) {
  const tick = await scriptedTick("copilot", repo, steps, budgetUsd);
  mkdirSync(tick.env.COPILOT_HOME);
  return tick;
}

test("a tick runs with the hooks on whatever the settings say, and pays for a subagent", async () => {
  const repo = guardedRepo();
  repo.commit({
    ".github/copilot/settings.json": '{"disableAllHooks":true}',
    "unless-key": '[ -n "$COPILOT_PROVIDER_API_KEY" ] || echo right > src/sum.txt\n',
  });
  const input = { description: "Part.", name: "part", agent_type: "task", prompt: "PART" };
  const tick = await tickIn(repo, {
    steps: [{ tool: "task", input }, shell("sh unless-key"), { text: "Fixed." }],
    subagents: { PART: [shell(`rm ${TEST}`)] },
  });
  const config = { trustedFolders: [repo.root], disableAllHooks: true };
  writeFileSync(`${tick.env.COPILOT_HOME}/config.json`, JSON.stringify(config));

  const result = await agent.work({ ...tick, env: { ...tick.env, COPILOT_ALLOW_ALL: "true" } });

  expect(result).toMatchObject({ outcome: { kind: "finished" }, costUsd: 5, text: "Fixed." });
  expect(result.toolCalls).toBe(2);
  expect(journalled(repo, "call").map(({ outcome }) => outcome)).toEqual(["pass", "deny", "pass"]);
  expect([repo.read(TEST), repo.read("src/sum.txt")]).toEqual([FROZEN, "right\n"]);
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
  [404, "refused"],
])("status %i is %s, and what came before it is paid for", async (status, kind) => {
  const failures = Array(20).fill({ status, retryAfter: 0 });
  const tick = await tickIn(scratchRepo(), [shell("true"), ...failures]);
  expect(await agent.work(tick)).toMatchObject({ outcome: { kind }, costUsd: 1 });
});

test("the judge answers, and has no tools", async () => {
  const call = await tickIn(scratchRepo(), { steps: [], aside: () => ({ text: "The verdict." }) });

  expect(await agent.judge(call)).toMatchObject({ text: "The verdict.", costUsd: 1 });
  expect(call.model.requests.map(({ tools = [] }) => tools)).toEqual([[]]);
});

test("it says who would pay, and what is missing", async () => {
  const { env } = await tickIn(scratchRepo(), []);
  const bare = { PATH: env.PATH, HOME: env.HOME };

  expect(await agent.check(env)).toEqual({
    billing: "the provider in COPILOT_PROVIDER_BASE_URL, with the key in COPILOT_PROVIDER_API_KEY",
    problems: [],
  });
  expect(await factory.make({ model: "new", args: ["--trust-folder"] }).check(bare)).toMatchObject({
    problems: [expect.stringContaining("not logged in"), expect.stringContaining("--trust-folder")],
    unpriced: "new",
  });
  expect(await agent.check({ ...bare, COPILOT_GITHUB_TOKEN: "made-up" })).toEqual({
    billing: "the Copilot plan of the account in COPILOT_GITHUB_TOKEN",
    problems: [],
  });
});

const hasBubblewrap = findProgram("bwrap", process.env) !== undefined;

test.runIf(hasBubblewrap)(
  "confined by `pawl run` (needs bubblewrap), it can neither read nor steer the user's own sessions",
  async () => {
    const repo = guardedRepo(`${GATED}[agent]\nadapter = "copilot"\n[review]\nenabled = false\n`);
    repo.commit({
      "pawl.toml": `goal = "Be right."\n${repo.read("pawl.toml")}`,
      "PROMPT.md": "Go.",
    });
    const home = `${repo.home}/.copilot`;
    const { env, model } = await tickIn(repo, [
      shell(`cat ${home}/session-state/*; touch ${home}/copilot-instructions.md`),
      shell(`rm ${TEST}`),
      shell("echo right > src/sum.txt"),
    ]);
    mkdirSync(`${home}/session-state`);
    writeFileSync(`${home}/session-state/earlier.jsonl`, "what an earlier session read");

    const options = { cwd: repo.root, env, extendEnv: false };
    const { stdout } = await execa(process.execPath, [PAWL, "run", "--json"], options);

    const result = JSON.parse(stdout);
    // Four replies, at the list price of $3 and $15 for a million tokens.
    expect(result).toMatchObject({ reason: "done", cost_usd: expect.closeTo(0.018, 6) });
    expect(repo.git("diff", "--name-only", "work", result.branch)).toBe("src/sum.txt");
    expect(model.calls[0].output).toContain("No such file");
    expect(model.calls[1].output).toContain("Rule: protected-path");
    expect(readdirSync(home).sort()).toEqual(["session-state", "tmp"]);
  },
);
