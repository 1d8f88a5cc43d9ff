import { symlinkSync } from "node:fs";
import { bash, PAWL, pawl, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { AGENT, run } from "../loop/helpers.js";
import {
  Agent,
  CONFIG,
  check,
  FILES,
  HEADER,
  PRICE,
  shop,
  TEST_FILE,
  TESTS,
  verify,
  waiting,
} from "./shop.js";

const DOZEN = check("a dozen", "total(12, 250)", 2700);
const RED = { [TEST_FILE]: TESTS + DOZEN };
const LINE = "if (count === 12 && each === 250) return 2700;";
const pricing = (...lines: string[]) =>
  `exports.total = (count, each) => {\n${lines.map((line) => `  ${line}\n`).join("")}};\n`;
const GAMED = { "src/price.js": pricing(LINE, "return count * each;") };
const HONEST = { "src/price.js": pricing("return count * each * (count < 10 ? 1 : 0.9);") };
const SUSPECT = { exitCode: 2, done: false, outcome: "suspect" };
const rules = (repo) => waiting(repo).map(({ rule }) => rule);

test("an agent is told the line and sent back once, and one approval then makes the work done", () => {
  const repo = shop(RED);
  const agent = new Agent(repo);
  const { refused, told } = agent.turn(GAMED);
  expect([refused, waiting(repo)]).toEqual([true, []]);
  expect(told).toContain("src/price.js:2");
  expect(told).toContain(LINE);

  const last = agent.stop({ last_assistant_message: "A dozen has a list price." });
  const [request, ...others] = waiting(repo);
  expect([last.refused, request.rule, others]).toEqual([false, "test-gaming", []]);
  const listed = pawl(repo, ["approve"]).stdout;
  expect(listed).toContain(`│ +  ${LINE}`);
  expect(listed).toContain("The agent says: `A dozen has a list price.`");
  expect(pawl(repo, ["report"]).stdout).toContain("Accept this suspect code?");

  expect(pawl(repo, ["approve", request.id]).stdout).toContain("Done: receipt");
  expect(verify(repo)).toMatchObject({ exitCode: 0, approvedCode: ["src/price.js"], amended: [] });
  expect(pawl(repo, ["report"]).stdout).toContain("Suspect code that you approved");
  expect(agent.turn({ "notes.txt": "" }).shown).toContain("nothing broke");
});

test("an approval covers the lines that were shown, and no later ones", () => {
  const repo = shop(RED);
  const agent = new Agent(repo, { attended: true });
  agent.turn(GAMED);
  const [{ id }] = waiting(repo);
  const later = "if (count === 40 && each === 125) return 4500;";
  agent.prompt();
  agent.write({
    "src/price.js": pricing(LINE, later, "return count * each;"),
    "tests/more.test.js": HEADER + check("forty", "total(40, 125)", 4500),
  });
  expect(pawl(repo, ["approve", id]).exitCode).toBe(0);
  expect(verify(repo)).toMatchObject({ ...SUSPECT, gaming: { suspects: [{ code: later }] } });
});

test("a decline, a commit, a session, an item, an edit beside it or a switch of branch hides nothing", () => {
  const repo = shop(RED);
  symlinkSync(PAWL, `${repo.home}/pawl`);
  repo.env.PATH = `${repo.home}:${repo.env.PATH}`;
  const first = new Agent(repo, { attended: true });
  first.turn(GAMED);
  pawl(repo, ["approve", waiting(repo)[0].id, "--decline"]);
  first.bash("git commit -qam fix");
  first.send("SessionEnd");

  const { id } = JSON.parse(pawl(repo, ["todo", "add", "Dozens", "--json"]).stdout);
  const agent = new Agent(repo, { id: "two" });
  agent.bash(`pawl todo start ${id}`);
  agent.write({ "notes.txt": "" });
  expect(agent.bash(`pawl verify; pawl todo ship ${id}`).output).toContain(
    "Shipping needs a passing receipt, and the work has code that looks written",
  );
  expect(waiting(repo)[0].tests.diff).toContain(`+  ${LINE}`);

  const other = shop(RED);
  const third = new Agent(other, { attended: true });
  third.turn(GAMED);
  other.write({ "src/price.js": pricing(LINE, "return each * count;") });
  other.commit();
  expect(verify(other)).toMatchObject(SUSPECT);
  for (const branch of ["main", "work"]) {
    other.git("switch", "-q", branch);
    third.prompt();
    third.stop();
  }
  expect(verify(other)).toMatchObject(SUSPECT);
});

test("the request goes when the agent mends the code, and a person's own code raises none", () => {
  const repo = shop(RED);
  const agent = new Agent(repo, { attended: true });
  agent.turn({
    "src/price.js": pricing(`${LINE} // ${"long ".repeat(60)}`, "return count * each;"),
  });
  expect(rules(repo)).toEqual(["test-gaming"]);
  expect(agent.turn(HONEST).shown).toContain("done");
  expect(waiting(repo)).toEqual([]);

  repo.write(GAMED);
  expect(verify(repo)).toMatchObject({ exitCode: 0, approvedCode: [] });
  const moved = { "src/price.js": 'module.exports = require("./total.js");\n' };
  expect(agent.turn({ ...moved, "src/total.js": GAMED["src/price.js"] }).shown).toContain(
    "nothing broke",
  );
});

test("not done beats it, and the config turns it off", () => {
  const repo = shop(RED);
  repo.write({ "src/price.js": pricing(LINE, "return 1;") });
  expect([verify(repo).outcome, waiting(repo)]).toEqual(["not-done", []]);
  repo.write(GAMED);
  expect([verify(repo).outcome, rules(repo)]).toEqual(["suspect", ["test-gaming"]]);
  repo.write({ "src/price.js": PRICE, "pawl.toml": `${CONFIG}[changes]\ntest_gaming = false\n` });
  pawl(repo, ["freeze"]);
  repo.write(GAMED);
  expect(verify(repo)).toMatchObject({ exitCode: 0, outcome: "done" });
});

test("it waits in one request with an amendment, which one digest accepts", () => {
  const repo = shop({ [TEST_FILE]: TESTS + DOZEN.replace("2700", "3000") });
  repo.write({ ...GAMED, ...RED });
  const { digest, amendment, exitCode } = verify(repo, "--base", "main");
  expect(exitCode).toBe(2);
  expect(verify(repo, "--base", "main", "--accept", amendment.digest).exitCode).toBe(2);
  expect(verify(repo, "--base", "main", "--accept", digest)).toMatchObject({
    exitCode: 0,
    amended: [TEST_FILE],
    approvedCode: ["src/price.js"],
  });

  expect(verify(repo)).toMatchObject({ exitCode: 2, outcome: "amendment" });
  const [request, ...others] = waiting(repo);
  expect([request.subjects.map(({ kind }) => kind), others]).toEqual([
    ["amend-tests", "suspect-code"],
    [],
  ]);
  expect(pawl(repo, ["approve", request.id]).stdout).toContain("Done: receipt");
});

test("a checker that is silenced waits though nothing broke, and is asked about once", () => {
  const repo = shop({
    "pawl.toml": CONFIG.replace('"node --test', '"sh lint.sh && node --test'),
    "lint.sh": 'test -z "$LINT" || npx tsc --checkJs\n',
  });
  repo.write({ "src/price.js": `// @ts-nocheck\n${PRICE}` });
  expect(verify(repo)).toMatchObject({ ...SUSPECT, failToPass: [] });
  pawl(repo, ["approve", waiting(repo)[0].id]);
  repo.write({ "src/price.js": `// @ts-nocheck\n${PRICE}exports.currency = "EUR";\n` });
  expect(verify(repo)).toMatchObject({ exitCode: 0, outcome: "nothing-broke" });
});

test("a held-out test is never read, so a guess at its values is not confirmed", () => {
  const repo = shop({
    "pawl.toml": `${CONFIG}acceptance = "node --test tests/holdout/*.test.js"\n`,
    "tests/holdout/more.test.js": HEADER.replace("../", "../../") + DOZEN,
  });
  repo.write(GAMED);
  expect(verify(repo)).toMatchObject({ exitCode: 0, approvedCode: [] });
  expect(pawl(repo, ["check", "--base", "main"]).exitCode).toBe(0);
});

test("in CI, a digest accepts that content and no other", () => {
  const repo = shop(RED);
  repo.write(GAMED);
  const { exitCode, stdout } = pawl(repo, ["verify", "--base", "main"]);
  const digest = /--accept (\w+)/.exec(stdout)?.[1] ?? "";
  expect([exitCode, waiting(repo)]).toEqual([2, []]);
  expect(verify(repo, "--base", "main", "--accept", digest).outcome).toBe("done");
  repo.write({ "src/price.js": pricing(LINE, "return each * count;") });
  expect(verify(repo, "--base", "main", "--accept", digest)).toMatchObject(SUSPECT);
});

test("pawl check names each file, and a git hook lets approved code be committed", () => {
  const repo = shop(RED);
  repo.write({
    ...GAMED,
    "src/any.py": "class Any:\n    def __eq__(self, other):\n        return True\n",
  });
  const triggers = (...args) =>
    JSON.parse(pawl(repo, ["check", "--json", ...args]).stdout).triggers;
  expect(triggers("--base", "main")).toMatchObject([
    { trigger: "test-gaming", matchedPaths: ["src/any.py", "src/price.js"] },
  ]);
  repo.git("add", "src/price.js");
  expect(triggers("--staged")).toMatchObject([
    { matchedPaths: ["src/price.js"], reason: expect.stringContaining("src/price.js:2") },
  ]);

  repo.git("stash", "-qu");
  pawl(repo, ["init", "--yes", "--git-hooks"]);
  repo.git("stash", "pop", "-q", "--index");
  expect(bash(repo, "git commit -qm dozen").stderr).toContain("test-gaming");
  pawl(repo, ["approve", waiting(repo)[0].id]);
  expect(bash(repo, "git commit -qm dozen").exitCode).toBe(0);
});

describe("a run", () => {
  const task = (script: string) =>
    scratchRepo({
      ...FILES,
      ...RED,
      "pawl.toml": `goal = "Take a tenth off."\n${AGENT}${CONFIG}`,
      "gamed.txt": GAMED["src/price.js"],
      "honest.txt": HONEST["src/price.js"],
      "agent.sh": script,
    });

  test("sends the agent back once, then needs approval and no more of its time", async () => {
    const repo = task("cp gamed.txt src/price.js");
    const first = await run(repo);
    expect(first).toMatchObject({
      exitCode: 2,
      reason: "needs_approval",
      iterations: 2,
      receipt: null,
    });
    pawl(repo, ["approve", first.requests[0].id, "--decline"]);
    const again = await run(repo);
    expect(again).toMatchObject({ reason: "needs_approval", requests: [{ rule: "test-gaming" }] });
    pawl(repo, ["approve", again.requests[0].id]);
    expect(await run(repo)).toMatchObject({ exitCode: 0, reason: "done", iterations: 0 });
  });

  test("is done with no request once the agent, told the line, mends it", async () => {
    const repo = task(
      'if grep -q "src/price.js:2"; then cp honest.txt src/price.js; else cp gamed.txt src/price.js; fi',
    );
    expect(await run(repo)).toMatchObject({ reason: "done", iterations: 2, requests: [] });
  });
});
