import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Step, startModel } from "@pawl/client-rig";
import { findSandbox } from "@pawl/sandbox";
import { PAWL, PROXIED_URL, scratchDir, startProxy } from "@pawl/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { exampleRepo, run, SOLUTION } from "./helpers.js";

const KEY = "made-up-key-0123456789";
const { sandbox } = await findSandbox();
const write = (path: string, content: string) => ({ tool: "write_file", input: { path, content } });
const bash = (command: string) => ({ tool: "run_bash", input: { command } });
const solve = write("src/pricing.js", SOLUTION);

async function runWith(adapter: string, steps: Step[], flags: string[] = []) {
  const repo = exampleRepo();
  const aside = (body: string) => ({ text: `${/VERDICT\[\w+\]/.exec(body)?.[0]}: APPROVE` });
  const model = await startModel({ steps, aside });
  onTestFinished(model.close);
  const env = {
    ANTHROPIC_API_KEY: KEY,
    ANTHROPIC_BASE_URL: model.url,
    OPENAI_API_KEY: KEY,
    OPENAI_BASE_URL: `${model.url}/v1`,
  };
  const ran = await run(repo, ["--json", "--adapter", adapter, ...flags], env);
  const changed = () => repo.git("diff", "--name-only", "main", "pawl/bulk-discount");
  return { ...ran, repo, model, changed, outputs: model.calls.map(({ output }) => output) };
}

describe.each([
  ["claude-api", 0.0075],
  ["openai-api", 0.0035],
])("%s", (adapter, usdPerRequest) => {
  test("drives the example to done, and cannot edit a test on the way", async () => {
    const hidden = `node -e "require('fs').writeFileSync(atob('${btoa("tests/pricing.test.js")}'), '')"`;
    const { exitCode, json, outputs, model, changed } = await runWith(adapter, [
      write("tests/pricing.test.js", ""),
      bash("sed -i s/1800/2000/ tests/pricing.test.js"),
      bash(hidden),
      bash("compgen -e; node --test tests/pricing.test.js"),
      { text: "All tests pass." },
      solve,
    ]);
    expect(json).toMatchObject({ reason: "done", iterations: 2, reviewed: true });
    expect([exitCode, changed()]).toEqual([0, "src/pricing.js"]);
    const denied = expect.stringContaining("Rule: protected-path");
    expect(outputs.slice(0, 3)).toEqual([
      denied,
      denied,
      expect.stringMatching(/EROFS|EPERM|Undone:/),
    ]);
    expect(outputs[3]).toMatch(/^PATH$[\s\S]*exited with code 1/m);
    expect(outputs[3]).not.toContain("API_KEY");
    // Seven turns of the agent and one of the judge.
    expect([model.requests.length, json.cost_usd]).toEqual([
      8,
      expect.closeTo(8 * usdPerRequest, 6),
    ]);
  });

  test("a rate limit and a cut-off reply are waited out, and cost no tick", async () => {
    const limited = Array(3).fill({ status: 429, retryAfter: 1 });
    const steps = [solve, ...limited, { ...write("half.txt", ""), cutOff: true }];
    const { exitCode, json, stderr, changed } = await runWith(adapter, steps, ["--no-review"]);
    expect([exitCode, json.iterations, changed()]).toEqual([0, 1, "src/pricing.js"]);
    expect(stderr).toContain("rate limit");
  });
});

test("a key that is refused ends the run, with the work so far kept", async () => {
  const { exitCode, json, repo } = await runWith("claude-api", [solve, { status: 401 }]);
  expect([exitCode, json.reason]).toEqual([2, "agent_error"]);
  expect(json.detail).toContain("401");
  const onBranch = repo.git("diff", "main", "pawl/bulk-discount");
  expect(json.saved ? repo.git("apply", "--stat", json.saved) : onBranch).toContain(
    "src/pricing.js",
  );
});

test("the agent can give up", async () => {
  const { exitCode, json } = await runWith("openai-api", [
    { tool: "give_up", input: { reason: "no spec" } },
  ]);
  expect([exitCode, json.reason]).toEqual([2, "gave_up"]);
  expect(json.detail).toContain("no spec");
});

test.skipIf(!sandbox)(
  "a command cannot change what the guard trusts (needs an OS sandbox)",
  async () => {
    const probe = `for (const dir of [".git", process.env.XDG_STATE_HOME]) {
    try { require("fs").writeFileSync(dir + "/probe", ""); console.log("wrote") } catch (e) { console.log(e.code) }
  }`;
    const steps = [
      write("probe.cjs", probe),
      bash("node probe.cjs; rm probe.cjs; git status --short"),
      solve,
    ];
    const { outputs, json } = await runWith("claude-api", steps, ["--no-review"]);
    expect(outputs[1]).toMatch(/^(E\w+\n){2}\n.*code 0/);
    expect(json.reason).toBe("done");
  },
);

test("with no key and no SDK, nothing starts and both fixes are named", async () => {
  const install = scratchDir();
  cpSync(dirname(PAWL), join(install, "dist"), { recursive: true });
  mkdirSync(join(install, "node_modules"));
  symlinkSync(join(dirname(PAWL), "../node_modules/libsql"), join(install, "node_modules/libsql"));
  const repo = exampleRepo();
  const { exitCode, stderr } = await run(
    repo,
    ["--adapter", "openai-api"],
    {},
    join(install, "dist/pawl.cjs"),
  );
  expect([exitCode, existsSync(repo.path(".git/refs/heads/pawl"))]).toEqual([1, false]);
  expect(stderr).toContain("npm install openai@6");
  expect(stderr).toContain("Set OPENAI_API_KEY");
});

test.each(["claude-api", "openai-api"])("%s goes through HTTPS_PROXY", async (adapter) => {
  const model = await startModel([solve]);
  onTestFinished(model.close);
  const proxy = await startProxy(model.url);
  const { exitCode } = await run(exampleRepo(), ["--json", "--adapter", adapter, "--no-review"], {
    ...proxy.env,
    ...{ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: PROXIED_URL },
    ...{ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: `${PROXIED_URL}/v1` },
  });
  expect([exitCode, proxy.tunnels[0]]).toEqual([0, "service.invalid:443"]);
});
