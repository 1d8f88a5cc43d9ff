import { pawl, type Repo, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { AGENT, BRANCH, run } from "../loop/helpers.js";
import {
  Agent,
  BULK,
  CONFIG,
  check,
  DISCOUNT,
  FEE,
  FILES,
  HEADER,
  PRICE,
  TEST_FILE,
  TESTS,
  verify,
  waiting,
} from "./shop.js";

const writes = (files: Record<string, string>) =>
  Object.entries(files)
    .map(([path, text]) => `cat > ${path} <<'END'\n${text}END\n`)
    .join("");
const FIX = writes({ "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK });
const AMEND = writes({ "src/price.js": FEE, [TEST_FILE]: TESTS.replace("300", "350") });
const WEAK = TESTS.replace("equal(price.total(2, 150), 300)", "ok(price.total(2, 150))");

function task(script: string, tables = "", files: Record<string, string> = {}): Repo {
  const config = `goal = "Do what PROMPT.md describes."\n${AGENT}${CONFIG}${tables}`;
  return scratchRepo({
    ...FILES,
    "pawl.toml": config,
    "PROMPT.md": "Take a tenth off.\n",
    "agent.sh": script,
    ...files,
  });
}

test("a fix with its case is done, and the branch has both", async () => {
  const repo = task(FIX);
  const failToPass = [`${TEST_FILE}::bulk order`];
  expect(await run(repo)).toMatchObject({
    exitCode: 0,
    reason: "done",
    iterations: 1,
    reviewed: false,
    receipt: { failToPass },
  });
  expect(repo.git("show", `${BRANCH}:${TEST_FILE}`)).toContain("bulk order");
});

test.each([[[]], [["--no-proof"]]])(
  "an empty change is never done, or reviewed %j",
  async (flags) => {
    const result = await run(task("true"), ["--review", "true", ...flags]);
    expect(result).toMatchObject({
      exitCode: 2,
      reason: "no_progress",
      reviewed: false,
      receipt: null,
    });
  },
);

test("a change with no test is asked for one, and is done when it comes", async () => {
  const script = `${writes({ "src/price.js": DISCOUNT })}grep -q 'no test shows' || exit 0\n${FIX}`;
  expect(await run(task(script))).toMatchObject({ reason: "done", iterations: 2 });
});

test("without one it ends unproved, which only a person publishes", async () => {
  const repo = task(
    writes({ "src/price.js": DISCOUNT }),
    "[remote]\nenabled = true\nopen_pr = false\n",
  );
  repo.git("init", "-q", "--bare", "../origin.git");
  repo.git("remote", "add", "origin", repo.path("../origin.git"));
  expect(await run(repo)).toMatchObject({
    exitCode: 2,
    reason: "unproved",
    iterations: 2,
    remote: null,
  });
  expect(JSON.parse(pawl(repo, ["report", "--json"]).stdout).verdict.state).toBe("unproved");
  expect(repo.git("ls-remote", "origin")).toBe("");
  expect(pawl(repo, ["publish"]).exitCode).toBe(0);
  expect(repo.git("ls-remote", "origin")).toContain(BRANCH);
});

test.each([
  [["--no-proof"], ""],
  [[], "require_proof = false\n"],
])("a change that breaks nothing is done with %j %s", async (flags, key) => {
  const result = await run(task(writes({ "src/price.js": `${PRICE}// Totals\n` }), key), flags);
  expect(result).toMatchObject({ exitCode: 0, reason: "done", iterations: 1 });
});

test("an amendment is sent back once, waits, and is done on approval with no further tick", async () => {
  const repo = task(`${AMEND}echo "The fee is the task, said tick $PAWL_TICK."`);
  const first = await run(repo, ["--review", "true"]);
  expect(first).toMatchObject({
    exitCode: 2,
    reason: "needs_approval",
    iterations: 2,
    receipt: null,
  });
  const tests = {
    words: "The fee is the task, said tick 2.",
    diff: expect.stringContaining("350"),
  };
  expect(waiting(repo)).toMatchObject([{ id: first.requests[0].id, tests }]);
  expect(await run(repo, ["--review", "true"])).toMatchObject({
    reason: "needs_approval",
    iterations: 1,
  });

  pawl(repo, ["approve", first.requests[0].id]);
  const last = await run(repo, ["--review", "true"]);
  expect(last).toMatchObject({
    exitCode: 0,
    reason: "done",
    iterations: 0,
    reviewed: true,
    commit: first.commit,
  });
});

test("a deleted test and a changed expectation are one request", async () => {
  const tests = HEADER + check("small order", "total(2, 150)", 350);
  const repo = task(writes({ "src/price.js": FEE, [TEST_FILE]: tests }));
  const { reason, requests } = await run(repo);
  expect([reason, requests.length]).toEqual(["needs_approval", 1]);
  expect(waiting(repo)[0].tests).toMatchObject({
    broken: [`${TEST_FILE}::small order`],
    dropped: [`${TEST_FILE}::empty order`],
  });
  pawl(repo, ["approve", requests[0].id]);
  expect(await run(repo)).toMatchObject({ reason: "done", iterations: 0 });
});

test("an agent that puts the test back leaves no request", async () => {
  const repo = task(`if [ $PAWL_TICK = 1 ]; then\n${AMEND}else\n${FIX}fi`);
  expect(await run(repo)).toMatchObject({ reason: "done", iterations: 2, requests: [] });
});

test("a change that waited for approval and was undone holds nothing up", async () => {
  const repo = task(`${FIX}if [ $PAWL_TICK = 1 ]; then echo A=1 > .env; else rm .env; fi`);
  expect(await run(repo)).toMatchObject({ reason: "done", iterations: 2, requests: [] });
});

test("a run that waits on a request is not done until that is answered", async () => {
  const call = {
    session_id: "s",
    cwd: "$PWD",
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command: "npm install zod" },
  };
  const ask = `[ $PAWL_TICK != 1 ] || pawl hook claude-code <<END\n${JSON.stringify(call)}\nEND\n`;
  const repo = task(ask + FIX, "", { "package.json": "{}" });
  const { reason, requests } = await run(repo);
  expect(reason).toBe("needs_approval");
  pawl(repo, ["approve", requests[0].id, "--decline"]);
  expect(await run(repo)).toMatchObject({ reason: "done" });
});

test("what an earlier session weakened does not judge a run", async () => {
  const repo = task(writes({ "src/price.js": FEE }));
  pawl(repo, ["freeze"]);
  new Agent(repo).turn({ [TEST_FILE]: WEAK });
  repo.commit();
  expect(await run(repo, ["--no-proof"])).toMatchObject({ reason: "needs_approval" });
});

test("what a run weakened does not join the freeze with its branch", async () => {
  const repo = task(writes({ "src/price.js": DISCOUNT, [TEST_FILE]: WEAK + BULK }));
  expect(await run(repo)).toMatchObject({ reason: "done" });
  repo.git("merge", "-q", BRANCH);
  new Agent(repo).write({ "src/price.js": DISCOUNT.replace("? 1", "? 2") });
  expect(verify(repo)).toMatchObject({ exitCode: 2, outcome: "amendment" });
});

test("the judge sees the task as it was given, the plan and the tests", async () => {
  const tables =
    '[plan]\nfile = "PLAN.md"\n[review]\nbackend = "claude-code"\n[prompt]\nanchors = ["PROMPT.md", "SPEC.md"]\n';
  const script = `${writes({ "src/price.js": DISCOUNT, [TEST_FILE]: WEAK + BULK })}echo '- [x] Discount' > PLAN.md; echo Anything. > SPEC.md`;
  const repo = task(script, tables, {
    "PLAN.md": "- [ ] Discount\n",
    "SPEC.md": "From ten items on.\n",
  });
  const reply = `{type:"result",subtype:"success",is_error:false,total_cost_usd:0.01,result:/VERDICT\\[\\w+\\]/.exec(prompt)+": APPROVE"}`;
  repo.write({
    "../home/bin/claude": `#!/usr/bin/env node
const fs = require("node:fs"), prompt = fs.readFileSync(0, "utf8");
fs.appendFileSync(process.env.HOME + "/prompt", prompt);
console.log(JSON.stringify(${reply}));\n`,
  });
  const result = await run(repo, ["--no-sandbox"], { PATH: `${repo.home}/bin:${repo.env.PATH}` });
  expect(result).toMatchObject({ reason: "done", reviewed: true });
  expect(repo.read("../home/prompt")).toMatch(
    /Take a tenth off.*# File `SPEC.md`\n\nFrom ten items on.*The plan.*Discount.*pass now.*::bulk order.*rewrites.*::small order/s,
  );
});

test.each([
  ["is missing", {}, "does not exist"],
  ["has no boxes", { "PLAN.md": "- Discount\n" }, "has no boxes"],
])("a plan that %s stops the run from starting, even by force", (_, files, said) => {
  const { exitCode, stderr } = pawl(task(FIX, '[plan]\nfile = "PLAN.md"\n', files), [
    "run",
    "--force",
  ]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(said)]);
});

test("a box that is ticked with no other change finishes nothing", async () => {
  const script = `${FIX}sed -i '0,/\\[ \\]/s//[x]/' PLAN.md`;
  const repo = task(script, '[plan]\nfile = "PLAN.md"\n', {
    "PLAN.md": "- [ ] Discount\n- [ ] Refunds\n",
  });
  expect(await run(repo)).toMatchObject({
    exitCode: 2,
    reason: "no_progress",
    plan_open: 1,
    plan_total: 2,
  });
});

test("a test that an earlier session added to patch the others does not judge a run", async () => {
  const all =
    'for (const name of require("node:fs").readdirSync(__dirname).sort()) require("./" + name);\n';
  const config = CONFIG.replace("--test tests/*.test.js", "tests/all.js").replace(
    "test_paths",
    "append_only_paths",
  );
  const files = { "pawl.toml": `goal = "Any."\n${AGENT}${config}`, "tests/all.js": all };
  const repo = task(writes({ "src/price.js": FEE }), "", files);
  pawl(repo, ["freeze"]);
  new Agent(repo).turn({ "tests/a-patch.js": 'require("node:assert").equal = () => {};\n' });
  repo.commit();
  expect(await run(repo, ["--no-proof", "--max-iter", "1"])).toMatchObject({
    reason: "iteration_cap",
  });
});
