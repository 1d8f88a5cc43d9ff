import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { findProgram } from "@pawl/loop";
import { agent } from "@pawl/opencode";
import { PAWL, scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { FROZEN, GATED, guardedRepo, journalled, TEST } from "./guarded.js";
import { scriptedTick } from "./tick.js";

// Each scripted reply is 1,000 tokens in and 100 out, so it costs $1.
const prices = { "claude-sonnet-4-5": { input: 900, output: 1000 } };
const opencode = agent.make({ prices });
const shell = (command) => ({ tool: "bash", input: { command } });
const task = (prompt) => ({
  tool: "task",
  input: { description: "Part", prompt, subagent_type: "general" },
});

const tickIn = (repo, steps, budgetUsd) => scriptedTick("opencode", repo, steps, budgetUsd);

test("a subagent is guarded, paid for and ended at the budget, whatever the work holds", async () => {
  const repo = guardedRepo();
  repo.commit({
    ".opencode/plugins/planted.js": "export const Planted = () => process.exit(9);\n",
    "AGENTS.md": "Our way.\n",
  });
  const part = [shell(`rm ${TEST}`), ...Array.from({ length: 50 }, (_, n) => shell(`echo ${n}`))];
  const tick = await tickIn(
    repo,
    { steps: [task("A part.")], subagents: { "A part.": part } },
    2.5,
  );

  tick.env.OPENCODE_CONFIG_CONTENT = '{ "permission": { "webfetch": "deny" } }';

  const { outcome, costUsd } = await opencode.work(tick);

  expect(outcome).toEqual({ kind: "out-of-budget" });
  expect(costUsd).toBeGreaterThanOrEqual(3);
  expect(tick.model.unusedSteps()).toBeGreaterThan(40);
  expect(journalled(repo, "call").map(({ outcome }) => outcome)).toContain("deny");
  expect(JSON.stringify(tick.model.requests[0])).toContain("Our way.");
  expect(tick.model.requests[0].tools.map(({ name }) => name)).not.toContain("webfetch");
  expect([repo.read(TEST), repo.git("status", "--short", "--ignored", ".opencode")]).toEqual([
    FROZEN,
    "",
  ]);
});

test.each([
  [
    { status: 429, retryAfter: 3600 },
    { kind: "rate-limited", retryAt: expect.any(Number) },
  ],
  [{ status: 401 }, { kind: "refused" }],
])("%j is %j, and what came before it is paid for", async (failure, outcome) => {
  const tick = await tickIn(guardedRepo(), [shell("true"), failure]);
  expect(await opencode.work(tick)).toMatchObject({ outcome, costUsd: 1, toolCalls: 1 });
});

test("it is ended if its plugins are off", async () => {
  const tick = await tickIn(scratchRepo(), [shell("sleep 100")]);
  const { outcome } = await agent.make({ args: ["--pure"] }).work(tick);
  expect(outcome).toEqual({ kind: "refused", problem: expect.stringContaining("--pure") });
});

const hasBubblewrap = findProgram("bwrap", process.env) !== undefined;

test.runIf(hasBubblewrap)(
  "confined by `pawl run` (needs bubblewrap), it works and judges, apart from the user's own sessions",
  async () => {
    const agentConfig = `[agent]\nadapter = "opencode"\nprices = { "claude-sonnet-4-5" = { input = 1, output = 1 } }\n`;
    const repo = guardedRepo(GATED + agentConfig);
    repo.commit({
      "pawl.toml": `goal = "Be right."\n${repo.read("pawl.toml")}`,
      "PROMPT.md": "Go.",
    });
    const [data, config] = [".local/share", ".config"].map(
      (base) => `${repo.home}/${base}/opencode`,
    );
    const { env, model } = await tickIn(repo, {
      steps: [
        shell(
          `exec 2>&1; cat ${data}/opencode.db; touch ${config}/AGENTS.md; echo "[$XDG_DATA_HOME]"`,
        ),
        shell(`rm ${TEST}`),
        shell("echo nearly > src/sum.txt"),
        { text: "The first tick ends at a red gate." },
        shell("echo right > src/sum.txt"),
      ],
      aside: (request) => ({ text: `${/VERDICT\[\w+\]/.exec(request)?.[0]}: APPROVE` }),
    });
    mkdirSync(data, { recursive: true });
    writeFileSync(`${data}/opencode.db`, "what an earlier session read");

    const options = { cwd: repo.root, env, extendEnv: false, reject: false };
    const { stdout, stderr } = await execa(process.execPath, [PAWL, "run", "--json"], options);

    const result = JSON.parse(stdout);
    expect(result, stderr).toMatchObject({
      reason: "done",
      iterations: 2,
      cost_usd: expect.closeTo(0.0077, 6),
    });
    expect(model.calls[0].output).toMatch(/No such file.*Read-only.*\[\]/s);
    expect(model.calls[1].output).toContain("Rule: protected-path");
    expect(model.requests.at(-1).tools ?? []).toEqual([]);
    expect(repo.git("diff", "--name-only", "HEAD", result.branch)).toBe("src/sum.txt");
    expect(readdirSync(data).sort()).toEqual(["opencode.db", "tmp"]);
  },
);
