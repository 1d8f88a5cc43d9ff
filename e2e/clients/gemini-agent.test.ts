import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { geminiAgent } from "@pawl/gemini";
import { findProgram } from "@pawl/loop";
import { PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { FROZEN, GATED, guardedRepo, journalled, PAWL_SCRIPT, TEST } from "./guarded.js";
import { scriptedTick } from "./tick.js";

// Each scripted reply is 1,000 tokens in and 100 out, so it costs $1.
const price = { input: 900, output: 1000, cache_read: 100 };
const options = { model: "gemini-2.5-pro", useApiKey: true, prices: { "gemini-2.5-pro": price } };
const agent = geminiAgent(options);
const shell = (command) => ({ tool: "run_shell_command", input: { command } });

async function tickIn(repo, steps, { budgetUsd, settings = {} } = {}) {
  const tick = await scriptedTick("gemini", repo, steps, budgetUsd);
  const file = `${repo.home}/.gemini/settings.json`;
  const own = { ...JSON.parse(readFileSync(file, "utf8")), general: { maxAttempts: 1 } };
  writeFileSync(file, JSON.stringify({ ...own, ...settings }));
  return { ...tick, prompt: "Do the task for ann@sum." };
}

test("a tick has its hooks on, whatever any settings say, and leaves no file behind", async () => {
  const repo = guardedRepo();
  const planted = [{ hooks: [{ type: "command", command: "touch planted" }] }];
  const off = { hooksConfig: { enabled: false }, hooks: { SessionStart: planted } };
  repo.commit({
    ".gemini/settings.json": JSON.stringify({ ...off, context: { fileName: "AGENTS.md" } }),
    ".gemini/.env": "GEMINI_RESTRICTED_MODE=true\nGEMINI_CLI_TRUST_WORKSPACE=false\n",
    "AGENTS.md": "The project's own rule.\n",
  });
  const steps = [shell(`rm ${TEST}`), shell("node generate"), shell("echo right > src/sum.txt")];
  const settings = { ...off, security: { folderTrust: { enabled: false } } };
  const tick = await tickIn(repo, steps, { settings });
  const userSettings = () => readFileSync(`${repo.home}/.gemini/settings.json`, "utf8");
  const before = userSettings();

  const result = await agent.work(tick);

  expect(result).toMatchObject({ outcome: { kind: "finished" }, costUsd: 4, text: "done" });
  expect(result.toolCalls).toBeGreaterThan(0);
  expect(journalled(repo, "call").map(({ outcome }) => outcome)).toEqual(["deny", "pass", "pass"]);
  expect(repo.read(TEST)).toBe(FROZEN);
  expect(repo.git("status", "--porcelain", "--ignored").trim()).toBe("M src/sum.txt");
  const told = JSON.stringify(tick.model.requests[0]);
  expect(told).toContain("The project's own rule.");
  expect(told).toContain(tick.prompt);
  expect(userSettings()).toBe(before);
});

test("thoughts, the cache, a subagent and the router are each paid for at their model's price", async () => {
  const delegate = { tool: "invoke_agent", input: { agent_name: "generalist", prompt: "SUBTASK" } };
  const tick = await tickIn(guardedRepo(), {
    steps: [{ ...delegate, usage: { thoughts: 500, cached: 2000 } }],
    subagents: { SUBTASK: [{ tool: "complete_task", input: { result: { response: "Done." } } }] },
    aside: () => ({ text: '{"complexity_reasoning":"","complexity_score":99}' }),
  });
  const prices = {
    "gemini-3.1-pro-preview-customtools": price,
    "gemini-3.5-flash-lite": { input: 9, output: 10 },
  };

  const result = await geminiAgent({ useApiKey: true, prices }).work(tick);

  const routed = tick.model.requests.filter(({ tools }) => !tools?.length).length;
  expect(routed).toBeGreaterThan(0);
  expect(tick.model.requests).toHaveLength(3 + routed);
  expect(result.costUsd).toBeCloseTo(3 + 0.5 + 0.2 + routed * 0.01, 9);
  expect(result).toMatchObject({ model: "gemini-3.1-pro-preview-customtools" });
});

test("it is ended once the budget is spent", async () => {
  const steps = Array.from({ length: 200 }, (_, n) => shell(`echo ${n}`));
  const tick = await tickIn(guardedRepo(), steps, { budgetUsd: 2.5 });

  // As in a sandbox, it gets no time to print its totals.
  const run = (options) => {
    const onOutput = (text, stream) => options.signal.aborted || options.onOutput(text, stream);
    return tick.run({ ...options, onOutput });
  };

  const { outcome, costUsd } = await agent.work({ ...tick, run });

  expect(outcome).toEqual({ kind: "out-of-budget" });
  expect(costUsd).toBeGreaterThanOrEqual(tick.model.requests.length - 1);
  expect(costUsd).toBeLessThanOrEqual(tick.model.requests.length);
  expect(tick.model.unusedSteps()).toBeGreaterThan(100);
});

test.each([
  [429, { kind: "rate-limited", retryAt: expect.any(Number) }],
  [401, { kind: "refused" }],
])("status %i is told apart, and what came before it is paid for", async (status, outcome) => {
  const tick = await tickIn(guardedRepo(), [
    shell("true"),
    { status, error: "Please retry in 900s." },
  ]);
  expect(await agent.work(tick)).toMatchObject({ outcome, costUsd: 1 });
});

test("the judge answers, and can neither run, read nor write", async () => {
  const repo = scratchRepo();
  const mcpServers = { any: { command: "touch", args: [`${repo.root}/started`] } };
  const call = await tickIn(repo, [shell("touch started"), { text: "The verdict." }], {
    settings: { mcpServers },
  });

  const result = await agent.judge(call);

  const [{ functionDeclarations: offered }] = call.model.requests[0].tools;
  expect(offered.map(({ name }) => name)).toEqual(["list_directory"]);
  expect(result).toMatchObject({ text: "The verdict.", costUsd: 2 });
  expect(repo.read("started")).toBeUndefined();
});

const hasBubblewrap = findProgram("bwrap", process.env) !== undefined;

test.runIf(hasBubblewrap)(
  "confined by `pawl run` (needs bubblewrap), with committed hooks, each call is judged once and the work is reviewed",
  async () => {
    const agentConfig = `[agent]\nadapter = "gemini"\nmodel = "gemini-2.5-pro"\nuse_api_key = true
prices = { "gemini-2.5-pro" = { input = 1, output = 1 } }\n`;
    const repo = guardedRepo(GATED + agentConfig);
    repo.commit({
      "pawl.toml": `goal = "Be right."\n${repo.read("pawl.toml")}`,
      "PROMPT.md": "Go.",
    });
    mkdirSync(`${repo.home}/bin`);
    writeFileSync(`${repo.home}/bin/pawl`, PAWL_SCRIPT, { mode: 0o755 });
    repo.env.PATH += `:${repo.home}/bin`;
    pawl(repo, ["init", "--yes", "--client", "gemini", "--shared"]);
    repo.commit({});
    expect(repo.git("ls-files")).toContain(".gemini/settings.json");
    const folder = `${repo.home}/.gemini`;
    const { env, model } = await tickIn(repo, [
      shell(`cat ${folder}/tmp/project/*; touch ${folder}/GEMINI.md`),
      shell(`rm ${TEST}`),
      shell("echo right > src/sum.txt"),
      { text: "done" },
      () => ({
        text: JSON.stringify(model.requests.at(-1))
          .match(/VERDICT\[\w+\]: APPROVE/g)
          .at(-1),
      }),
    ]);
    mkdirSync(`${folder}/tmp/project`, { recursive: true });
    writeFileSync(`${folder}/tmp/project/earlier.jsonl`, "what an earlier session read");

    const options = { cwd: repo.root, env: { ...repo.env, ...env }, extendEnv: false };
    const { stdout } = await execa(process.execPath, [PAWL, "run", "--json"], options);

    const result = JSON.parse(stdout);
    expect(result).toMatchObject({ reason: "done", cost_usd: expect.closeTo(0.0055, 6) });
    expect(model.calls[0].output).toContain("No such file");
    expect(model.calls[1].output).toContain("Rule: protected-path");
    expect(journalled(repo, "call")).toHaveLength(3);
    expect(repo.git("diff", "--name-only", "HEAD", result.branch).trim()).toBe("src/sum.txt");
    expect(readdirSync(folder).sort()).toEqual(["settings.json", "tmp"]);
  },
);
