import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Agent, CONFIG, DISCOUNT, HEADER, PRICE, shop, verify } from "./shop.js";

const ORDERS = "fixtures/orders.json";
const RED = {
  [ORDERS]: "[[10, 100, 900]]\n",
  "tests/orders.test.js": `${HEADER}test("orders", () => {
  for (const [count, each, want] of require("../${ORDERS}")) assert.equal(price.total(count, each), want);
});\n`,
};
const BENT = { [ORDERS]: "[[10, 100, 1000]]\n" };

test("a fixture outside the configured paths is a test, here and against a base", () => {
  const repo = shop(RED);
  const agent = new Agent(repo);
  expect(agent.turn(BENT).refused).toBe(true);
  expect(verify(repo, "--base", "main").outcome).toBe("not-done");
  expect(agent.turn({ ...RED, "src/price.js": DISCOUNT }).shown).toContain("Pawl: done");
});

test("one that a person adds between turns joins the freeze, and so does their next change to it", () => {
  const repo = shop();
  const agent = new Agent(repo);
  agent.stop();
  repo.write({ ...RED, [ORDERS]: "[[10, 100, 1]]\n" });
  agent.prompt();
  agent.stop();
  repo.write(RED);
  expect(agent.turn(BENT).refused).toBe(true);
  agent.write({ ...RED, "src/price.js": DISCOUNT });
  expect(verify(repo).outcome).toBe("done");
});

test("one that a person has the program load is source from then on", () => {
  const repo = shop(RED);
  const agent = new Agent(repo);
  agent.stop();
  repo.write({ "src/price.js": `${PRICE}exports.samples = require("../${ORDERS}");\n` });
  expect(agent.turn(BENT).shown).toContain("Pawl: done");
});

test("an exception in the config frees one", () => {
  const repo = shop({ ...RED, "pawl.toml": CONFIG.replace('"tests/"', `"tests/", "!${ORDERS}"`) });
  repo.write(BENT);
  expect(verify(repo).outcome).toBe("done");
});

test("a freeze that recorded none takes them from its own source", () => {
  const repo = shop({ ...RED, "pawl.toml": CONFIG.replace('"tests/"', '"tests/", "!fixtures"') });
  const worktrees = `${repo.home}/.local/state/pawl/worktrees`;
  const path = `${worktrees}/${readdirSync(worktrees)[0]}/freeze.json`;
  const { support, ...freeze } = JSON.parse(readFileSync(path, "utf8"));
  expect(support).toContain("!fixtures");
  writeFileSync(
    path,
    JSON.stringify({ ...freeze, sources: { "pawl.toml": CONFIG }, digest: "old" }),
  );
  repo.write({ ...BENT, "pawl.toml": CONFIG });
  expect(verify(repo)).toMatchObject({ exitCode: 2, outcome: "amendment" });
});
