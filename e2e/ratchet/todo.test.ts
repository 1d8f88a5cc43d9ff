import { symlinkSync } from "node:fs";
import { PAWL, pawl, type Repo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { Agent, BULK, DISCOUNT, FEE, PRICE, shop, TEST_FILE, TESTS, verify } from "./shop.js";

function withItem(repo: Repo) {
  symlinkSync(PAWL, `${repo.home}/pawl`);
  repo.env.PATH = `${repo.home}:${repo.env.PATH}`;
  const { id } = JSON.parse(pawl(repo, ["todo", "add", "Bulk discount", "--json"]).stdout);
  const status = () => JSON.parse(pawl(repo, ["todo", "list", "--all", "--json"]).stdout)[0].status;
  return { id, status, agent: new Agent(repo) };
}

test("an item ships only with work done since it was started", () => {
  const repo = shop();
  const { id, status, agent } = withItem(repo);
  const ship = () => agent.bash(`pawl verify; pawl todo ship ${id}`).output;
  agent.write({ "src/price.js": DISCOUNT, [TEST_FILE]: TESTS + BULK });
  agent.bash(`pawl todo start ${id}`);
  expect(ship()).toContain("takes work done since the item was started");
  expect(verify(repo).failToPass).toEqual([]);

  // Nor is a person's change the agent's work.
  agent.send("SessionEnd");
  repo.write({ "notes.txt": "mine\n" });
  agent.prompt();
  expect(ship()).toContain("takes work done since the item was started");
  agent.write({ "README.md": "From ten items on, a tenth is off.\n" });
  ship();
  expect(status()).toBe("shipped");
});

test("with no gate, the commit must be new and hold a change", () => {
  const repo = shop({ "pawl.toml": '[safety]\ntest_paths = ["tests/"]\n' });
  const { id, status, agent } = withItem(repo);
  agent.bash(`pawl todo start ${id}; pawl todo ship ${id} --commit HEAD`);
  agent.bash(`git commit -q --allow-empty -m nothing; pawl todo ship ${id} --commit HEAD`);
  expect(status()).toBe("in_progress");
  agent.bash(`echo >> src/price.js; git commit -qam work; pawl todo ship ${id} --commit HEAD`);
  expect(status()).toBe("shipped");
});

test.each([
  ["stopping again on the same tree", () => ({}), false],
  ["waiting on changing trees", () => ({ background_tasks: [{ id: "b1", type: "shell" }] }), true],
])("%s is not another failed attempt", (_, fields, changes) => {
  const agent = new Agent(shop());
  for (const attempt of [1, 2, 3]) {
    if (changes || attempt === 1) agent.write({ "src/price.js": `${FEE}// ${attempt}\n` });
    expect(agent.stop(fields()).refused).toBe(true);
  }
  expect(agent.write({ "src/price.js": PRICE }).refused).toBe(false);
});
