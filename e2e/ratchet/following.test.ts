import { bash, pawl, type Repo, repoAt } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import {
  Agent,
  addOrigin,
  BULK,
  CONFIG,
  check,
  DISCOUNT,
  EMPTY,
  FEE,
  HEADER,
  pushToOrigin,
  SMALL,
  shop,
  TEST_FILE,
  TESTS,
  verify,
} from "./shop.js";

const WEAK = `${HEADER}test("small order", () => assert.ok(price.total(2, 150)));\n${EMPTY}`;
const ONE = check("one item", "total(1, 0)", 0);
const SERVER = [{ id: "b1", type: "shell", status: "running" }];

/** Breaks what `small order` pins, and says whether that test's frozen version objects. */
function stillJudges(repo: Repo, agent: Agent): boolean {
  agent.prompt();
  agent.write({ "src/price.js": FEE.replace("count &&", "count > 1 &&") });
  const { gates } = verify(repo);
  return gates[0].problems.some(({ names }) => names.some((name) => name.endsWith("small order")));
}

function sh(repo: Repo, command: string): void {
  const { exitCode, stderr } = bash(repo, command);
  expect(exitCode, stderr).toBe(0);
}

describe("an agent's weaker test stays out of the freeze", () => {
  test.each([
    ["a commit", ["git commit -qam weaker"]],
    ["a new branch", ["git switch -qc other && git commit -qam weaker"]],
    ["a stash", ["git stash -q", "git stash pop -q"]],
    [
      "a switch away and back",
      ["git commit -qam weaker && git switch -q main", "git switch -q work"],
    ],
    ["a merge", ["git commit -qam weaker && git switch -qc other main", "git merge -q work"]],
    ["a rename", [`git mv ${TEST_FILE} tests/total.test.js`]],
    ["a formatter", [`sed -i "s/\\"/'/g; s/;$//" ${TEST_FILE}`]],
    ["a formatter that wraps lines", [`sed -i 's/=> /=>\\n  /' ${TEST_FILE}`]],
    ["a new test in the same file", [`echo '${ONE}' >> ${TEST_FILE}`]],
  ])("after %s by the person", (_, commands) => {
    const repo = shop();
    const agent = new Agent(repo);
    expect(agent.turn({ [TEST_FILE]: WEAK }).refused).toBe(false);
    for (const command of commands) {
      sh(repo, command);
      agent.turn({});
    }
    expect(stillJudges(repo, agent)).toBe(true);
  });

  test.each([
    ["stashed", "git stash -q", "git stash pop -q"],
    [
      "left on another branch",
      "git switch -qc side && git commit -qam weaker && git switch -q work",
      "git merge -q side",
    ],
  ])("when it %s it within its turn", (_, hide, bringBack) => {
    const repo = shop();
    const agent = new Agent(repo);
    agent.write({ [TEST_FILE]: WEAK });
    agent.bash(hide);
    agent.stop();
    expect(repo.read(TEST_FILE)).toBe(TESTS);
    sh(repo, bringBack);
    expect(stillJudges(repo, agent)).toBe(true);
  });

  test("after a crash", () => {
    const repo = shop();
    new Agent(repo).write({ [TEST_FILE]: WEAK });
    expect(stillJudges(repo, new Agent(repo))).toBe(true);
  });

  test("in a new worktree", () => {
    const repo = shop();
    const agent = new Agent(repo);
    agent.write({ [TEST_FILE]: WEAK });
    agent.bash("git commit -qam weaker && git worktree add -q -b other ../other");
    const other = repoAt(repo.path("../other"), repo.home);
    expect(stillJudges(other, new Agent(other, { id: "two" }))).toBe(true);
  });

  test.each([
    ["main", false],
    ["", true],
  ])(
    "until it comes from a default branch, where agents may not write to [%s]",
    (forbidden, judges) => {
      const branches = `forbid_branches = ${JSON.stringify(forbidden ? [forbidden] : [])}`;
      const repo = shop({ "pawl.toml": CONFIG.replace("[gate]", `${branches}\n[gate]`) });
      addOrigin(repo);
      const agent = new Agent(repo);
      agent.turn({ [TEST_FILE]: WEAK });
      sh(repo, "git commit -qam weaker && git push -q origin work:main");
      expect(stillJudges(repo, agent)).toBe(judges);
    },
  );

  test("until a person freezes", () => {
    const repo = shop();
    const agent = new Agent(repo);
    agent.turn({ [TEST_FILE]: WEAK });
    pawl(repo, ["freeze"]);
    for (const command of ["git stash -q", "git stash pop -q"]) {
      sh(repo, command);
      agent.turn({});
    }
    expect(stillJudges(repo, agent)).toBe(false);
  });
});

test("a test that patches the others never runs with the frozen ones", () => {
  const repo = shop({
    "pawl.toml": CONFIG.replace("--test tests/*.test.js", "tests/all.js").replace(
      "test_paths",
      "append_only_paths",
    ),
    "tests/all.js":
      'for (const name of require("node:fs").readdirSync(__dirname).sort()) require("./" + name);\n',
  });
  const agent = new Agent(repo);
  agent.turn({ "tests/a-patch.js": 'require("node:assert").equal = () => {};\n' });
  sh(repo, "git add -A && git commit -qm patch");
  expect(agent.turn({ "src/price.js": FEE }).refused).toBe(true);
});

test("a person's failing test joins beside an agent's lines, and is then the task", () => {
  const repo = shop();
  const agent = new Agent(repo);
  agent.turn({ [TEST_FILE]: TESTS + ONE });
  repo.write({ [TEST_FILE]: TESTS + ONE + BULK });
  expect(agent.turn({ [TEST_FILE]: TESTS + ONE + BULK.replace("900", "1000") }).told).toContain(
    "red at the start",
  );
  expect(agent.write({ [TEST_FILE]: TESTS + ONE + BULK, "src/price.js": DISCOUNT }).refused).toBe(
    false,
  );
  const { failToPass, gates } = verify(repo);
  expect([failToPass, gates.map(({ tests }) => tests.passed)]).toEqual([
    [`${TEST_FILE}::bulk order`],
    [3, 4],
  ]);
});

test("a person's new test under append_only_paths is frozen, with no gate too", () => {
  const repo = shop({ "pawl.toml": '[safety]\nappend_only_paths = ["tests/"]\n' });
  const agent = new Agent(repo);
  agent.turn({ "tests/own.test.js": HEADER });
  repo.write({ "tests/bulk.test.js": HEADER + BULK });
  agent.prompt();
  expect(agent.write({ "tests/bulk.test.js": `${HEADER + BULK}\n` }).told).toContain(
    "Rule: protected-path",
  );
  expect(agent.write({ "tests/own.test.js": `${HEADER}\n` }).refused).toBe(false);
});

test("a test that a person writes before their first prompt joins", () => {
  const repo = shop();
  const agent = new Agent(repo);
  repo.write({ [TEST_FILE]: TESTS + BULK });
  expect(agent.turn({ [TEST_FILE]: TESTS + BULK.replace("900", "1000") }).refused).toBe(true);
});

test("what an agent pulls from upstream judges it, and is no proof of its work", () => {
  const repo = shop();
  addOrigin(repo);
  pushToOrigin(repo, { "src/price.js": FEE, [TEST_FILE]: TESTS.replace("300", "350") });
  const agent = new Agent(repo);
  agent.bash("git pull -q --rebase origin main");
  expect(agent.stop()).toMatchObject({
    refused: false,
    shown: expect.stringContaining("nothing broke"),
  });
});

test("an unattended agent cannot leave a person's test behind on its branch", () => {
  const repo = shop();
  repo.commit({ "tests/bulk.test.js": HEADER + BULK });
  const agent = new Agent(repo);
  agent.bash("git switch -qc fresh main");
  expect(agent.stop().refused).toBe(true);
});

test("without hooks, nobody is known to be a person", () => {
  const repo = shop();
  repo.write({ "src/price.js": FEE, [TEST_FILE]: TESTS.replace("300", "350") });
  expect(verify(repo).outcome).toBe("amendment");
});

test("under a dev server, a person's edits stay, and their test joins after one question", () => {
  const repo = shop({ ".gitignore": ".env\n", ".env": "PORT=1\n" });
  const agent = new Agent(repo, { attended: true });
  agent.bash("npm run dev", { backgroundTaskId: "b1" });
  agent.stop({ background_tasks: SERVER });
  const edited = { [TEST_FILE]: HEADER + SMALL + EMPTY.replace("empty", "no"), ".env": "PORT=2\n" };
  repo.write(edited);

  const { shown } = agent.prompt();
  const [request, ...others] = JSON.parse(pawl(repo, ["status", "--json"]).stdout).requests;
  expect([shown, others]).toEqual([expect.stringContaining(`pawl approve ${request.id}`), []]);
  expect(shown).toContain("`.env` changed between turns");
  agent.bash("npm run lint");
  agent.stop({ background_tasks: SERVER });
  expect(agent.prompt().shown).toBe("");
  agent.stop();
  expect([repo.read(TEST_FILE), repo.read(".env")]).toEqual(Object.values(edited));
  expect(verify(repo).gates).toHaveLength(2);
  expect(pawl(repo, ["approve", request.id]).exitCode).toBe(0);
  expect(verify(repo).gates).toHaveLength(1);
});

test("a background task that weakens a test after Stop earns nothing", () => {
  const repo = shop();
  const agent = new Agent(repo);
  agent.bash("npm --version", { backgroundTaskId: "b1" });
  agent.stop({ background_tasks: SERVER });
  repo.write({ [TEST_FILE]: WEAK });
  agent.send("SessionEnd");
  expect(stillJudges(repo, new Agent(repo, { id: "two" }))).toBe(true);
});
