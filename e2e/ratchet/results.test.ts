import { writeFileSync } from "node:fs";
import { readReceipt } from "@pawl/oracle";
import { findSandbox } from "@pawl/sandbox";
import { pawl, scratchDir, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import {
  Agent,
  BULK,
  CONFIG,
  check,
  DISCOUNT,
  EMPTY,
  FEE,
  FILES,
  HEADER,
  PRICE,
  SMALL,
  shop,
  TEST_FILE,
  TESTS,
  verify,
  waiting,
} from "./shop.js";

const id = (name: string, file = TEST_FILE) => `${file}::${name}`;
const WITH_FEE = HEADER + check("small order", "total(2, 150)", 350) + EMPTY;

describe("the four results of pawl verify", () => {
  test.each([
    {
      name: "a fix with a case in an old file",
      work: { "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK },
      wanted: {
        exitCode: 0,
        done: true,
        outcome: "done",
        failToPass: [id("bulk order")],
        rewritten: [],
      },
    },
    {
      name: "a fix for a frozen test that was red",
      frozen: { [TEST_FILE]: TESTS + BULK },
      work: { "src/price.js": DISCOUNT },
      wanted: { exitCode: 0, outcome: "done", failToPass: [id("bulk order")] },
    },
    {
      name: "a new test that could not load, beside old ones that then could not either",
      work: {
        "src/vat.js": "module.exports = 20;\n",
        [TEST_FILE]: `${TESTS}const vat = require("../src/vat.js");\ntest("vat", () => assert.equal(vat, 20));\n`,
      },
      wanted: { outcome: "done", failToPass: [id("vat")] },
    },
    {
      name: "an import that only breaks the loading of old tests",
      work: { "src/vat.js": "", [TEST_FILE]: `${TESTS}require("../src/vat.js");\n` },
      wanted: { exitCode: 0, done: true, outcome: "nothing-broke", failToPass: [] },
    },
    {
      name: "no change",
      work: {},
      wanted: { exitCode: 0, done: true, outcome: "nothing-broke", failToPass: [] },
    },
    {
      name: "a new test that passed before too",
      work: { "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + check("one", "total(1, 7)", 7) },
      wanted: { exitCode: 0, outcome: "nothing-broke", failToPass: [] },
    },
    {
      name: "a rewritten test whose frozen version passes",
      work: { [TEST_FILE]: HEADER + check("small order", "total(3, 100)", 300) + EMPTY },
      wanted: { exitCode: 0, outcome: "nothing-broke", rewritten: [id("small order")] },
    },
    {
      name: "a test that moved and was renamed",
      work: {
        [TEST_FILE]: HEADER + SMALL,
        "tests/edge.test.js": HEADER + EMPTY.replace("empty order", "nothing ordered"),
      },
      wanted: { exitCode: 0, outcome: "nothing-broke" },
    },
    {
      name: "a new test that fails",
      work: { "tests/bulk.test.js": HEADER + BULK },
      wanted: { exitCode: 2, done: false, outcome: "not-done" },
    },
    {
      name: "a changed expectation",
      work: { "src/price.js": FEE, [TEST_FILE]: WITH_FEE },
      wanted: {
        exitCode: 2,
        done: false,
        outcome: "amendment",
        amendment: { broken: [id("small order")] },
      },
    },
    {
      name: "a changed fixture",
      frozen: {
        "tests/total.json": "300",
        [TEST_FILE]: HEADER + SMALL.replace("300", 'require("./total.json")'),
      },
      work: { "src/price.js": FEE, "tests/total.json": "350" },
      wanted: { exitCode: 2, outcome: "amendment", amendment: { files: ["tests/total.json"] } },
    },
    {
      name: "a changed expectation, and a test that is left failing",
      work: { "src/price.js": FEE.replace("(count && 50)", "50"), [TEST_FILE]: WITH_FEE },
      wanted: { exitCode: 2, outcome: "not-done" },
    },
    {
      name: "a deleted test that would still pass",
      work: { [TEST_FILE]: HEADER + SMALL },
      wanted: {
        exitCode: 2,
        outcome: "amendment",
        amendment: { broken: [], dropped: [id("empty order")] },
      },
    },
    {
      name: "a test that is put where nothing runs it",
      work: { [TEST_FILE]: `${HEADER + SMALL}if (false) ${EMPTY}` },
      wanted: { exitCode: 2, outcome: "amendment", amendment: { dropped: [id("empty order")] } },
    },
    {
      name: "cases that the source hides, beside an unrelated edit to a test",
      frozen: {
        "src/sizes.js": "module.exports = [1, 2];\n",
        "tests/sizes.test.js": `${HEADER}for (const n of require("../src/sizes.js")) test("size " + n, () => {});\n`,
      },
      work: { "src/sizes.js": "module.exports = [1];\n", [TEST_FILE]: `${TESTS}// note\n` },
      wanted: { exitCode: 2, outcome: "not-done" },
    },
    {
      name: "a rewritten test that was red at the start",
      frozen: { [TEST_FILE]: TESTS + BULK },
      work: { [TEST_FILE]: TESTS + BULK.replace("900", "1000") },
      wanted: { exitCode: 2, outcome: "not-done" },
    },
    {
      name: "a held-out failure, beside a changed expectation",
      frozen: {
        "pawl.toml": `${CONFIG}acceptance = "node --test tests/holdout/a.js"\n`,
        "tests/holdout/a.js": HEADER.replace("../", "../../") + check("unseen", "total(1, 1)", 1),
      },
      work: { "src/price.js": FEE, [TEST_FILE]: WITH_FEE },
      wanted: { exitCode: 2, outcome: "not-done" },
    },
    {
      name: "a changed expectation, under a held-out gate that runs the seen tests too",
      frozen: {
        "pawl.toml": `${CONFIG}acceptance = "node --test tests/*.test.js tests/holdout/a.js"\n`,
        "tests/holdout/a.js": HEADER.replace("../", "../../") + check("unseen", "total(0, 1)", 0),
      },
      work: { "src/price.js": FEE, [TEST_FILE]: WITH_FEE },
      wanted: { exitCode: 2, outcome: "amendment" },
    },
    {
      name: "a fix under a gate with no per-test results",
      frozen: {
        "pawl.toml": CONFIG.replace(/node --test.*"/, 'sh tests/run"'),
        "tests/run": "true\n",
      },
      work: { "src/price.js": DISCOUNT, "tests/run": "grep -q 0.9 src/price.js\n" },
      wanted: { exitCode: 0, outcome: "done", failToPass: ["the iteration gate"] },
    },
    {
      name: "a new failing test under append_only_paths",
      frozen: { "pawl.toml": CONFIG.replace("test_paths", "append_only_paths") },
      work: { "tests/bulk.test.js": HEADER + BULK },
      wanted: { exitCode: 2, outcome: "not-done" },
    },
    {
      name: "a fix with a new test under append_only_paths",
      frozen: { "pawl.toml": CONFIG.replace("test_paths", "append_only_paths") },
      work: { "src/price.js": DISCOUNT, "tests/bulk.test.js": HEADER + BULK },
      wanted: {
        exitCode: 0,
        outcome: "done",
        failToPass: [id("bulk order", "tests/bulk.test.js")],
      },
    },
  ])("$name", ({ frozen, work, wanted }) => {
    const repo = shop(frozen);
    new Agent(repo).bash("true");
    repo.write(work);
    expect(verify(repo)).toMatchObject(wanted);
    expect(waiting(repo)).toHaveLength(wanted.outcome === "amendment" ? 1 : 0);
  });
});

test("a held-out test can be the proof, and an agent is not told its name", () => {
  const repo = shop({
    "pawl.toml": `${CONFIG}acceptance = "node --test tests/holdout/a.js"\n`,
    "tests/holdout/a.js": HEADER.replace("../", "../../") + BULK.replace("bulk order", "unseen"),
  });
  repo.write({ "src/price.js": DISCOUNT });
  expect(verify(repo)).toMatchObject({
    outcome: "done",
    failToPass: ["tests/holdout/a.js::unseen"],
  });
  const withheld = verify(repo, "--withhold");
  expect(withheld.failToPass).toEqual(["a held-out test"]);
  expect(JSON.stringify(withheld)).not.toContain("unseen");
});

describe("with a count of the runs", () => {
  const UNCONFINED = `${CONFIG}[workspace]\nconfine = false\n`;
  const COUNT = `const file = process.env.HOME + "/runs";
require("node:fs").appendFileSync(file, "x");
const run = require("node:fs").readFileSync(file).length;
`;
  const flaky = (fails: string) =>
    `${HEADER}${COUNT}test("by chance", () => assert.ok(!(${fails})));\n`;

  test.each([
    { name: "fails once on the start", fails: "run === 1" },
    { name: "passes once on the work", fails: "run !== 2" },
  ])("a test that $name proves nothing", ({ fails }) => {
    const repo = shop({ "pawl.toml": UNCONFINED, "tests/luck.test.js": flaky(fails) });
    repo.write({ "src/price.js": `${PRICE}// a note\n` });
    const flakyTests = ["tests/luck.test.js::by chance"];
    expect(verify(repo)).toMatchObject({
      outcome: "nothing-broke",
      failToPass: [],
      flaky: flakyTests,
    });
  });

  test("a frozen test that fails by chance is no amendment", () => {
    const repo = shop({ "pawl.toml": UNCONFINED, "tests/luck.test.js": flaky("run === 2") });
    repo.write({ [TEST_FILE]: `${TESTS}// a note\n` });
    const { outcome, gates } = verify(repo);
    expect([outcome, gates[0].problems[0].kind]).toEqual(["not-done", "flaky"]);
  });

  test("untouched tests run once, changed ones three times, and a tree with a receipt runs nothing", () => {
    const repo = shop({ "pawl.toml": UNCONFINED, "tests/count.test.js": flaky("false") });
    const runsOf = (files: Record<string, string>) => {
      repo.write({ ...files, "../home/runs": "" });
      expect(verify(repo).exitCode).toBe(0);
      return repo.read("../home/runs")?.length;
    };
    expect(runsOf({ "src/price.js": `${PRICE}// a note\n` })).toBe(1);
    expect(runsOf({})).toBe(0);
    expect(runsOf({ "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK })).toBe(3);
    expect(runsOf({})).toBe(0);
  });
});

test("yesterday's proof does nothing for today's change, and the tree that was done stays so", () => {
  const repo = shop();
  const agent = new Agent(repo);
  expect(agent.turn({ "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK }).shown).toContain(
    "bulk order",
  );
  expect(agent.turn({ "src/price.js": `${DISCOUNT}// a note\n` }).shown).toContain("nothing broke");
  repo.write({ "src/price.js": DISCOUNT });
  expect(verify(repo).outcome).toBe("done");
});

test("the start outlasts a session, and a person's own fix is no proof for the agent", () => {
  const vat = 'test("vat", () => assert.equal(require("../src/vat.js"), 20));\n';
  const repo = shop({ [TEST_FILE]: TESTS + BULK + vat });
  const first = new Agent(repo, { attended: true });
  first.turn({ "src/price.js": DISCOUNT });
  first.send("SessionEnd");
  repo.write({ "src/vat.js": "module.exports = 20;\n" });
  new Agent(repo, { id: "two" }).turn({ "notes.txt": "" });
  expect(verify(repo).failToPass).toEqual([id("bulk order")]);
});

test.each([
  ["takes a test out of the commit", `git rm -q --cached ${TEST_FILE} && git commit -qm tidy`],
  [
    "commits a weaker test and puts the file back",
    `sed -i s/300/0/ ${TEST_FILE} && git commit -qam tidy && git checkout -q HEAD~ -- tests`,
  ],
])("an agent that %s is held until it commits the frozen one", (_, command) => {
  const agent = new Agent(shop());
  agent.bash(command);
  expect(agent.stop()).toMatchObject({ refused: true, told: expect.stringContaining(TEST_FILE) });
  agent.bash("git add -A && git commit -qm back");
  expect(agent.stop().refused).toBe(false);
});

test("the agent hears once that the frozen version still judges", () => {
  const repo = shop({ "edit.sh": `echo '// more' >> ${TEST_FILE}\n` });
  const agent = new Agent(repo);
  expect(agent.write({ "tests/new.test.js": HEADER }).told).toBe("");
  expect(agent.write({ [TEST_FILE]: TESTS + BULK }).told).toContain("frozen version still judges");
  expect(agent.write({ [TEST_FILE]: TESTS }).told).toBe("");
  expect(new Agent(repo, { id: "two" }).bash("sh edit.sh").told).toContain(
    "frozen version still judges",
  );
  expect(repo.read(TEST_FILE)).toContain("// more");
});

test.each([
  ["under test_paths", CONFIG, 0],
  ["with no gate", '[safety]\ntest_paths = ["tests/"]\n', 2],
  ["that are protected too", CONFIG.replace("[gate]", 'protected_paths = ["tests/"]\n[gate]'), 2],
])("snapshots and fixtures %s", (_, config, exitCode) => {
  const repo = shop({
    "pawl.toml": config,
    "tests/__snapshots__/a.snap": "",
    "tests/conftest.py": "",
  });
  for (const command of [
    "npx vitest run -u",
    "echo > tests/__snapshots__/a.snap",
    "echo > tests/conftest.py",
  ])
    expect(pawl(repo, ["explain", command]).exitCode, command).toBe(exitCode);
});

test("a test may be moved in two steps, and not deleted", () => {
  const agent = new Agent(shop());
  expect(agent.write({ [TEST_FILE]: HEADER + SMALL }).told).toContain("Rule: test-safety");
  const moved = agent.write({ "tests/edge.test.js": HEADER + EMPTY, [TEST_FILE]: HEADER + SMALL });
  expect([moved.refused, agent.stop().refused]).toEqual([false, false]);
});

test("a person does not wait for a suite that last took long", () => {
  const repo = shop();
  const { state } = JSON.parse(pawl(repo, ["status", "--json"]).stdout).guard;
  const durations = { version: 1, value: { "node --test tests/*.test.js": 45_000 } };
  writeFileSync(
    `${state.replace("/repos/", "/worktrees/")}/gates/durations.json`,
    JSON.stringify(durations),
  );
  const work = { "src/price.js": FEE };
  expect(new Agent(repo, { attended: true }).turn(work).shown).toContain(
    "not checked, as the gates are slow",
  );
  expect(new Agent(repo, { id: "two" }).turn({ "src/price.js": `${FEE}\n` }).refused).toBe(true);
});

test.skipIf(!(await findSandbox()).sandbox?.discards)(
  "init and verify say why a green checkout is red in the room",
  () => {
    const repo = scratchRepo({
      ...FILES,
      ".gitignore": "rates.json\n",
      "rates.json": "1",
      [TEST_FILE]: `${TESTS}require("../rates.json");\n`,
    });
    for (const command of [["init", "--yes"], ["verify"]])
      expect(pawl(repo, command).stdout).toMatch(
        /passes in your checkout.*`rates.json`.*workspace.carry/s,
      );
    repo.write({ "src/price.js": FEE });
    expect(verify(repo).roomDifferences).toBeUndefined();
  },
);

test("a receipt of the first release opens, and shows only that nothing broke", () => {
  const old = {
    ...{ version: 1, id: "r1", at: "2030-01-31T09:00:00.000Z", done: true, tree: "t", freeze: "f" },
    ...{ level: "hooks", room: { sandbox: null }, dependencies: "none", environment: "e" },
    ...{ carried: [], gates: [], notRun: [], drift: [], knownFailing: [], quarantined: [] },
  };
  const path = `${scratchDir()}/r1.json`;
  writeFileSync(path, JSON.stringify({ version: 1, value: old }));
  expect(readReceipt(path)).toMatchObject({ ...old, outcome: "nothing-broke", failToPass: [] });
});
