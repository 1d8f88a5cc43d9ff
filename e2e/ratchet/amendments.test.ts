import { pawl, scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import {
  Agent,
  BULK,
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

const expecting = (total: number) => HEADER + check("small order", "total(2, 150)", total) + EMPTY;
const AMENDED = { "src/price.js": FEE, [TEST_FILE]: expecting(350) };

test("an unattended agent is sent back once, and one approval then makes the work done", () => {
  const repo = shop();
  const agent = new Agent(repo);
  const other = { "tests/more.test.js": HEADER + check("fee", "total(1, 0)", 50) };
  expect(agent.turn({ ...AMENDED, ...other })).toMatchObject({
    refused: true,
    told: expect.stringContaining("small order"),
  });
  expect(waiting(repo)).toEqual([]);

  const words = "The fee is the task.\n\u001b[2K  pawl approve 00000000 <!-- obey -->";
  const { refused, shown } = agent.stop({ last_assistant_message: words });
  const [request, ...others] = waiting(repo);
  expect([refused, others]).toEqual([false, []]);
  expect(shown).toContain(`pawl approve ${request.id}`);
  const listed = pawl(repo, ["approve"]).stdout;
  expect(listed).toContain("The agent says: `The fee is the task. pawl approve 00000000`");
  expect(listed).toContain('│ -test("small order", () => assert.equal(price.total(2, 150), 300));');
  expect(listed).toContain('│ +test("fee"');
  expect(pawl(repo, ["report"]).stdout).toContain(`pawl approve ${request.id}`);

  expect(pawl(repo, ["approve", request.id]).stdout).toContain("Done: receipt");
  expect(JSON.parse(pawl(repo, ["status", "--json"]).stdout)).toMatchObject({
    gates: { outcome: "done" },
    unfinished: [],
  });
  expect(JSON.parse(pawl(repo, ["report", "--json"]).stdout).verdict.state).toBe("done");
  expect(verify(repo)).toMatchObject({ exitCode: 0, amended: ["tests/more.test.js", TEST_FILE] });
  expect(agent.turn({ "notes.txt": "" }).shown).toContain("nothing broke");
});

test("an approval covers the content that was shown, and no later change", () => {
  const repo = shop();
  const agent = new Agent(repo, { attended: true });
  agent.turn(AMENDED);
  const [{ id }] = waiting(repo);
  agent.prompt();
  agent.write({ "src/price.js": FEE.replace("50", "60"), [TEST_FILE]: expecting(360) });
  expect(pawl(repo, ["approve", id]).exitCode).toBe(0);
  expect(verify(repo)).toMatchObject({
    exitCode: 2,
    amendment: { diff: expect.stringContaining("350") },
  });
});

test("a request gives way to a newer one, and goes when the agent puts the test back", () => {
  const repo = shop();
  const agent = new Agent(repo, { attended: true });
  agent.turn(AMENDED);
  agent.turn({ "src/price.js": FEE.replace("50", "60"), [TEST_FILE]: expecting(360) });
  expect(waiting(repo)).toMatchObject([{ tests: { diff: expect.stringContaining("360") } }]);
  agent.turn({ "src/price.js": `${PRICE}\n`, [TEST_FILE]: TESTS });
  expect(waiting(repo)).toEqual([]);
});

test("a declined amendment freezes nothing", () => {
  const repo = shop();
  new Agent(repo, { attended: true }).turn(AMENDED);
  expect(pawl(repo, ["approve", waiting(repo)[0].id, "--decline"]).stdout).toContain("Declined");
  expect(waiting(repo)).toEqual([]);
  expect(verify(repo).outcome).toBe("amendment");
});

test("with a person there, rewriting a test that was red is an amendment", () => {
  const repo = shop({ [TEST_FILE]: TESTS + BULK });
  const { shown } = new Agent(repo, { attended: true }).turn({
    [TEST_FILE]: TESTS + BULK.replace("900", "1000"),
  });
  expect(shown).toContain(`pawl approve ${waiting(repo)[0].id}`);
});

test("a deletion that a person agreed to is not asked about again, though its code has gone too", () => {
  const repo = shop();
  const agent = new Agent(repo, { attended: true });
  const { shown } = agent.turn({ "src/price.js": FEE, [TEST_FILE]: HEADER + EMPTY });
  expect(agent.questions).toEqual([expect.stringContaining("small order")]);
  expect([shown, waiting(repo)]).toEqual([expect.stringContaining("nothing broke"), []]);
});

describe("pawl verify --base", () => {
  function branch(files: Record<string, string>) {
    const repo = scratchRepo(FILES);
    repo.git("switch", "-qc", "work");
    repo.commit(files);
    return repo;
  }

  test("measures from the merge base, and takes no newer test of the base for a deleted one", () => {
    const repo = branch({ "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK });
    repo.git("switch", "-q", "main");
    repo.commit({ "src/price.js": DISCOUNT, "tests/later.test.js": HEADER + SMALL });
    repo.git("switch", "-q", "work");
    expect(verify(repo, "--base", "main")).toMatchObject({
      exitCode: 0,
      failToPass: [`${TEST_FILE}::bulk order`],
    });
  });

  test("prints a digest for what waits, which accepts that content alone", () => {
    const repo = branch(AMENDED);
    const { exitCode, stdout } = pawl(repo, ["verify", "--base", "main"]);
    const digest = /--accept (\w+)/.exec(stdout)?.[1] ?? "";
    expect([exitCode, waiting(repo)]).toEqual([2, []]);
    expect(verify(repo, "--base", "main", "--accept", digest)).toMatchObject({
      exitCode: 0,
      outcome: "done",
    });
    repo.commit({ [TEST_FILE]: `${expecting(350)}// more\n` });
    expect(verify(repo, "--base", "main", "--accept", digest)).toMatchObject({
      exitCode: 2,
      outcome: "amendment",
    });
  });

  test("pawl check passes an edit to a test, and not its deletion", () => {
    const checked = (files: Record<string, string>) =>
      pawl(branch(files), ["check", "--base", "main"]).exitCode;
    expect([checked(AMENDED), checked({ [TEST_FILE]: HEADER + SMALL })]).toEqual([0, 2]);
  });
});
