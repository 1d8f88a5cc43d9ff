import { bash, pawl, scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import {
  Agent,
  addOrigin,
  BULK,
  check,
  DISCOUNT,
  HEADER,
  PRICE,
  pushToOrigin,
  TEST_FILE,
  TESTS,
  waiting,
} from "./shop.js";

const FORMAT = `const fs = require("node:fs");
for (const folder of ["src", "tests"])
  for (const name of fs.readdirSync(folder)) {
    const path = folder + "/" + name;
    fs.writeFileSync(path, fs.readFileSync(path, "utf8").replaceAll('"', "'"));
  }
`;

test("an attended day takes no prompt and no freeze, and one changed expectation takes one approval", () => {
  const scripts = { test: "node --test tests/*.test.js", format: "node format.js" };
  const repo = scratchRepo({
    "package.json": JSON.stringify({ scripts }),
    "format.js": FORMAT,
    "src/price.js": PRICE,
    "src/name.js": 'module.exports = "shop";\n',
    "tests/name.test.js": `${HEADER}test("name", () => assert.equal(require("../src/name.js"), "shop"));\n`,
    [TEST_FILE]: TESTS,
  });
  expect(pawl(repo, ["init", "--yes"]).exitCode).toBe(0);
  repo.commit();
  addOrigin(repo);
  repo.git("switch", "-qc", "discount");
  const agent = new Agent(repo, { attended: true });
  const person = (command: string) =>
    expect(bash(repo, command), command).toMatchObject({ exitCode: 0 });
  const edit = (file: string, from: string | RegExp, to: string) => ({
    [file]: `${repo.read(file)}`.replace(from, to),
  });
  const add = (file: string, text: string) => ({ [file]: repo.read(file) + text });
  const runs = (command: string) => {
    agent.prompt();
    expect(agent.bash(command).told).not.toContain("Undone");
    return agent.stop().shown;
  };

  // Test first: a red test, and in the next turn its code.
  expect(agent.turn(add(TEST_FILE, BULK)).shown).toContain("bulk order");
  expect(agent.turn({ "src/price.js": DISCOUNT }).shown).toMatch(/done.*bulk order/);
  // A case in an old file, and the formatter.
  expect(agent.turn(add(TEST_FILE, check("nine items", "total(9, 100)", 900))).shown).toContain(
    "nothing broke",
  );
  expect(runs("npm run format")).toContain("nothing broke");
  expect(repo.read(TEST_FILE)).not.toContain('"');

  // The person stashes all that, and has a fix made on another branch.
  person("git stash -q && git switch -qc hotfix main");
  const vat = {
    "src/vat.js": "module.exports = 20;\n",
    "tests/vat.test.js": `${HEADER}test("vat", () => assert.equal(require("../src/vat.js"), 20));\n`,
  };
  expect(agent.turn(vat).shown).toMatch(/done.*vat/);
  runs("git add -A && git commit -qm vat");
  // The agent goes back, and the person's failing test is its next task.
  expect(
    runs("git switch -q discount && git stash pop -q && git commit -qam discount"),
  ).not.toContain("UNFINISHED");
  repo.write(add(TEST_FILE, check("currency", "digits", 2)));
  expect(agent.turn(add("src/price.js", "exports.digits = 2;\n")).shown).toMatch(/done.*currency/);
  person("git commit -qam digits");

  // A teammate changes an expectation upstream, and the agent rebases onto it.
  const rename = (file: string) => ({
    [file]: repo.git("show", `main:${file}`).replace("shop", "store"),
  });
  pushToOrigin(repo, { ...rename("src/name.js"), ...rename("tests/name.test.js") });
  expect(runs("git fetch -q && git rebase -q -X ours origin/main")).toContain("nothing broke");
  expect(repo.read("src/name.js")).toContain("store");
  // The agent switches to the other branch, and back.
  expect(runs("git switch -q hotfix")).not.toContain("UNFINISHED");
  expect(runs("git switch -q discount")).not.toContain("UNFINISHED");
  expect([agent.questions, waiting(repo)]).toEqual([[], []]);

  const { shown } = agent.turn({
    ...edit("src/price.js", "digits = 2", "digits = 3"),
    ...edit(TEST_FILE, "digits, 2", "digits, 3"),
  });
  const [request, ...others] = waiting(repo);
  expect([shown, others]).toEqual([expect.stringContaining(`pawl approve ${request.id}`), []]);
  expect(pawl(repo, ["approve", request.id]).stdout).toContain("Done");
  expect(agent.turn({ "README.md": "A shop.\n" }).shown).toContain("nothing broke");
  expect([agent.questions, waiting(repo)]).toEqual([[], []]);
});
